import type { Level } from '../../puzzle/level';
import type { Puzzle } from '../../puzzle/puzzle';
import { namesPuzzle, winId, type GameEvent } from '../event';
import type { Win } from '../game';
import {
  isBestTime,
  StatisticsEvent,
  statisticsOf,
  variantOf,
  type Statistics,
} from '../statistics';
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

  /** Counts a win of the game with these events, unless it is counted. Resolves to whether its time is the best. */
  async countWin(
    game: string,
    played: readonly GameEvent[],
    { attempt, puzzle, ...facts }: Win,
  ): Promise<boolean> {
    const events = await this.events();
    const wins = events.filter((event) => event.kind === 'win');
    // An event that arrives late can become the game's first after its win was counted.
    const ids = played.filter(namesPuzzle).map((first) => winId(first, attempt));
    let win = wins.find(({ id }) => ids.includes(id));
    if (!win) {
      const [fingerprint] = game.split('-');
      // The game may have been removed after a win, and played again from the start.
      const isAgain = wins.some(
        (other) => other.puzzle === fingerprint && other.wonAt < played[0].counter,
      );
      const details = {
        ...facts,
        isReplay: facts.isReplay || isAgain,
        size: puzzle.size,
        ...variantOf(puzzle),
      };
      const level = await this.levelOf(puzzle);
      win = {
        ...this.log.nextStamp(),
        id: ids[0],
        kind: 'win',
        puzzle: fingerprint,
        level,
        ...details,
      };
      this.log.add([win]);
    }
    return this.isComplete && isBestTime(events, win);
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
