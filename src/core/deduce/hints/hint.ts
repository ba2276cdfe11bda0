import type { Cell, Puzzle } from '../../puzzle/puzzle';
import type { Digits } from '../../puzzle/rules';
import { explainNext } from '../explain';
import type { CellDigit } from '../step';
import { nearestSolution, type PlayerProgress } from './nearestSolution';

export type Hint = CellDigit | { readonly failure: 'none' | 'unknown' | 'solved' };

/** The selected cell if it is empty or wrong; else the first wrong entry; else the next easy cell. */
export function findHint(puzzle: Puzzle, progress: PlayerProgress, selected?: Cell): Hint {
  const nearest = nearestSolution(puzzle, progress);
  if ('failure' in nearest) return nearest;
  const { solution } = nearest;
  const needsHint = (cell: Cell): boolean => progress.digits[cell] !== solution[cell];
  const preferred = selected === undefined ? progress.order : [selected, ...progress.order];
  if (!solution.some((_, cell) => needsHint(cell))) return { failure: 'solved' };
  const cell = preferred.find(needsHint) ?? easiestCell(puzzle, progress.digits);
  return { cell, digit: solution[cell] };
}

function easiestCell(puzzle: Puzzle, digits: Digits): Cell {
  const explanation = explainNext(
    puzzle,
    digits,
    digits.map(() => 0),
  );
  const next = explanation.kind === 'steps' ? explanation.steps.at(-1)?.place[0] : undefined;
  return next?.cell ?? digits.indexOf(0);
}
