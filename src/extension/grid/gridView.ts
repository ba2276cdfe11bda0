import * as v from 'valibot';
import * as vscode from 'vscode';
import { gridlessOf } from '../../core/formats/document';
import { GameController } from '../../core/game/controller';
import type { Library } from '../../core/game/library';
import { LONGEST_SILENCE_MS } from '../../core/game/time';
import type { GameView, LessonNotice, Notice } from '../../core/game/view';
import { MAX_BYTES } from '../../core/language/parse';
import type { Cell } from '../../core/puzzle/puzzle';
import type { RepairPreview } from '../../core/setter/report';
import { ToHost, type Mode } from '../../protocol/toHost';
import type { ToView } from '../../protocol/toView';
import { messageOf } from '../files';
import { contentsOfDocument, draftOf } from '../language/drafts';
import type { Verdicts } from '../language/verdicts';
import { readSettings, writeSettings } from '../settings';
import type { DraftStore } from '../storage/draftStore';
import { tickStep } from '../walkthrough';
import { SetterState } from './setterState';
import { confirmInText, drawInText, showLine } from './source';
import type { TextHistory } from './textHistory';
import { chosenGameOf } from './unsaved';

/** A page on a slow connection may take this long to load. */
const LONGEST_WAIT_MS = 15_000;

/** The host's side of one grid: it follows the text, and connects the page to the game. */
export class GridView implements GameView {
  readonly controller: GameController;
  readonly setter: SetterState;
  selected?: Cell;
  mode: Mode = 'play';
  preview?: RepairPreview;
  private cursorLine?: number;
  private sequence = 0;
  private ready = false;
  private closed = false;
  private heardAt = 0;
  private lesson?: LessonNotice;
  private queue: Promise<unknown> = Promise.resolve();
  private waitingForView: (() => void)[] = [];

  constructor(
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    readonly textHistory: TextHistory,
    library: Library,
    private readonly verdicts: Verdicts,
    private readonly drafts: DraftStore,
  ) {
    this.controller = new GameController(library, this, chosenGameOf(document.uri));
    this.setter = new SetterState(document, verdicts);
    panel.webview.onDidReceiveMessage((message: unknown) => {
      this.heardAt = performance.now();
      this.inTurn(() => this.receive(v.parse(ToHost, message)));
    });
    panel.onDidChangeViewState(() => {
      // A hidden page is destroyed, and says when it is back.
      if (!panel.visible) this.pageHasGone();
    });
    panel.onDidDispose(() => {
      this.closed = true;
      this.pageHasGone();
      this.inTurn(() => this.controller.close());
    });
    this.textChanged();
    tickStep('hasOpenedGrid');
  }

  get source(): string {
    return this.document.uri.toString();
  }

  /** Resolves once the text and the messages so far have been dealt with. */
  async settled(): Promise<void> {
    await this.queue;
  }

  /** A panel counts as visible while a maximised group covers it, so the page's word is awaited. */
  async bringIntoView(): Promise<void> {
    // Behind a maximised panel the page is destroyed with no word, and only its silence tells.
    const isAlive = performance.now() - this.heardAt < LONGEST_SILENCE_MS;
    if ((this.controller.isInView && isAlive) || this.closed) return;
    const inView = new Promise<void>((resolve) => {
      this.waitingForView.push(resolve);
      setTimeout(resolve, LONGEST_WAIT_MS);
    });
    this.panel.reveal();
    await inView;
  }

  textChanged(): void {
    this.preview = this.setter.obstacle = undefined;
    this.inTurn(() => this.followText());
  }

  setMode(mode: Mode): void {
    this.mode = mode;
    if (mode === 'play') this.setter.leave();
    this.controller.setPlaying(mode === 'play');
    this.refresh();
  }

  setPreview(preview: RepairPreview | undefined): void {
    this.preview = preview;
    this.refresh();
  }

  setCursorLine(line: number | undefined): void {
    if (line === this.cursorLine) return;
    this.cursorLine = line;
    this.refresh();
  }

  refresh(): void {
    const { mode, cursorLine, sequence, document, controller } = this;
    // The game is a moment behind the text after an edit, and refreshes when it is there.
    if (!this.ready || draftOf(document).puzzle !== controller.text?.puzzle) return;
    const gridless = gridlessOf(contentsOfDocument(document), draftOf(document));
    const snapshot = {
      text: gridless ? '' : document.getText().slice(0, MAX_BYTES + 1),
      gridless,
      settings: readSettings(),
      game: controller.snapshot(),
      verdict: this.verdicts.of(document),
      preview: this.preview,
      setter: mode === 'edit' ? this.setter.snapshot() : undefined,
      mode,
      cursorLine,
      sequence,
    };
    this.post({ type: 'snapshot', snapshot });
  }

  notify(notice: Notice): void {
    if (notice.type === 'explanation' || notice.type === 'walkthrough' || notice.type === 'review')
      this.lesson = notice;
    if (notice.type === 'explanation') tickStep('hasSeenExplanation');
    if (notice.type === 'win') tickStep('hasWon');
    this.post(notice);
  }

  private post(message: ToView): void {
    if (this.ready && !this.closed) void this.panel.webview.postMessage(message);
  }

  private pageHasGone(): void {
    this.ready = false;
    this.controller.setPresence({ isInView: false, isWalking: false });
    if (this.closed) this.endWaiting();
  }

  private endWaiting(): void {
    for (const resolve of this.waitingForView.splice(0)) resolve();
  }

  private inTurn(task: () => Promise<void> | void): void {
    this.queue = this.queue.then(task).catch((error: unknown) => {
      void vscode.window.showErrorMessage(`MathDoku: ${messageOf(error)}`);
    });
  }

  private async followText(): Promise<void> {
    const { puzzle } = draftOf(this.document);
    if (!this.closed) await this.controller.follow(puzzle && { puzzle, source: this.source });
  }

  private async receive(message: ToHost): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.ready = true;
        // Before the snapshot, so that the board is not drawn once without room for it.
        await this.sendPicture();
        this.sequence = 0;
        this.setMode(message.mode ?? this.mode);
        if (message.hadLesson && this.lesson)
          this.post({ type: 'lessonAgain', lesson: this.lesson });
        return;
      case 'select':
        this.selected = message.cell;
        return;
      case 'presence':
        if (!this.ready) return;
        this.controller.setPresence(message);
        return message.isInView ? this.endWaiting() : undefined;
      case 'move':
        this.sequence = message.sequence ?? this.sequence;
        return this.controller.receiveMove(message.game, message);
      case 'practise':
        return void vscode.commands.executeCommand('mathdoku.learn', message.technique);
      case 'helpShown':
        return this.controller.record({ kind: 'help' });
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
      case 'confirmDoubt':
        return this.textHistory.asOneStep(() => confirmInText(this.document, message.note));
      case 'showSolution':
        this.setter.showsSolution = message.isShown;
        // To a game under way, the solution is help.
        if (message.isShown && this.controller.snapshot()?.elapsedMs)
          this.controller.record({ kind: 'help' });
        return this.refresh();
      case 'draw':
        return this.draw(message);
    }
  }

  private async sendPicture(): Promise<void> {
    // The puzzle can be played without it.
    const png = await this.drafts.pictureOf(this.document.uri).catch(console.error);
    // A Node Buffer would arrive as JSON.
    if (png) this.post({ type: 'picture', png: new Uint8Array(png) });
  }

  private async draw({ sequence, ...stroke }: Extract<ToHost, { type: 'draw' }>): Promise<void> {
    try {
      await this.textHistory.asOneStep(() => drawInText(this.document, stroke));
    } finally {
      this.sequence = sequence;
      await this.followText();
    }
  }
}
