import { printPuzzle } from '../language/print';
import { isSolved } from '../puzzle/mistakes';
import type { Puzzle } from '../puzzle/puzzle';
import type { EventBody, GameEvent } from './event';
import { Fold } from './fold';
import { FIRST_ATTEMPT, isFinished, type Game } from './game';
import type { EventLog } from './storage/eventLog';
import { openGameLog } from './storage/gameLog';
import type { Storage } from './storage/storage';
import { Stopwatch } from './time';
import { timelineOf, type Timeline } from './timeline';

/** The most time that a crash can lose. */
const KEEP_TIME_MS = 5000;

/** The text that a grid shows. */
export interface PuzzleText {
  readonly puzzle: Puzzle;
  /** Its URI. */
  readonly source: string;
}

/** A grid that shows a session. */
export interface Watcher {
  /** Its text, while the player is looking at it and can play. */
  readonly textInPlay: PuzzleText | undefined;
  refresh(): void;
  celebrate(): void;
}

/** One game while it is open in a window. Every grid there that shows the game shares it. */
export class Session {
  readonly watchers = new Set<Watcher>();
  readonly log: EventLog<GameEvent>;
  /** The attempts whose time was the best yet. */
  readonly bestAttempts = new Set<string>();
  private readonly fold: Fold;
  private readonly stopwatch = new Stopwatch(0);
  private timedAttempt = FIRST_ATTEMPT;
  private lastInPlay?: PuzzleText;

  constructor(
    private readonly storage: Storage,
    readonly id: string,
    puzzle: Puzzle,
    private readonly onChange: () => void,
  ) {
    this.fold = new Fold(puzzle);
    this.log = openGameLog(storage, id, (from) => this.refold(from));
  }

  get game(): Game {
    return this.fold.game;
  }

  get isRunning(): boolean {
    return this.stopwatch.isRunning;
  }

  timeline(): Timeline | undefined {
    this.keepTime();
    return timelineOf(this.log.events, this.fold.games);
  }

  elapsedMs(): number {
    this.runClock();
    return this.stopwatch.elapsedMs;
  }

  /** Something that the player did while looking at this text. */
  record(text: PuzzleText, body: EventBody): void {
    if (body.kind === 'move' && this.fold.hasMove(body.move)) return;
    if (!this.isPlayedFrom(text)) this.recordText(text);
    this.append(body);
  }

  /**
   * A grid has come to show this text. A correction is recorded only once it matters, so that the
   * texts on the way to it, as a clue is typed, leave no trace.
   */
  show(text: PuzzleText): void {
    const { source, board } = this.game;
    if (text.source !== source || isSolved(text.puzzle, board.digits)) this.settleOn(text);
    this.watch();
  }

  /** Records that a stored game now belongs to this text. */
  settleOn(text: PuzzleText): void {
    const isStored = this.log.events.length > 0 && !this.log.wasErased;
    if (isStored && !this.isPlayedFrom(text)) this.recordText(text);
  }

  /** A grid came, went, or said that it is still in view. */
  watch(): void {
    const wasRunning = this.isRunning;
    const wasSilent = this.runClock();
    const unstoredMs = this.stopwatch.elapsedMs - this.game.attempt.elapsedMs;
    if (unstoredMs >= KEEP_TIME_MS || !this.isRunning) this.keepTime();
    if (wasSilent || wasRunning !== this.isRunning) this.refresh();
  }

  keepTime(): void {
    if (this.elapsedMs() <= this.game.attempt.elapsedMs || !this.lastInPlay) return;
    // Looking at a game that another window has removed does not bring it back. Playing on does.
    if (this.log.wasErased) return;
    if (this.log.events.length === 0) this.recordText(this.lastInPlay);
    else this.append({ kind: 'time' });
  }

  refresh(): void {
    for (const watcher of this.watchers) watcher.refresh();
  }

  private isPlayedFrom({ puzzle, source }: PuzzleText): boolean {
    return source === this.game.source && printPuzzle(puzzle) === printPuzzle(this.game.puzzle);
  }

  private recordText({ puzzle, source }: PuzzleText): void {
    this.append({ kind: 'text', puzzle: printPuzzle(puzzle), source });
  }

  private append(body: EventBody): void {
    const clock = { elapsedMs: this.elapsedMs(), attempt: this.game.attempt.id };
    this.log.add([{ ...this.log.nextStamp(), ...clock, ...body }]);
  }

  private refold(from: number): void {
    const before = this.game;
    this.fold.update(this.log.events, from);
    this.runClock();
    this.refresh();
    if (from > 0 && this.game.wins.length > before.wins.length)
      for (const watcher of this.watchers) watcher.celebrate();
    this.onChange();
  }

  /** Returns whether a silence was left out of the time. */
  private runClock(): boolean {
    const { game, stopwatch } = this;
    const { id, elapsedMs, isWon } = game.attempt;
    const text = [...this.watchers].map((watcher) => watcher.textInPlay).find(Boolean);
    this.lastInPlay = text ?? this.lastInPlay;
    const runsOn = text !== undefined && !game.isPaused && !isFinished(game, text.puzzle);
    const wasSilent = stopwatch.advance(this.storage.platform.now(), runsOn);
    // Another window may have counted further, paused, won or restarted.
    const isSettled = id !== this.timedAttempt || isWon || game.isPaused;
    stopwatch.elapsedMs = isSettled ? elapsedMs : Math.max(elapsedMs, stopwatch.elapsedMs);
    this.timedAttempt = id;
    return wasSilent;
  }
}
