import { parse } from '../language/parse';
import { printPuzzle } from '../language/print';
import type { Level } from '../puzzle/level';
import type { Puzzle } from '../puzzle/puzzle';
import { isCorrectionOf } from './correction';
import { winId, type GameEvent } from './event';
import { isBegun, isFinished, type Win } from './game';
import { Session, type PuzzleText, type Watcher } from './session';
import type { Statistics } from './statistics';
import { Catalogue } from './storage/catalogue';
import { CourseLog } from './storage/courseLog';
import { eraseGame, latestGameOf, openGameLog, readEvents } from './storage/gameLog';
import type { Platform } from './storage/platform';
import { StatisticsLog } from './storage/statisticsLog';
import { Storage } from './storage/storage';
import { summarise, type Summary } from './storage/summary';

/** Of finished games, and again of puzzles that were only looked at. Unfinished games all stay. */
const MOST_KEPT = 300;

/** All the player's games, statistics and progress in the course, as one window sees them. */
export class Library {
  readonly storage: Storage;
  readonly catalogue: Catalogue;
  readonly statistics: StatisticsLog;
  readonly course: CourseLog;
  private readonly sessions = new Map<string, Session>();
  private readonly counting = new Map<string, Promise<boolean>>();
  private visits = Promise.resolve();

  constructor(platform: Platform, levelOf: (puzzle: Puzzle) => Promise<Level>) {
    this.storage = new Storage(platform);
    this.catalogue = new Catalogue(this.storage);
    this.statistics = new StatisticsLog(this.storage, levelOf);
    this.course = new CourseLog(this.storage);
  }

  /**
   * The id of the game that a text continues: the one last played from its file, if the text is
   * that puzzle or corrects it; else one of the same puzzle; else a new one.
   */
  async find({ puzzle, source }: PuzzleText): Promise<string> {
    const text = printPuzzle(puzzle);
    const [summaries, fingerprint] = await Promise.all([
      this.list(),
      this.storage.platform.fingerprint(text),
    ]);
    const isSame = (game: Summary): boolean => game.puzzle === text;
    const isNear = (game: Summary): boolean => isSame(game) || isCorrectionOf(text, game.puzzle);
    const begun = summaries.filter((game) => game.isBegun);
    const ofFile = (games: Summary[]): Summary | undefined => {
      const played = games.filter((game) => this.storage.platform.isSameFile(game.source, source));
      return played.find(isSame) ?? played.find(isNear);
    };
    const found =
      ofFile(begun) ?? begun.find(isSame) ?? ofFile(summaries) ?? summaries.find(isSame);
    if (found) return found.id;
    for (let id = fingerprint, number = 2; ; id = `${fingerprint}-${number++}`) {
      const holder = summaries.find((game) => game.id === id);
      if (!holder || isNear(holder)) return id;
    }
  }

  async join(id: string, puzzle: Puzzle, watcher: Watcher): Promise<Session> {
    const session: Session =
      this.sessions.get(id) ??
      new Session(this.storage, id, puzzle, () => this.noteChange(session));
    this.sessions.set(id, session);
    session.watchers.add(watcher);
    await session.log.catchUp();
    return session;
  }

  leave(session: Session, watcher: Watcher): void {
    session.watchers.delete(watcher);
    session.watch();
    this.release(session);
  }

  /** The latest first. */
  async list(): Promise<Summary[]> {
    const stored = await this.catalogue.list();
    const open = [...this.sessions.values()]
      .filter(({ log }) => log.events.length > 0)
      .map(({ id, log, game }) => summarise(id, log.events, game));
    const latest = new Map<string, Summary>();
    for (const game of [...stored, ...open].sort((a, b) => a.revision - b.revision))
      latest.set(game.id, game);
    return [...latest.values()].sort((a, b) => b.playedAt - a.playedAt);
  }

  /** Counts first any win that a crash kept out of them. */
  async readStatistics(): Promise<Statistics> {
    const counted = new Set((await this.statistics.events()).map(({ id }) => id));
    for (const { id, winIds } of await this.list()) {
      if (winIds.every((win) => counted.has(win))) continue;
      const events = await this.eventsOf(id).catch(() => []);
      for (const win of latestGameOf(events)?.wins ?? []) await this.count(id, events, win);
    }
    await Promise.all(this.counting.values());
    return this.statistics.read();
  }

  /** Rejects if the disk does not give all of them. */
  async eventsOf(id: string): Promise<readonly GameEvent[]> {
    const log = this.sessions.get(id)?.log;
    await log?.catchUp();
    return log?.isComplete ? log.events : readEvents(this.storage, id);
  }

  /** Adds another machine's events to a game. Resolves to how many were new. */
  async merge(id: string, events: readonly GameEvent[]): Promise<number> {
    const open = this.sessions.get(id)?.log;
    const log = open ?? openGameLog(this.storage, id);
    await log.catchUp();
    const added = log.add(events);
    await log.flush();
    if (open) return added;
    log.close();
    const game = added > 0 && log.isComplete ? latestGameOf(log.events) : undefined;
    if (game) this.catalogue.note(summarise(id, log.events, game));
    return added;
  }

  /** Records a correction that no move has followed, so that a copy of the text finds its game. */
  async settleOn(text: PuzzleText): Promise<void> {
    await this.visit(await this.find(text), (session) => session.settleOn(text));
  }

  /** Follows files that have moved. `movedTo` gives a source's new place, if it has one. */
  async followMoves(movedTo: (source: string) => string | undefined): Promise<void> {
    for (const game of await this.list()) {
      const source = game.isBegun ? movedTo(game.source) : undefined;
      if (source) await this.visit(game.id, (open) => open.settleOn({ ...open.game, source }));
    }
  }

  /** Opens a stored game for a moment, with no grid. Visits take turns, and one to no game is skipped. */
  visit(id: string, change: (session: Session) => void): Promise<void> {
    return (this.visits = this.visits.then(async () => {
      const { puzzle } = parse((await this.list()).find((game) => game.id === id)?.puzzle ?? '');
      if (!puzzle) return;
      const unseen = { textInPlay: undefined, refresh: () => {}, celebrate: () => {} };
      const session = await this.join(id, puzzle, unseen);
      if (session.log.isComplete) change(session);
      this.leave(session, unseen);
    }));
  }

  /** Deletes a game for good. A grid that shows it in this window must follow its text again. */
  async remove(id: string): Promise<void> {
    const session = this.sessions.get(id);
    this.sessions.delete(id);
    session?.log.close();
    await session?.log.flush();
    await eraseGame(this.storage, id);
    await this.catalogue.forget(id);
  }

  holds(session: Session): boolean {
    return this.sessions.get(session.id) === session;
  }

  /** Deletes the oldest of the games that need no keeping. */
  async prune(): Promise<void> {
    const games = await this.list();
    const surplus = [
      ...games.filter((game) => game.isBegun && game.isFinished).slice(MOST_KEPT),
      ...games.filter((game) => !game.isBegun).slice(MOST_KEPT),
    ];
    if (surplus.length === 0) return;
    await this.readStatistics();
    await this.statistics.flush();
    for (const { id } of surplus) {
      if (this.storage.trouble) return;
      // A summary can be behind its game.
      const game = latestGameOf(await this.eventsOf(id));
      if (game && (isFinished(game) || !isBegun(game)) && !this.sessions.has(id))
        await this.remove(id);
    }
  }

  /** Tries once to store everything, as the window closes. */
  async flush(): Promise<void> {
    const sessions = [...this.sessions.values()];
    for (const session of sessions) session.keepTime();
    await Promise.all(sessions.map(({ log }) => log.flush()));
    await Promise.all([this.statistics.flush(), this.course.flush(), this.catalogue.flush()]);
  }

  /** A session lasts until it is read, stored and summed up, so that nothing of it is forgotten. */
  private release(session: Session): void {
    const isUnused = (): boolean => session.watchers.size === 0 && this.holds(session);
    if (!isUnused() || !session.log.isComplete) return;
    void session.log.whenStored().then(() => {
      if (!isUnused()) return;
      session.log.close();
      this.sessions.delete(session.id);
    });
  }

  private noteChange(session: Session): void {
    const { id, log, game } = session;
    if (!log.isComplete || log.events.length === 0) return;
    const summary = summarise(id, log.events, game);
    void log.whenStored().then(() => this.holds(session) && this.catalogue.note(summary));
    this.release(session);
    for (const win of game.wins) {
      void this.count(id, log.events, win).then((isBest) => {
        if (!isBest || session.bestAttempts.has(win.attempt)) return;
        session.bestAttempts.add(win.attempt);
        session.refresh();
      });
    }
  }

  /** Resolves to whether the time is the best. If grading fails, the next change tries again. */
  private count(id: string, events: readonly GameEvent[], win: Win): Promise<boolean> {
    const key = winId(events[0], win.attempt);
    const counted =
      this.counting.get(key) ??
      this.statistics.countWin(id, events, win).catch(() => !this.counting.delete(key));
    this.counting.set(key, counted);
    return counted;
  }
}
