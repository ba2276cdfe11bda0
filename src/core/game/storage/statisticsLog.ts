import type { Level } from '../../puzzle/level';
import type { Puzzle } from '../../puzzle/puzzle';
import type { Win } from '../game';
import { isBestTime, StatisticsEvent, statisticsOf, type Statistics } from '../statistics';
import { Version1Statistics } from '../version1';
import { EventLog } from './eventLog';
import { DiskTask, finishAll, type Storage } from './storage';
import { restore } from './stored';

const VERSION_1_FILE = 'statistics.json';
/** Version 1 set its file aside when it could not read it for a moment, and counted from nothing. */
const SET_ASIDE = /^statistics\.json\.\d+\.set-aside$/;

/** The wins and scores of every window. */
export class StatisticsLog {
  private readonly log: EventLog<StatisticsEvent>;
  /** Read anew each time and never copied, since a window still on version 1 may add to them. */
  private older: StatisticsEvent[] = [];
  private readonly readingOlder: DiskTask;

  constructor(
    private readonly storage: Storage,
    private readonly levelOf: (puzzle: Puzzle) => Promise<Level>,
  ) {
    this.log = new EventLog(storage, { folder: 'statistics', schema: StatisticsEvent });
    this.readingOlder = new DiskTask(storage, () => this.readOlder());
  }

  get isComplete(): boolean {
    return this.log.isComplete && !this.readingOlder.isFailing;
  }

  async events(): Promise<StatisticsEvent[]> {
    await Promise.all([this.log.catchUp(), this.readingOlder.run()]);
    return [...this.older, ...this.log.events];
  }

  async read(): Promise<Statistics> {
    return statisticsOf(await this.events());
  }

  /** Counts a win unless it has been counted. Resolves to whether its time is the best. */
  async countWin(
    game: string,
    begunAt: number,
    { attempt, puzzle, ...facts }: Win,
  ): Promise<boolean> {
    const events = await this.events();
    const winWith = (id: string): StatisticsEvent | undefined =>
      events.find((event) => event.id === id);
    const earlier = winWith(winId(game, attempt));
    // The game was removed after that win, and has been played again from the start.
    const isAgain = earlier?.kind === 'win' && earlier.wonAt < begunAt;
    const id = winId(game, isAgain ? `${attempt}/${begunAt}` : attempt);
    let win = winWith(id);
    if (!win) {
      const level = await this.levelOf(puzzle);
      const details = { ...facts, isReplay: facts.isReplay || isAgain, size: puzzle.size, level };
      win = { ...this.log.nextStamp(), id, kind: 'win', ...details };
      this.log.add([win]);
    }
    return this.isComplete && win.kind === 'win' && isBestTime(events, win);
  }

  countCowsWin(guesses: number): void {
    const id = this.storage.platform.newId();
    this.log.add([{ ...this.log.nextStamp(), id, kind: 'cows', guesses }]);
  }

  /** Adds another machine's events. Resolves to how many were new. */
  async merge(events: readonly StatisticsEvent[]): Promise<number> {
    const known = new Set((await this.events()).map(({ id }) => id));
    return this.log.add(events.filter(({ id }) => !known.has(id)));
  }

  flush(): Promise<void> {
    return this.log.flush();
  }

  private async readOlder(): Promise<void> {
    const { platform } = this.storage;
    const found: StatisticsEvent[] = [];
    const add = async (statistics: Version1Statistics): Promise<void> => {
      const id = await platform.fingerprint(JSON.stringify(statistics));
      found.push({ counter: 0, writer: id, id, kind: 'version1', statistics });
    };
    const setAside = (await platform.disk.list('')).filter((name) => SET_ASIDE.test(name));
    await finishAll(
      setAside.map(async (name) => {
        const restored = restore((await platform.disk.read(name)) ?? '', Version1Statistics);
        if ('value' in restored) await add(restored.value);
      }),
    );
    const current = await this.storage.read(VERSION_1_FILE, Version1Statistics);
    if (typeof current !== 'string') await add(current.value);
    this.older = found;
  }
}

export function winId(game: string, attempt: string): string {
  return `${game}/${attempt}`;
}
