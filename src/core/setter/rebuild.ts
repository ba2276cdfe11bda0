import { holds, valuesIn } from '../puzzle/arithmetic';
import { piecesOf } from '../puzzle/grid';
import type { Cage, Cell, Puzzle } from '../puzzle/puzzle';
import type { Digits, Rules } from '../puzzle/rules';
import { MEDIUM_BUDGET, type Budget } from './budget';
import type { CageChange, Repair } from './change';
import { cageKeptBy } from './clues';

/**
 * For a puzzle that no one clue mends: settles on a solution, relabels the cages that it breaks,
 * and splits cells off as givens until it is the only one.
 */
export function rebuild(puzzle: Puzzle, budget: Budget): Repair | undefined {
  const solution = keepingMostCages(puzzle, budget);
  const givens = solution && chooseGivens(puzzle, solution, budget);
  if (!givens) return undefined;
  return puzzle.cages
    .map((cage): CageChange => ({ cage, into: partsOf(cage, givens, solution, puzzle) }))
    .filter(({ cage, into }) => into[0] !== cage);
}

/** A filling that keeps each cage in turn unless the earlier ones forbid it. */
function keepingMostCages(puzzle: Puzzle, budget: Budget): Digits | undefined {
  let solution = budget.find(puzzle, { budget: MEDIUM_BUDGET }).solution;
  if (solution) return solution;
  let fewest = Infinity;
  // An early wrong cage excludes right ones after it, so the excluded cages go first in the next
  // round.
  for (let order = puzzle.cages, round = 0; round < 6 && fewest > 2; round++) {
    const kept: Cage[] = [];
    let latest: Digits | undefined;
    for (const cage of order) {
      const trial = { ...puzzle, cages: [...kept, cage] };
      const found =
        latest && isKept(cage, latest, puzzle)
          ? latest
          : budget.find(trial, { budget: MEDIUM_BUDGET / 10 }).solution;
      if (found) kept.push(cage);
      latest = found ?? latest;
    }
    latest ??= budget.find({ ...puzzle, cages: [] }).solution;
    const broken = order.filter((cage) => !kept.includes(cage));
    if (latest && broken.length < fewest) [solution, fewest] = [latest, broken.length];
    order = [...broken, ...kept];
  }
  return solution;
}

function chooseGivens(puzzle: Puzzle, solution: Digits, budget: Budget): Cell[] | undefined {
  /** The cells where another solution may differ; none when there is provably no other. */
  function openCellsWith(givens: readonly Cell[]): Cell[] {
    const cages = puzzle.cages.flatMap((cage) => partsOf(cage, givens, solution, puzzle));
    const answer = budget.solve({ ...puzzle, cages }, { budget: MEDIUM_BUDGET });
    if (answer.solutions === 'unique') return [];
    const cells = cages.flatMap(({ cells: joined }) => (joined.length > 1 ? joined : []));
    const differs = (cell: Cell): boolean =>
      answer.solution?.[cell] !== solution[cell] || answer.other?.[cell] !== solution[cell];
    return cells.filter(differs);
  }

  let givens: Cell[] = [];
  for (
    let openCells = openCellsWith(givens);
    openCells.length > 0;
    openCells = openCellsWith(givens)
  ) {
    if (budget.isSpent) return undefined;
    const last = openCells
      .slice(0, 8)
      .find((cell) => openCellsWith([...givens, cell]).length === 0);
    givens.push(last ?? openCells[0]);
  }
  for (const given of [...givens]) {
    const fewer = givens.filter((cell) => cell !== given);
    if (openCellsWith(fewer).length === 0) givens = fewer;
  }
  return givens;
}

/** The cage itself if the solution keeps it and it holds none of the givens. */
function partsOf(cage: Cage, givens: readonly Cell[], solution: Digits, rules: Rules): Cage[] {
  const split = cage.cells.filter((cell) => givens.includes(cell));
  if (split.length === 0 && isKept(cage, solution, rules)) return [cage];
  const rest = cage.cells.filter((cell) => !split.includes(cell));
  return [...piecesOf(rest, rules.size), ...split.map((cell) => [cell])]
    .sort((a, b) => a[0] - b[0])
    .map((cells) => cageKeptBy(solution, { ...cage, cells }, rules));
}

function isKept(cage: Cage, solution: Digits, rules: Rules): boolean {
  return holds(cage, valuesIn(cage, solution, rules));
}
