// Chooses the propagators for a puzzle.
import type { Cage, Puzzle } from '../puzzle/puzzle';
import { bandTotals } from './bands';
import { GROUP_SIZE, Priority, type SearchBoard } from './searchBoard';
import { isConsistent } from './elimination';
import { exactEquations, parityEquations } from './equations';
import { Fillings, HUGE_TARGET, smallTarget } from './fillings';
import { linesOf } from './lines';
import { allMeasures, isProductOfDigits, totalOf } from './measure';
import { AllDifferent } from './propagators/allDifferent';
import { Pair } from './propagators/pair';
import { Parity } from './propagators/parity';
import { ThrottledPropagator } from './propagators/throttled';
import { TabledCage } from './propagators/tabledCage';
import { PropagatorGroup } from './propagators/group';
import { Total } from './propagators/total';
import { Triple } from './propagators/triple';

/** Which large cages get a table of their fillings, and whether it claims digits from lines. */
interface TableLimits {
  readonly cells: number;
  readonly steps: number;
  readonly claiming: boolean;
}

const QUICK_TABLES: TableLimits = { cells: 6, steps: 1500, claiming: false };

const fillings = new Fillings();
const linesBySize: AllDifferent[][] = [];

/** The model that is quickest to set up. False means that the puzzle has no solution. */
export function setUpQuickly(puzzle: Puzzle, board: SearchBoard): boolean {
  return setUp(puzzle, board, QUICK_TABLES);
}

/** Larger tables and implied totals, for a puzzle that has shown itself to be hard. */
export function setUpThoroughly(puzzle: Puzzle, board: SearchBoard, steps: number): boolean {
  for (const measure of allMeasures()) {
    if (!isConsistent(exactEquations(puzzle, measure), measure, board)) return false;
  }
  if (!setUp(puzzle, board, { cells: 9, steps, claiming: true })) return false;
  for (const measure of allMeasures()) {
    const equations = parityEquations(puzzle, measure);
    if (equations.length === 0) continue;
    board.add(new ThrottledPropagator(new Parity(equations, measure, board)), Priority.Costly);
  }
  for (const total of bandTotals(puzzle.cages, board, GROUP_SIZE)) {
    board.add(new ThrottledPropagator(total), Priority.Implied);
  }
  return board.propagate() === undefined;
}

function setUp({ size, cages }: Puzzle, board: SearchBoard, tables: TableLimits): boolean {
  board.clear(size);
  const lines = linesOf(size);
  const others: Cage[] = [];
  for (const cage of cages) {
    const { cells } = cage;
    const line = cells.length === 2 ? lines.through[cells[0]] & lines.through[cells[1]] : 0;
    if (line !== 0) board.add(new Pair(cage, lines.cells[31 - Math.clz32(line)]), Priority.Cheap);
    else if (cells.length === 3) board.add(new Triple(cage, board), Priority.Cheap);
    else if (cells.length > 1) others.push(cage);
    else if (!board.narrow(cells[0], cage.target <= size ? 1 << smallTarget(cage) : 0))
      return false;
  }
  linesBySize[size] ??= lines.cells.map((line) => new AllDifferent(line));
  for (const line of linesBySize[size]) board.add(line, Priority.Cheap);
  if (board.propagate()) return false;
  // By now the cells have fewer candidates, so the large cages have far fewer fillings.
  return others.every((cage) => addLargeCage(cage, board, tables) && !board.propagate());
}

function addLargeCage(cage: Cage, board: SearchBoard, tables: TableLimits): boolean {
  const { cells, operator } = cage;
  // In a − or ÷ cage the largest digit bounds the sum or product of the others, so there are never
  // many fillings.
  const isListed =
    operator === 'subtract' || operator === 'divide'
      ? fillings.list(cage, board, HUGE_TARGET)
      : cells.length <= tables.cells && fillings.list(cage, board, tables.steps);
  if (isListed) {
    if (fillings.count === 0) return false;
    board.add(new TabledCage(cells, fillings, board, tables.claiming), Priority.Costly);
    return true;
  }
  if (operator === 'multiply' && !isProductOfDigits(cage.target)) return false;
  const totals = allMeasures().flatMap((measure) => {
    const total = totalOf(cage, measure);
    return total === undefined ? [] : new Total(cells, measure, total, board.size);
  });
  board.add(new PropagatorGroup(cells, totals), Priority.Costly);
  return true;
}
