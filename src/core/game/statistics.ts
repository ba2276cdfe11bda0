import * as v from 'valibot';
import type { Recipe } from '../generate/recipe';
import { LEVELS, type Level } from '../puzzle/level';
import { hasHiddenSigns, type Puzzle } from '../puzzle/puzzle';
import { describeDigits, hasClassicDigits, makeRules } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';
import { addDays } from './calendar';
import { Count, Day, listOf, STAMP } from './schema';
import { formatTime } from './time';
import { Version1Statistics } from './version1';

/** Two windows that notice one win give it the same `id`, so it counts once. */
const ENVELOPE = { ...STAMP, id: v.string() };

/** How a puzzle differs from a classic one. */
export const VARIANT = {
  hiddenSigns: v.optional(v.literal(true)),
  digits: v.optional(listOf(Count)),
};
export type Variant = v.InferOutput<v.ObjectSchema<typeof VARIANT, undefined>>;

const WinEvent = v.object({
  ...ENVELOPE,
  kind: v.literal('win'),
  /** The fingerprint of the puzzle that its game began with. */
  puzzle: v.string(),
  size: Count,
  level: v.picklist(LEVELS),
  ...VARIANT,
  elapsedMs: Count,
  isHelped: v.boolean(),
  isReplay: v.boolean(),
  daily: v.optional(Day),
  wonAt: Count,
});
export type WinEvent = v.InferOutput<typeof WinEvent>;

export const StatisticsEvent = v.variant('kind', [
  WinEvent,
  /** A game of Cows and Bulls that was won without a suggestion. */
  v.object({ ...ENVELOPE, kind: v.literal('cows'), guesses: Count }),
  v.object({ ...ENVELOPE, kind: v.literal('version1'), statistics: Version1Statistics }),
]);
export type StatisticsEvent = v.InferOutput<typeof StatisticsEvent>;

/** The wins at one size, level and variant. */
export interface Tally extends Variant {
  readonly size: number;
  readonly level: Level;
  /** All of them, with help or without. */
  solved: number;
  helped: number;
  /** Only a first attempt with no help is timed. Oldest first. */
  readonly timesMs: number[];
  bestMs?: number;
}

export interface Statistics {
  readonly tallies: readonly Tally[];
  /** The days whose puzzle was won, in order. */
  readonly dailies: readonly string[];
  /** The best score at Cows and Bulls. */
  readonly fewestGuesses?: number;
}

export function statisticsOf(events: readonly StatisticsEvent[]): Statistics {
  const tallies = new Map<string, Tally>();
  const dailies = new Set<string>();
  let fewestGuesses = Infinity;
  function count(added: Omit<Tally, 'timesMs'> & { timesMs: readonly number[] }): void {
    const { size, level, hiddenSigns, digits, bestMs } = added;
    const key = nameOfTally(added);
    const variant = { ...(hiddenSigns && { hiddenSigns }), ...(digits && { digits }) };
    const tally = tallies.get(key) ?? {
      size,
      level,
      ...variant,
      solved: 0,
      helped: 0,
      timesMs: [],
    };
    tallies.set(key, tally);
    tally.solved += added.solved;
    tally.helped += added.helped;
    tally.timesMs.push(...added.timesMs);
    if (bestMs !== undefined) tally.bestMs = Math.min(tally.bestMs ?? Infinity, bestMs);
  }

  const counted = new Set<string>();
  for (const event of events) {
    if (counted.has(event.id)) continue;
    counted.add(event.id);
    switch (event.kind) {
      case 'win': {
        const timesMs = isTimed(event) ? [event.elapsedMs] : [];
        count({ ...event, solved: 1, helped: Number(event.isHelped), timesMs, bestMs: timesMs[0] });
        if (event.daily) dailies.add(event.daily);
        break;
      }
      case 'cows':
        fewestGuesses = Math.min(fewestGuesses, event.guesses);
        break;
      case 'version1':
        for (const old of event.statistics.tallies)
          count({ ...old, solved: old.solved + old.helped });
        for (const day of event.statistics.dailies) dailies.add(day);
        fewestGuesses = Math.min(fewestGuesses, event.statistics.fewestGuesses ?? Infinity);
    }
  }
  return {
    tallies: [...tallies.values()].sort(
      (a, b) =>
        a.size - b.size ||
        LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
        nameOfTally(a).length - nameOfTally(b).length,
    ),
    dailies: [...dailies].sort(),
    fewestGuesses: fewestGuesses === Infinity ? undefined : fewestGuesses,
  };
}

/** Whether a win beats the best of the other times of its kind. */
export function isBestTime(events: readonly StatisticsEvent[], win: WinEvent): boolean {
  const { tallies } = statisticsOf(events.filter(({ id }) => id !== win.id));
  const tally = tallies.find((each) => nameOfTally(each) === nameOfTally(win));
  return isTimed(win) && win.elapsedMs < (tally?.bestMs ?? 0);
}

export function variantOf(puzzle: Puzzle): Variant {
  return {
    ...(hasHiddenSigns(puzzle) && { hiddenSigns: true }),
    ...(!hasClassicDigits(puzzle) && { digits: puzzle.values }),
  };
}

/** "4×4 easy", or "4×4 easy, hidden signs, digits 0 to 3". */
export function nameOfTally({
  size,
  level,
  hiddenSigns,
  digits,
}: Pick<Tally, 'size' | 'level' | keyof Variant>): string {
  return [
    `${sizeName(size)} ${level}`,
    hiddenSigns && 'hidden signs',
    digits && `digits ${describeDigits(makeRules(digits))}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The recipe for a puzzle whose win would count in this tally. */
export function recipeOfTally({
  size,
  level,
  hiddenSigns,
  digits,
}: Pick<Tally, 'size' | 'level' | keyof Variant>): Recipe {
  return { size, level, hiddenOperators: hiddenSigns, digits };
}

export function medianMs({ timesMs }: Tally): number {
  const times = timesMs.toSorted((a, b) => a - b);
  return (times[Math.floor((times.length - 1) / 2)] + times[Math.floor(times.length / 2)]) / 2;
}

/** Days in a row whose puzzle was won. Today's may still be to come. */
export function streakOf({ dailies }: Statistics, today: string): number {
  const won = new Set(dailies);
  const last = won.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (won.has(addDays(last, -streak))) streak++;
  return streak;
}

export function longestStreakOf({ dailies }: Statistics): number {
  let [streak, longest] = [0, 0];
  dailies.forEach((day, index) => {
    streak = dailies[index - 1] === addDays(day, -1) ? streak + 1 : 1;
    longest = Math.max(longest, streak);
  });
  return longest;
}

/** "3 solved · best 4:05 · median 5:10 · 1 with help" */
export function describeTally(tally: Tally): string {
  const { solved, helped, bestMs, timesMs } = tally;
  return [
    `${solved.toLocaleString('en')} solved`,
    bestMs !== undefined && `best ${formatTime(bestMs)}`,
    timesMs.length > 0 && `median ${formatTime(medianMs(tally))}`,
    helped > 0 && `${helped.toLocaleString('en')} with help`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function isTimed({ isHelped, isReplay }: WinEvent): boolean {
  return !isHelped && !isReplay;
}
