import { allDigits, only } from '../puzzle/digitSet';
import { allCells } from '../puzzle/grid';
import { ascending, type Cell, type Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import type { Budget } from './budget';
import type { Ambiguity } from './verdict';

/** Takes one solution, and asks of each cell whether another can differ from it there. */
export function findAmbiguity(puzzle: Puzzle, budget: Budget): Ambiguity {
  const { solution, other } = budget.solve(puzzle);
  if (!solution) return { cells: [], complete: false };
  const cells = allCells(puzzle.size);
  const varying = new Set<Cell>();
  const compare = (another: Digits): void => {
    for (const cell of cells) if (another[cell] !== solution[cell]) varying.add(cell);
  };
  if (other) compare(other);

  const possible = cells.map(() => allDigits(puzzle.size));
  const undecided = budget.settle(cells, (cell, limit) => {
    if (varying.has(cell)) return true;
    const candidates = possible.with(cell, possible[cell] & ~only(solution[cell]));
    const found = budget.find(puzzle, { candidates, budget: limit });
    if (found.solution) compare(found.solution);
    // A cell that is the same in all solutions makes the later questions easier.
    if (found.outcome === 'none') possible[cell] = only(solution[cell]);
    return found.outcome !== 'unknown';
  });
  return { cells: ascending(varying), complete: undecided.every((cell) => varying.has(cell)) };
}
