import type { Progress } from '../../core/deduce/hints/nearestSolution';
import { entriesBetween, type Board } from '../../core/game/board';
import { isFinished, outcomeOf, type Game } from '../../core/game/game';
import { orderOfEntry, record, type History } from '../../core/game/history';
import { writeSavedGame, type SavedGame } from '../../core/game/savedGame';
import type { GameSnapshot, Notice } from '../../protocol/toView';
import type { StoredFile } from '../storage/storedFile';
import { Clock } from './clock';

const KEEP_TIME_MS = 10_000;

/** A grid that shows a session. */
export interface Watcher {
  readonly source: string;
  readonly isWatching: boolean;
  refresh(): void;
  notify(notice: Notice): void;
}

/** One puzzle's game while it is open. Every view of that puzzle shares it. */
export class Session {
  readonly watchers = new Set<Watcher>();
  private clock: Clock;
  private source = '';
  private ticker?: ReturnType<typeof setInterval>;

  constructor(
    readonly key: string,
    private state: Game,
    private savedAt: number | undefined,
    private readonly file: StoredFile<SavedGame>,
    /** Resolves to whether the time is a new best. */
    private readonly recordWin: (game: Game) => Promise<boolean>,
  ) {
    this.clock = new Clock(state.elapsedMs);
  }

  get game(): Game {
    return { ...this.state, elapsedMs: this.clock.elapsedMs };
  }

  get board(): Board {
    return this.state.history.board;
  }

  get progress(): Progress {
    return { digits: this.board.digits, order: orderOfEntry(this.state.history) };
  }

  snapshot(): GameSnapshot {
    const { history, checkpoints, paused, helped } = this.state;
    return {
      key: this.key,
      board: history.board,
      outcome: outcomeOf(this.state),
      canUndo: history.position > 0,
      canRedo: history.position < history.moves.length,
      checkpoints: checkpoints.length,
      elapsedMs: this.clock.elapsedMs,
      clock: paused ? 'paused' : this.clock.running ? 'running' : 'stopped',
      helped,
    };
  }

  /** Makes `board` the next move. */
  move(board: Board, bySolver = false): void {
    this.update({ history: record(this.state.history, board, bySolver), paused: false });
  }

  /** Moves within the history, and shows which cells that changed. */
  travel(history: History, text: string): void {
    if (history === this.state.history) return;
    const cells = entriesBetween(this.board, history.board).map(([cell]) => cell);
    this.update({ history, paused: false });
    if (outcomeOf(this.state) !== 'won') this.notify({ type: 'changed', text, cells });
  }

  update(changes: Partial<Game>): void {
    const before = this.state;
    this.state = { ...before, ...changes };
    const wins = outcomeOf(this.state) === 'won' && this.board !== before.history.board;
    if (wins) this.state = { ...this.state, won: true };
    this.runClock();
    this.save();
    this.refresh();
    if (wins) void this.celebrate(!before.won);
  }

  /** A view came, went, or moved in or out of sight. */
  watchersChanged(): void {
    this.source = [...this.watchers].at(-1)?.source ?? this.source;
    const wasRunning = this.clock.running;
    this.runClock();
    if (wasRunning && !this.clock.running) void this.keepTime();
    this.refresh();
  }

  /** Takes over the game if another window has saved it since we did. */
  async catchUp(): Promise<boolean> {
    const known = this.savedAt;
    const saved = await this.file.read();
    if (!saved || saved.savedAt === known || this.savedAt !== known) return false;
    this.state = saved.game;
    this.savedAt = saved.savedAt;
    this.clock = new Clock(saved.game.elapsedMs);
    this.runClock();
    this.refresh();
    return true;
  }

  /** Saves the time alone, which must never overwrite another window's moves. */
  async keepTime(): Promise<void> {
    if (!(await this.catchUp())) this.save();
  }

  private save(): void {
    const { history, daily } = this.state;
    // A puzzle that was only looked at, as each version of a text being edited is, leaves no file.
    if (history.moves.length === 0 && !daily) return;
    this.savedAt = Math.max(Date.now(), (this.savedAt ?? 0) + 1);
    const saved = { game: this.game, source: this.source, savedAt: this.savedAt };
    void this.file.write(() => writeSavedGame(saved));
  }

  private runClock(): void {
    const inView = [...this.watchers].some((watcher) => watcher.isWatching);
    const running = inView && !this.state.paused && !isFinished(this.state);
    this.clock.setRunning(running);
    clearInterval(this.ticker);
    if (running) this.ticker = setInterval(() => void this.keepTime(), KEEP_TIME_MS);
  }

  private async celebrate(isFirstWin: boolean): Promise<void> {
    this.notify({ type: 'win' });
    if (isFirstWin && (await this.recordWin(this.game))) this.notify({ type: 'bestTime' });
  }

  private refresh(): void {
    for (const watcher of this.watchers) watcher.refresh();
  }

  private notify(notice: Notice): void {
    for (const watcher of this.watchers) watcher.notify(notice);
  }
}
