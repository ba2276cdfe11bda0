import * as v from 'valibot';
import * as vscode from 'vscode';
import { boardAfter, fits } from '../../core/game/action';
import type { Game } from '../../core/game/game';
import { MAX_BYTES } from '../../core/language/parse';
import { printPuzzle } from '../../core/language/print';
import { ToHost, type Mode } from '../../protocol/toHost';
import type { Notice, ToView } from '../../protocol/toView';
import type { Cell } from '../../core/puzzle/puzzle';
import { messageOf } from '../files';
import type { Session, Watcher } from '../game/session';
import type { Sessions } from '../game/sessions';
import { draftOf } from '../language/drafts';
import type { Verdicts } from '../language/verdicts';
import { readSettings, writeSettings } from '../settings';
import { drawInText, showLine } from './source';

/** The host's side of one grid: it follows the text, and passes moves to the puzzle's session. */
export class GridView implements Watcher {
  /** Absent while the text has errors. */
  session?: Session;
  selected?: Cell;
  mode: Mode = 'play';
  private cursorLine?: number;
  private lastGame?: Game;
  private sequence = 0;
  private ready = false;
  private windowVisible = true;
  private closed = false;
  /** Notices that came before the page had loaded. */
  private backlog: Notice[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    private readonly sessions: Sessions,
    private readonly verdicts: Verdicts,
    private readonly onModeChange: () => void,
  ) {
    panel.webview.onDidReceiveMessage((message: unknown) => {
      this.inTurn(() => this.receive(v.parse(ToHost, message)));
    });
    panel.onDidChangeViewState(() => {
      // A hidden page is destroyed, and says when it is back.
      if (!panel.visible) this.ready = false;
      this.session?.watchersChanged();
    });
    panel.onDidDispose(() => {
      this.closed = true;
      this.inTurn(() => this.leave());
    });
    this.textChanged();
  }

  get source(): string {
    return this.document.uri.toString();
  }

  get isWatching(): boolean {
    return !this.closed && this.ready && this.windowVisible && this.mode === 'play';
  }

  /** Resolves once the text and the messages so far have been dealt with. */
  async settled(): Promise<void> {
    await this.queue;
  }

  textChanged(): void {
    this.inTurn(() => this.followText());
  }

  setMode(mode: Mode): void {
    this.mode = mode;
    this.onModeChange();
    this.session?.watchersChanged();
    this.refresh();
  }

  setCursorLine(line: number | undefined): void {
    if (line === this.cursorLine) return;
    this.cursorLine = line;
    this.refresh();
  }

  refresh(): void {
    const { mode, cursorLine, sequence, document } = this;
    const { puzzle } = draftOf(document);
    // The session is a moment behind the text after an edit, and refreshes when it is there.
    if (puzzle && this.session?.key !== printPuzzle(puzzle)) return;
    const snapshot = {
      text: document.getText().slice(0, MAX_BYTES + 1),
      settings: readSettings(),
      game: puzzle && this.session?.snapshot(),
      verdict: this.verdicts.of(document),
      mode,
      cursorLine,
      sequence,
    };
    this.post({ type: 'snapshot', snapshot });
  }

  notify(notice: Notice): void {
    if (this.ready) this.post(notice);
    else if (!this.closed && this.panel.visible) this.backlog.push(notice);
  }

  say(text: string): void {
    this.notify({ type: 'message', text });
  }

  private post(message: ToView): void {
    if (this.ready && !this.closed) void this.panel.webview.postMessage(message);
  }

  private inTurn(task: () => Promise<void> | void): void {
    this.queue = this.queue.then(task).catch((error: unknown) => {
      void vscode.window.showErrorMessage(`MathDoku: ${messageOf(error)}`);
    });
  }

  private async followText(): Promise<void> {
    const { puzzle } = draftOf(this.document);
    if (!puzzle || this.session?.key !== printPuzzle(puzzle)) {
      this.leave();
      if (puzzle) this.session = await this.sessions.join(puzzle, this, this.lastGame);
      this.session?.watchersChanged();
    }
    this.refresh();
  }

  private leave(): void {
    const { session } = this;
    if (!session) return;
    this.session = undefined;
    this.lastGame = session.game;
    this.sessions.leave(session, this);
  }

  private async receive(message: ToHost): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.ready = true;
        this.windowVisible = true;
        this.sequence = 0;
        this.setMode(message.mode ?? this.mode);
        for (const notice of this.backlog.splice(0)) this.post(notice);
        return;
      case 'select':
        this.selected = message.cell;
        return;
      case 'visibility':
        this.windowVisible = message.visible;
        return this.session?.watchersChanged();
      case 'act':
        return this.act(message);
      case 'run':
        // Not awaited: a command may ask a question, and waits for this queue itself.
        return void vscode.commands.executeCommand(
          `mathdoku.${message.command}`,
          this.document.uri,
        );
      case 'configure':
        return writeSettings(message.settings);
      case 'showLine':
        return showLine(this.document, message.line);
      case 'draw':
        return this.draw(message);
    }
  }

  private async draw({ sequence, cells, clue }: Extract<ToHost, { type: 'draw' }>): Promise<void> {
    try {
      await drawInText(this.document, cells, clue);
    } finally {
      this.sequence = sequence;
      await this.followText();
    }
  }

  private act({ key, sequence, action }: Extract<ToHost, { type: 'act' }>): void {
    this.sequence = sequence;
    const size = this.session?.game.puzzle.size ?? 0;
    if (this.session?.key !== key || !fits(action, size)) this.refresh();
    else this.session.move(boardAfter(this.session.board, size, action));
  }
}
