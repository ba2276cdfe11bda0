import { printPuzzle } from '../language/print';
import type { Puzzle } from '../puzzle/puzzle';
import type { Action, NamedMove } from './action';
import { changedCells, entriesOf, lookAlike, type Board } from './board';
import { isCorrectionOf } from './correction';
import type { EventBody } from './event';
import { isBegun, isFinished, outcomeOf, type Checkpoint, type Game } from './game';
import type { Library } from './library';
import { enterLoneMarks } from './marking';
import type { PuzzleText, Session, Watcher } from './session';
import type { Timeline } from './timeline';
import type { GameSnapshot, GameView, Presence } from './view';

/** Plays the game of one grid's text. The editor and an exported page each put their own view on it. */
export class GameController implements Watcher {
  /** Absent while the text has errors. */
  text?: PuzzleText;
  /** False while the grid is used for something else, such as drawing cages. */
  private isPlaying = true;
  private presence: Presence = { isInView: false, isWalking: false };
  private session?: Session;
  private lastText?: PuzzleText;
  /** The game was chosen while some could not be read. */
  private isGuess = false;
  private isReceiving = false;
  private following: Promise<void> = Promise.resolve();

  constructor(
    private readonly library: Library,
    readonly view: GameView,
    /** The game that the player asked for by name, where a puzzle has several. */
    private readonly chosenId?: string,
  ) {}

  get game(): Game | undefined {
    return this.text && this.session?.game;
  }

  get isInView(): boolean {
    return this.presence.isInView;
  }

  get textInPlay(): PuzzleText | undefined {
    return this.isInView && this.isPlaying ? this.text : undefined;
  }

  /** Shows a text, or with none, waits for its errors to be mended. */
  follow(text: PuzzleText | undefined): Promise<void> {
    return this.inTurn(() => this.findGame(text));
  }

  /** Finds the game of the same text again, as after a game was removed or imported. */
  followAgain(): Promise<void> {
    return this.inTurn(() => this.findGame(this.text));
  }

  close(): Promise<void> {
    return this.inTurn(() => {
      if (this.lastText && this.isCurrent) this.session?.settleOn(this.lastText);
      this.leave();
    });
  }

  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.session?.watch();
  }

  /** These reports drive the clock, and bring in the moves of other windows. */
  setPresence(presence: Presence): void {
    this.presence = presence;
    this.session?.watch();
    if (!presence.isInView) return;
    void this.session?.log.catchUp();
    if (this.isGuess && this.library.catalogue.isComplete) void this.followAgain();
  }

  timeline(): Timeline | undefined {
    return this.session?.timeline();
  }

  snapshot(): GameSnapshot | undefined {
    const { session, text } = this;
    if (!session || !text) return undefined;
    const { game } = session;
    const { isHelped, isReplay, checkpoints, id: attempt } = game.attempt;
    return {
      id: session.id,
      board: game.board,
      outcome: outcomeOf(game, text.puzzle),
      canUndo: game.done !== undefined,
      canRedo: game.undone !== undefined,
      checkpoints: checkpoints.length,
      elapsedMs: session.elapsedMs(),
      clock: game.isPaused ? 'paused' : session.isRunning ? 'running' : 'stopped',
      isHelped,
      isReplay,
      isBestTime: session.bestAttempts.has(attempt),
      trouble: this.library.storage.trouble,
    };
  }

  /**
   * A move that a grid has shown, in this game or another. The view is refreshed once, afterwards:
   * the grid takes the next snapshot to include the move, and would flicker if it did not.
   */
  receiveMove(game: string, sent: NamedMove): void {
    this.isReceiving = true;
    try {
      this.recordMove(game, sent);
    } finally {
      this.isReceiving = false;
    }
    this.refresh();
  }

  move(action: Action): void {
    this.record(this.newMove(action));
  }

  undo(): void {
    const move = this.game?.done?.move;
    if (this.presence.isWalking) this.view.notify({ type: 'turn', way: 'back' });
    else if (move && !this.game?.isPaused)
      this.travel('Undone', { kind: 'undo', moves: [move.id] });
  }

  redo(): void {
    const move = this.game?.undone?.move;
    if (this.presence.isWalking) this.view.notify({ type: 'turn', way: 'forward' });
    else if (move && !this.game?.isPaused)
      this.travel('Redone', { kind: 'redo', move: move.id, action: move.action });
  }

  /** After a win there is nothing to go on with, so it begins a new attempt. */
  clear(): void {
    if (this.game?.attempt.isWon) return this.restart();
    this.move({ kind: 'clear' });
    this.say('Cleared. Undo brings it all back.');
  }

  restart(): void {
    this.move({ kind: 'restart' });
    this.say('A new attempt, with its own clock. Undo goes back to the last one.');
  }

  togglePause(): void {
    const { game } = this;
    if (game?.isPaused) this.record({ kind: 'resume' });
    else if (game && !isFinished(game, this.text?.puzzle)) this.record({ kind: 'pause' });
  }

  fillMarks(fill: (puzzle: Puzzle, board: Board) => Action): void {
    const { game, text } = this;
    if (!game || !text) return;
    this.move(fill(text.puzzle, game.board));
    this.say(this.game?.board === game.board ? 'There are no marks to change.' : 'Marks filled.');
  }

  enterLoneMarks(tidy: boolean): void {
    const action = this.game && enterLoneMarks(this.game.board, tidy);
    if (action?.digits.length) this.travel('Entered', this.newMove(action));
    else this.say('No cell has just one mark.');
  }

  setCheckpoint(): void {
    const latest = (): Checkpoint | undefined => this.game?.attempt.checkpoints.at(-1);
    const [before, board] = [latest(), this.game?.board];
    if (before && board && lookAlike(before.board, board))
      return this.say(`This board is checkpoint ${before.number} already.`);
    this.record({ kind: 'checkpoint' });
    this.say(`Checkpoint set, as number ${latest()?.number}. Come back to it from the ⋯ menu.`);
  }

  returnTo({ board, number }: Checkpoint): void {
    const action = {
      kind: 'restore',
      entries: entriesOf(board),
      struck: board.struck,
      signs: board.signs,
    } as const;
    this.travel(`Back at checkpoint ${number}`, this.newMove(action));
  }

  /** Records a jump through the history, and shows which cells it changed. */
  travel(text: string, body: EventBody): void {
    const before = this.game;
    this.record(body);
    const after = this.game;
    if (!before || !after || outcomeOf(after, this.text?.puzzle) === 'won') return;
    const cells = changedCells(before.board, after.board);
    if (cells.length > 0) this.view.notify({ type: 'changed', text, cells });
    else this.say(`${text}.`);
  }

  record(body: EventBody): void {
    if (this.text) this.session?.record(this.text, body);
  }

  say(text: string): void {
    this.view.notify({ type: 'message', text });
  }

  refresh(): void {
    if (!this.isReceiving) this.view.refresh();
  }

  celebrate(): void {
    this.view.notify({ type: 'win' });
  }

  /** False once the game has been removed. */
  private get isCurrent(): boolean {
    return this.session !== undefined && this.library.holds(this.session);
  }

  private recordMove(game: string, { move, action, replaces }: NamedMove): void {
    const { session, lastText } = this;
    const body = { kind: 'move', move, action, replaces } as const;
    const confirm = (stored: Session): void =>
      void stored.log.whenStored().then(() => this.view.notify({ type: 'stored', move }));
    if (session?.id === game && lastText) {
      session.record(lastText, body);
      return confirm(session);
    }
    void this.library.visit(game, (other) => {
      other.record(other.game, body);
      confirm(other);
    });
  }

  private newMove(action: Action): EventBody {
    return { kind: 'move', move: this.library.storage.platform.newId(), action };
  }

  private inTurn(task: () => Promise<void> | void): Promise<void> {
    const turn = this.following.then(task);
    this.following = turn.catch(() => undefined);
    return turn;
  }

  private async findGame(text: PuzzleText | undefined): Promise<void> {
    if (text && !this.continuesWith(text)) {
      const id = this.chosenId ?? (await this.library.find(text));
      this.isGuess = !this.library.catalogue.isComplete;
      if (id !== this.session?.id || !this.isCurrent) {
        this.leave();
        this.session = await this.library.join(id, text.puzzle, this);
      }
    } else if (text) this.isGuess = false;
    this.text = text;
    this.lastText = text ?? this.lastText;
    if (text) this.session?.show(text);
    else this.session?.watch();
    this.refresh();
  }

  private continuesWith({ puzzle }: PuzzleText): boolean {
    const game = this.isCurrent ? this.session?.game : undefined;
    return (
      game !== undefined &&
      isBegun(game) &&
      isCorrectionOf(printPuzzle(puzzle), printPuzzle(game.puzzle))
    );
  }

  private leave(): void {
    const { session } = this;
    if (session && this.isCurrent) this.library.leave(session, this);
    else session?.watchers.delete(this);
    this.session = this.text = this.lastText = undefined;
  }
}
