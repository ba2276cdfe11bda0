import * as vscode from 'vscode';
import { draftOf } from '../language/drafts';
import { applyText } from '../language/edits';

/** Keys typed in the text less than this far apart are undone together. */
const TYPING_PAUSE_MS = 1000;
const MOST_STEPS = 1000;

/**
 * Undo and redo for Edit mode. VS Code's own `undo` acts on whichever editor last had the focus,
 * and cannot be aimed at a document.
 */
export class TextHistory {
  private readonly earlier: string[] = [];
  private readonly later: string[] = [];
  private current: string;
  private typedAt = 0;
  private isTravelling = false;
  private travel: Promise<unknown> = Promise.resolve();

  constructor(private readonly document: vscode.TextDocument) {
    this.current = this.text;
  }

  noteChange(): void {
    const { current, text } = this;
    this.current = text;
    if (this.isTravelling || text === current) return;
    if (Date.now() - this.typedAt > TYPING_PAUSE_MS) this.earlier.push(current);
    if (this.earlier.length > MOST_STEPS) this.earlier.shift();
    this.later.length = 0;
    this.typedAt = Date.now();
  }

  async asOneStep(change: () => Promise<void>): Promise<void> {
    await this.travel;
    this.typedAt = 0;
    await change();
    this.typedAt = 0;
  }

  /** Resolves to whether there was anything to undo or redo. */
  go(way: 'undo' | 'redo'): Promise<boolean> {
    const [from, to] = way === 'undo' ? [this.earlier, this.later] : [this.later, this.earlier];
    const gone = this.travel.then(async () => {
      const [left, text] = [this.current, from.at(-1)];
      if (text === undefined) return false;
      this.isTravelling = true;
      try {
        await applyText(this.document, text);
      } finally {
        this.isTravelling = false;
      }
      from.pop();
      to.push(left);
      this.typedAt = 0;
      return true;
    });
    this.travel = gone.catch(() => undefined);
    return gone;
  }

  private get text(): string {
    return draftOf(this.document).lines.join('\n');
  }
}
