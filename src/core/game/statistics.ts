import * as v from 'valibot';
import { LEVELS, type Level } from '../puzzle/level';
import { restore, type Restored } from './stored';

const VERSION = 1;
/** The median is of this many latest wins, so that the file stays small. */
const TIMES_KEPT = 500;
const DAY_MS = 24 * 60 * 60 * 1000;

const Day = v.pipe(v.string(), v.isoDate());
const Tally = v.object({
  size: v.number(),
  level: v.picklist(LEVELS),
  /** Wins without help; only these are timed. */
  solved: v.number(),
  helped: v.number(),
  bestMs: v.optional(v.number()),
  timesMs: v.array(v.number()),
});
const Statistics = v.object({
  version: v.literal(VERSION),
  tallies: v.array(Tally),
  /** The days whose puzzle was won, in order. */
  dailies: v.array(Day),
  /** The fewest guesses at Cows and Bulls. */
  fewestGuesses: v.optional(v.number()),
});
export type Tally = v.InferOutput<typeof Tally>;
export type Statistics = v.InferOutput<typeof Statistics>;

export const NO_STATISTICS: Statistics = { version: VERSION, tallies: [], dailies: [] };

export interface Win {
  readonly size: number;
  readonly level: Level;
  readonly elapsedMs: number;
  readonly helped: boolean;
  readonly daily?: string;
}

export function readStatistics(text: string): Restored<Statistics> {
  return restore(text, VERSION, Statistics);
}

export function withWin(statistics: Statistics, win: Win): Statistics {
  const old = tallyFor(statistics, win);
  const tally: Tally = win.helped
    ? { ...old, helped: old.helped + 1 }
    : {
        ...old,
        solved: old.solved + 1,
        bestMs: Math.min(old.bestMs ?? Infinity, win.elapsedMs),
        timesMs: [...old.timesMs, win.elapsedMs].slice(-TIMES_KEPT),
      };
  const tallies = [...statistics.tallies.filter((other) => other !== old), tally].sort(
    (a, b) => a.size - b.size || LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level),
  );
  const dailies = [...new Set([...statistics.dailies, ...(win.daily ? [win.daily] : [])])].sort();
  return { ...statistics, tallies, dailies };
}

/** Whether a win beats an earlier best time. */
export function isBestTime(statistics: Statistics, win: Win): boolean {
  return !win.helped && win.elapsedMs < (tallyFor(statistics, win).bestMs ?? 0);
}

export function medianMs({ timesMs }: Tally): number {
  const times = timesMs.toSorted((a, b) => a - b);
  return (times[Math.floor((times.length - 1) / 2)] + times[Math.floor(times.length / 2)]) / 2;
}

/** Days in a row whose puzzle was won. Today's may still be to come. */
export function streakOf({ dailies }: Statistics, today: string): number {
  const won = new Set(dailies.map(dayNumber));
  const last = won.has(dayNumber(today)) ? dayNumber(today) : dayNumber(today) - 1;
  let streak = 0;
  while (won.has(last - streak)) streak++;
  return streak;
}

function dayNumber(day: string): number {
  // eslint-disable-next-line no-restricted-globals -- calendar arithmetic, which reads no clock
  return Date.parse(day) / DAY_MS;
}

function tallyFor({ tallies }: Statistics, { size, level }: Win): Tally {
  const found = tallies.find((tally) => tally.size === size && tally.level === level);
  return found ?? { size, level, solved: 0, helped: 0, timesMs: [] };
}
