import { isImpossible } from '../puzzle/combinations';
import { shareLine } from '../puzzle/grid';
import type { Cage, Puzzle } from '../puzzle/puzzle';
import { SMALL_BUDGET, type Budget } from './budget';
import type { Conflict } from './verdict';

/** For a puzzle with no solution: drops every cage without which the rest still cannot hold. */
export function findConflict(puzzle: Puzzle, budget: Budget): Conflict {
  const { size, cages } = puzzle;
  const impossible = cages.findIndex((cage) => isImpossible(cage, puzzle));
  if (impossible >= 0) return { cages: [impossible], complete: true };

  const essential = cages.filter(
    (cage) => budget.find(without(puzzle, cage), { budget: SMALL_BUDGET }).outcome === 'found',
  );
  // Every conflict includes the essential cages, so dropping distant cages first leaves a compact
  // one.
  const others = cages
    .filter((cage) => !essential.includes(cage))
    .map((cage) => ({ cage, closeness: closenessTo(cage, essential, size) }))
    .sort((a, b) => a.closeness - b.closeness)
    .map(({ cage }) => cage);
  let conflict = puzzle;
  const undecided = budget.settle(others, (cage, limit) => {
    const rest = without(conflict, cage);
    const { outcome } = budget.find(rest, { budget: limit });
    if (outcome === 'none') conflict = rest;
    return outcome !== 'unknown';
  });
  return {
    cages: conflict.cages.map((cage) => cages.indexOf(cage)),
    complete: undecided.length === 0,
  };
}

export function without(puzzle: Puzzle, cage: Cage): Puzzle {
  return { ...puzzle, cages: puzzle.cages.filter((other) => other !== cage) };
}

/** How many of the others' cells share a line with a cell of the cage, on average. */
function closenessTo(cage: Cage, others: readonly Cage[], size: number): number {
  const theirs = others.flatMap(({ cells }) => cells);
  const seen = cage.cells.flatMap((cell) => theirs.filter((other) => shareLine(cell, other, size)));
  return seen.length / cage.cells.length;
}
