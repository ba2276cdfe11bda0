import { printClue } from '../language/print';
import { neighboursOf } from '../puzzle/grid';
import type { Level } from '../puzzle/level';
import { hasHiddenSigns, type Cell, type Puzzle } from '../puzzle/puzzle';
import { MEDIUM_BUDGET, type Budget } from './budget';
import { changed, type CageChange, type Repair } from './change';
import { suggestClues } from './suggest';

const MOST_ROUNDS = 3;
const WORK_PER_ROUND = 5_000_000;

/**
 * For a puzzle that no one clue mends: keeps every shape, and suggests new clues for the cages at
 * the faulty cells. Each round that fails takes in the cages beside them.
 */
export function reclue(
  puzzle: Puzzle,
  faulty: readonly Cell[],
  level: Level,
  budget: Budget,
): Repair | undefined {
  let cells = faulty;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const opened = puzzle.cages.filter((cage) => cage.cells.some((cell) => cells.includes(cell)));
    const cages = puzzle.cages.filter((cage) => !opened.includes(cage));
    const open = opened.map((cage) => cage.cells);
    const request = { level, seed: 'repair', hiddenOperators: hasHiddenSigns({ cages: opened }) };
    const found = suggestClues({ ...puzzle, cages, open }, request, WORK_PER_ROUND);
    if ('puzzle' in found) return withoutNeedless(puzzle, changesTo(puzzle, found.puzzle), budget);
    cells = open.flat().flatMap((cell) => [cell, ...neighboursOf(cell, puzzle.size)]);
  }
  return undefined;
}

function changesTo(puzzle: Puzzle, { cages }: Puzzle): CageChange[] {
  return puzzle.cages
    .map((cage, index) => ({ cage, into: [cages[index]] }))
    .filter(({ cage, into }) => printClue(cage) !== printClue(into[0]));
}

function withoutNeedless(puzzle: Puzzle, changes: Repair, budget: Budget): Repair {
  return changes.reduce((needed, change) => {
    const fewer = needed.filter((other) => other !== change);
    const { solutions } = budget.solve(changed(puzzle, fewer), { budget: MEDIUM_BUDGET });
    return solutions === 'unique' ? fewer : needed;
  }, changes);
}
