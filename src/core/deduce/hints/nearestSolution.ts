import type { Cell, Puzzle } from '../../puzzle/puzzle';
import type { Digits } from '../../puzzle/rules';
import { findSolution } from '../../solver/solve';

/** A player's digits, with the filled cells in the order in which they were entered. */
export interface PlayerProgress {
  readonly digits: Digits;
  readonly order: readonly Cell[];
}

export type Nearest = { readonly solution: Digits } | { readonly failure: 'none' | 'unknown' };

/** A solution that keeps the player's digits; where none keeps all, earlier ones come first. */
export function nearestSolution(puzzle: Puzzle, { digits, order }: PlayerProgress): Nearest {
  const keepingAll = findSolution(puzzle, { entries: digits });
  if (keepingAll.solution) return { solution: keepingAll.solution };
  if (keepingAll.outcome === 'unknown') return { failure: 'unknown' };

  const any = findSolution(puzzle);
  if (!any.solution) return { failure: any.outcome === 'none' ? 'none' : 'unknown' };
  let solution = any.solution;
  const kept = digits.map(() => 0);
  for (const cell of order) {
    kept[cell] = digits[cell];
    if (solution[cell] === digits[cell]) continue;
    const attempt = findSolution(puzzle, { entries: kept });
    if (attempt.outcome === 'unknown') return { failure: 'unknown' };
    if (attempt.solution) solution = attempt.solution;
    else kept[cell] = 0;
  }
  return { solution };
}
