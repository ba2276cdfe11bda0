// Chooses the propagators for a puzzle.
import type { Cage, Puzzle } from '../puzzle/puzzle';
import { bandTotals } from './bands';
import type { Board } from './board';
import { totalsAgree } from './elimination';
import { Fillings, HUGE_TARGET, smallTarget } from './fillings';
import { linesOf } from './lines';
import { allMeasures, isProductOfDigits, totalOf } from './measure';
import { Line } from './propagators/line';
import { SmallCage } from './propagators/smallCage';
import { TabledCage } from './propagators/tabledCage';
import { Total } from './propagators/total';

const fillings = new Fillings();
const linesBySize: Line[][] = [];

/** The model that is quickest to set up. False means that the puzzle has no solution. */
export function setUpQuickly(puzzle: Puzzle, board: Board): boolean {
  return setUp(puzzle, board, 6, 1500);
}

/** Larger tables and implied totals, for a puzzle that has shown itself to be hard. */
export function setUpThoroughly(puzzle: Puzzle, board: Board): boolean {
  if (!totalsAgree(puzzle.cages, board) || !setUp(puzzle, board, 9, 60_000)) return false;
  for (const total of bandTotals(puzzle.cages, board)) if (!board.isFull) board.add(total);
  return board.propagate() === undefined;
}

function setUp({ size, cages }: Puzzle, board: Board, cells: number, steps: number): boolean {
  board.clear(size);
  let hasLargeCages = false;
  for (const cage of cages) {
    if (cage.cells.length > 3) hasLargeCages = true;
    else if (cage.cells.length > 1) board.add(new SmallCage(cage, board));
    else if (!board.narrow(cage.cells[0], cage.target <= size ? 1 << smallTarget(cage) : 0))
      return false;
  }
  linesBySize[size] ??= linesOf(size).cells.map((line) => new Line(line));
  for (const line of linesBySize[size]) board.add(line);
  if (board.propagate()) return false;
  if (!hasLargeCages) return true;
  // By now the cells have fewer candidates, so the large cages have far fewer fillings.
  for (const cage of cages) {
    if (cage.cells.length <= 3) continue;
    if (!addLargeCage(cage, board, cage.cells.length <= cells ? steps : 0) || board.propagate())
      return false;
  }
  return true;
}

function addLargeCage(cage: Cage, board: Board, steps: number): boolean {
  // The lead of a − or ÷ cage outweighs all its other digits, so it never has many fillings.
  const hasLead = cage.operator === 'subtract' || cage.operator === 'divide';
  if (hasLead || steps > 0) {
    if (fillings.list(cage, board, hasLead ? HUGE_TARGET : steps)) {
      if (fillings.count > 0) board.add(new TabledCage(cage.cells, fillings, board));
      return fillings.count > 0;
    }
  }
  if (cage.operator === 'multiply' && !isProductOfDigits(cage.target)) return false;
  for (const measure of allMeasures()) {
    const total = totalOf(cage, measure);
    if (total !== undefined) board.add(new Total(cage.cells, measure, total, board.size));
  }
  return true;
}
