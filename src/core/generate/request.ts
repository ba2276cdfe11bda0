import { ENGINE_SIZE } from '../puzzle/classicOnly';
import { LEVELS, type Level } from '../puzzle/level';
import { MIN_SIZE } from '../puzzle/rules';
import { listOf, sizeName } from '../puzzle/words';
import { canMake, faultInGivens, type Choices } from './choices';

export type { Choices };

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
  const { size, level } = request;
  const levels = levelsFor(size, request);
  if (levels.includes(level)) return undefined;
  const fault = faultIn(size, request);
  if (fault !== undefined) return fault;
  const grid = `${size === 8 ? 'An' : 'A'} ${sizeName(size)}`;
  const why = levelsFor(size).includes(level) ? ' with these choices' : '';
  const instead = levels.length > 0 ? `It can be ${listOf(levels, 'or')}` : 'Ask for more givens';
  return `${grid} cannot be made ${level}${why}. ${instead}.`;
}

function faultIn(size: number, choices: Choices): string | undefined {
  const { operators, givens, largestCage } = choices;
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (!isWithin(size, MIN_SIZE, ENGINE_SIZE))
    return `The size must be ${MIN_SIZE} to ${ENGINE_SIZE}.`;
  if (operators?.length === 0) return 'Allow at least one operator.';
  if (!isWithin(givens ?? 0, 0, size * size)) {
    return `The ${sizeName(size)} grid has room for 0 to ${size * size} givens.`;
  }
  if (!isWithin(largestCage ?? 2, 2, ENGINE_SIZE)) {
    return `The largest cage must have 2 to ${ENGINE_SIZE} cells.`;
  }
  return faultInGivens(size, choices);
}
