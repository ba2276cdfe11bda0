import * as vscode from 'vscode';
import { isCorrectionOf, isFinished, newGame, type Game } from '../../core/game/game';
import { isBestTime, withWin } from '../../core/game/statistics';
import { printPuzzle } from '../../core/language/print';
import type { Jobs } from '../../protocol/jobs';
import type { Puzzle } from '../../core/puzzle/puzzle';
import type { Engine } from '../engine/engine';
import type { GameStore } from '../storage/gameStore';
import type { StatisticsStore } from '../storage/statisticsStore';
import { Session, type Watcher } from './session';

/** The open games, one a puzzle, whichever files or views show it. */
export class Sessions {
  private readonly open = new Map<string, Session>();
  private readonly focusListener = vscode.window.onDidChangeWindowState(({ focused }) => {
    if (focused) for (const session of this.open.values()) void session.catchUp();
  });
  private tidying: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: GameStore,
    private readonly statistics: StatisticsStore,
    private readonly engine: Engine<Jobs>,
  ) {}

  /** `previous` is the game of the text before an edit, which a mere correction carries on. */
  async join(puzzle: Puzzle, watcher: Watcher, previous?: Game): Promise<Session> {
    const key = printPuzzle(puzzle);
    const file = await this.store.fileOf(key);
    const saved = await file.read();
    const carriesOn = previous && !isFinished(previous) && isCorrectionOf(puzzle, previous.puzzle);
    const game =
      saved?.game ?? (carriesOn ? { ...previous, puzzle, daily: undefined } : newGame(puzzle));
    const session =
      this.open.get(key) ??
      new Session(key, game, saved?.savedAt, file, (won) => this.recordWin(won));
    this.open.set(key, session);
    session.watchers.add(watcher);
    if (!saved && !previous)
      this.tidying = this.tidying.then(() => this.store.prune()).catch(console.error);
    return session;
  }

  leave(session: Session, watcher: Watcher): void {
    session.watchers.delete(watcher);
    session.watchersChanged();
    if (session.watchers.size === 0) this.open.delete(session.key);
  }

  /** Resolves once every game is on the disk. */
  async close(): Promise<void> {
    this.focusListener.dispose();
    await Promise.all([...this.open.values()].map((session) => session.keepTime()));
    await this.store.settled();
  }

  private async recordWin({ puzzle, elapsedMs, helped, daily }: Game): Promise<boolean> {
    // The walkthrough's last step waits for this.
    void vscode.commands.executeCommand('setContext', 'mathdoku.hasWon', true);
    const { level } = await this.engine.run((jobs) => jobs.grade(puzzle));
    const win = { size: puzzle.size, level, elapsedMs, helped, daily };
    return isBestTime(await this.statistics.update((all) => withWin(all, win)), win);
  }
}
