import { TECHNIQUES } from '../deduce/techniqueIds';
import { LEVELS, type Level } from '../puzzle/level';
import { MAX_SIZE, MAX_VALUE, MIN_SIZE } from '../puzzle/rules';
import { capitalised, counted, listOf, sizeName } from '../puzzle/words';
import { canMake, conflictIn, type Choices } from './choices';

export type { Choices };

export const MAX_CAGE_CELLS = 9;

export interface Request extends Choices {
  readonly size: number;
  readonly level: Level;
  readonly seed: string;
}

/** The levels that can be had, easiest first. */
export function levelsFor(size: number, choices: Choices = {}): Level[] {
  if (faultIn(size, choices) !== undefined) return [];
  return LEVELS.filter((level) => canMake(size, level, choices));
}

/** Why a request cannot be met, in words for the person who made it; nothing if it can. */
export function whyNot(request: Request): string | undefined {
  const { size, level, technique } = request;
  const levels = levelsFor(size, request);
  if (levels.includes(level)) return undefined;
  const fault = faultIn(size, request);
  if (fault !== undefined) return fault;
  const needed = technique && TECHNIQUES[technique].level;
  if (needed && LEVELS.indexOf(level) < LEVELS.indexOf(needed))
    return `A puzzle that uses ${technique} is at least ${needed}, so it cannot be ${level}.`;
  if (technique && levels.length === 0)
    return `${capitalised(aGridOf(size))} that uses ${technique} cannot be made with these choices.`;
  const grid = capitalised(aGridOf(size));
  const why = levelsFor(size).includes(level) ? ' with these choices' : '';
  const instead = levels.length > 0 ? `It can be ${listOf(levels, 'or')}` : 'Ask for more givens';
  return `${grid} cannot be made ${level}${why}. ${instead}.`;
}

/** "a 6×6", "an 11×11" */
export function aGridOf(size: number): string {
  return `${size === 8 || size === 11 ? 'an' : 'a'} ${sizeName(size)}`;
}

function faultIn(size: number, choices: Choices): string | undefined {
  const { operators, givens, largestCage, digits } = choices;
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (!isWithin(size, MIN_SIZE, MAX_SIZE)) return `The size must be ${MIN_SIZE} to ${MAX_SIZE}.`;
  if (digits?.some((digit, at) => !isWithin(digit, 0, MAX_VALUE) || digits.indexOf(digit) < at))
    return `The digits must be different whole numbers from 0 to ${MAX_VALUE}.`;
  if (digits && digits.length !== size) {
    return `The ${sizeName(size)} grid needs ${size} digits, and ${counted(digits.length, 'was', 'were')} given.`;
  }
  if (operators?.length === 0) return 'Allow at least one operator.';
  if (!isWithin(givens ?? 0, 0, size * size)) {
    return `The ${sizeName(size)} grid has room for 0 to ${size * size} givens.`;
  }
  if (!isWithin(largestCage ?? 2, 2, MAX_CAGE_CELLS)) {
    return `The largest cage must have 2 to ${MAX_CAGE_CELLS} cells.`;
  }
  return conflictIn(size, choices);
}
