// Chooses the propagators for a puzzle.
import { cellsOfLast, linesOf } from '../puzzle/lines';
import { operatorsOf } from '../puzzle/operators';
import type { Cage, Puzzle } from '../puzzle/puzzle';
import { bandTotals } from './bands';
import { cageTotals } from './cageTotals';
import { digitValuesOf, smallTarget, type DigitValues } from './digitValues';
import { isConsistent } from './elimination';
import { exactEquations, parityEquations } from './equations';
import { Fillings, isListable } from './fillings';
import { isProductOfDigits, measuresOf } from './measure';
import { AllDifferent } from './propagators/allDifferent';
import { Pair } from './propagators/pair';
import { Parity } from './propagators/parity';
import { TabledCage } from './propagators/tabledCage';
import { ThrottledPropagator } from './propagators/throttled';
import { Triple } from './propagators/triple';
import { Priority, type SearchBoard } from './searchBoard';

/** Which large cages get a table of their fillings, and whether it claims digits from lines. */
interface TableLimits {
  readonly cells: number;
  readonly steps: number;
  readonly claiming: boolean;
}

const QUICK_TABLES: TableLimits = { cells: 6, steps: 1500, claiming: false };
/**
 * In a − or ÷ cage the largest digit bounds the others, so there are seldom many fillings, and such
 * a cage may always take this many steps.
 */
const BOUNDED_CAGE_STEPS = 64_000;
/** The steps spent on showing that an operator cannot be a hidden sign. */
const SIGN_STEPS = 300;

const fillings = new Fillings();
const linesBySize: AllDifferent[][] = [];

/** The model that is quickest to set up. False means that the puzzle has no solution. */
export function setUpQuickly(puzzle: Puzzle, board: SearchBoard): boolean {
  return setUp(puzzle, board, QUICK_TABLES);
}

/** Larger tables and implied totals, for a puzzle that has shown itself to be hard. */
export function setUpThoroughly(asWritten: Puzzle, board: SearchBoard, steps: number): boolean {
  const digits = digitValuesOf(asWritten);
  const measures = measuresOf(digits);
  const cages = asWritten.cages.map((cage) => withSignIfKnown(cage, digits, board));
  const puzzle = { ...asWritten, cages };
  for (const measure of measures) {
    if (!isConsistent(exactEquations(puzzle, measure), measure, board)) return false;
  }
  if (!setUp(puzzle, board, { cells: 9, steps, claiming: true })) return false;
  // These are implied, so those of the largest primes can go if room is short. `Nogoods` needs one.
  for (const measure of measures.slice(0, board.roomAt(Priority.Costly) - 1)) {
    const equations = parityEquations(puzzle, measure);
    if (equations.length === 0) continue;
    board.add(new ThrottledPropagator(new Parity(equations, measure, board)), Priority.Costly);
  }
  for (const total of bandTotals(cages, measures, board, board.roomAt(Priority.Implied))) {
    board.add(new ThrottledPropagator(total), Priority.Implied);
  }
  return board.propagate() === undefined;
}

/** A hidden sign that can only be one operator gives totals, as a shown one does. */
function withSignIfKnown(cage: Cage, digits: DigitValues, board: SearchBoard): Cage {
  if (cage.operator !== 'hidden') return cage;
  const possible = operatorsOf(cage.operator, cage.cells.length)
    .filter((operator) => operator !== 'multiply' || isProductOfDigits(cage.target, digits))
    .map((operator) => ({ ...cage, operator }))
    .filter((shown) => !fillings.list(shown, digits, board, SIGN_STEPS) || fillings.count > 0);
  return possible.length === 1 ? possible[0] : cage;
}

function setUp(puzzle: Puzzle, board: SearchBoard, tables: TableLimits): boolean {
  const { size, cages } = puzzle;
  const digits = digitValuesOf(puzzle);
  board.clear(size);
  const { lines, through } = linesOf(size);
  const others: Cage[] = [];
  for (const cage of cages) {
    const { cells } = cage;
    const line = cells.length === 2 ? through[cells[0]] & through[cells[1]] : 0;
    if (line !== 0) {
      board.add(new Pair(cage, digits, cellsOfLast(line, size)), Priority.Cheap);
    } else if (cells.length === 3 && isListable(cage)) {
      board.add(new Triple(cage, digits, board), Priority.Cheap);
    } else if (cells.length > 1) others.push(cage);
    else if (!board.narrow(cells[0], digits.withValue(smallTarget(cage)))) return false;
  }
  linesBySize[size] ??= lines.map(({ cells }) => new AllDifferent(cells));
  for (const line of linesBySize[size]) board.add(line, Priority.Cheap);
  if (board.propagate()) return false;
  // By now the cells have fewer candidates, so the large cages have far fewer fillings.
  return others.every((cage) => addLargeCage(cage, digits, board, tables) && !board.propagate());
}

function addLargeCage(
  cage: Cage,
  digits: DigitValues,
  board: SearchBoard,
  tables: TableLimits,
): boolean {
  const { cells, operator } = cage;
  const isListed =
    operator === 'subtract' || operator === 'divide'
      ? fillings.list(cage, digits, board, BOUNDED_CAGE_STEPS)
      : cells.length <= tables.cells && fillings.list(cage, digits, board, tables.steps);
  if (isListed && fillings.count === 0) return false;
  const propagator = isListed
    ? new TabledCage(cells, fillings, board, tables.claiming)
    : cageTotals(cage, digits, board);
  if (propagator) board.add(propagator, Priority.Costly);
  return propagator !== undefined;
}
