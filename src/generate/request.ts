import { LEVELS, type Level } from '../puzzle/level';
import type { Operator } from '../puzzle/puzzle';

export interface Choices {
  /** All four by default. */
  readonly operators?: readonly Operator[];
  /** The exact number of one-cell cages. By default it suits the level. */
  readonly givens?: number;
  /** The most cells in a cage. By default at most six. */
  readonly largestCage?: number;
  /** Lets − and ÷ cages have more than two cells. */
  readonly manyCellSubtractDivide?: boolean;
}

export interface Request extends Choices {
  readonly size: number;
  readonly level: Level;
  readonly seed: string;
}

export function levelsFor(size: number, choices: Choices = {}): Level[] {
  if (choices.operators?.length === 0) return [];
  return LEVELS.slice(0, size < 4 ? 1 : 5);
}

export function whyNot(request: Request): string | undefined {
  return levelsFor(request.size).includes(request.level) ? undefined : 'No such puzzle.';
}
