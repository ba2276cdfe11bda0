import { LEVELS, type Level } from '../puzzle/level';
import { MAX_SIZE, MIN_SIZE, type Operator } from '../puzzle/puzzle';
import { listOf, sizeName } from '../puzzle/words';

export interface Choices {
  /** All four by default. */
  readonly operators?: readonly Operator[];
  /** The exact number of one-cell cages. By default it suits the level. */
  readonly givens?: number;
  /** The most cells in a cage. By default at most four. */
  readonly largestCage?: number;
  /** Lets − and ÷ cages have more than two cells. */
  readonly manyCellSubtractDivide?: boolean;
}

export interface Request extends Choices {
  readonly size: number;
  readonly level: Level;
  readonly seed: string;
}

/** The levels that can be had, easiest first. */
export function levelsFor(size: number, choices: Choices = {}): Level[] {
  if (faultIn(size, choices) !== undefined) return [];
  return LEVELS.slice(0, { 2: 1, 3: 1, 4: 3 }[size] ?? LEVELS.length);
}

/** Why a request cannot be met, in words for the person who made it; nothing if it can. */
export function whyNot(request: Request): string | undefined {
  const { size, level } = request;
  const levels = levelsFor(size, request);
  if (levels.includes(level)) return undefined;
  return (
    faultIn(size, request) ??
    `A ${sizeName(size)} cannot be made ${level}. It can be ${listOf(levels, 'or')}.`
  );
}

function faultIn(size: number, { operators, givens, largestCage }: Choices): string | undefined {
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (!isWithin(size, MIN_SIZE, MAX_SIZE)) return `The size must be ${MIN_SIZE} to ${MAX_SIZE}.`;
  if (operators?.length === 0) return 'Allow at least one operator.';
  if (!isWithin(givens ?? 0, 0, size * size)) {
    return `A ${sizeName(size)} has room for 0 to ${size * size} givens.`;
  }
  if (!isWithin(largestCage ?? 2, 2, MAX_SIZE)) {
    return `The largest cage must have 2 to ${MAX_SIZE} cells.`;
  }
  return undefined;
}
