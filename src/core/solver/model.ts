// Chooses the propagators for a puzzle.
import type { Cage, Puzzle } from '../puzzle/puzzle';
import { bandTotals } from './bands';
import { GROUP_SIZE, Tier, type Board } from './searchBoard';
import { isConsistent } from './elimination';
import { exactEquations, parityEquations } from './equations';
import { Fillings, HUGE_TARGET, smallTarget } from './fillings';
import { linesOf } from './lines';
import { allMeasures, isProductOfDigits, totalOf } from './measure';
import { Line } from './propagators/allDifferent';
import { Pair } from './propagators/pair';
import { Parity } from './propagators/parity';
import { Probation } from './propagators/throttled';
import { TabledCage } from './propagators/tabledCage';
import { Together } from './propagators/group';
import { Total } from './propagators/total';
import { Triple } from './propagators/triple';

/** Which large cages get a table of their fillings, and whether it claims digits from lines. */
interface Tables {
  readonly cells: number;
  readonly steps: number;
  readonly claiming: boolean;
}

const QUICK_TABLES: Tables = { cells: 6, steps: 1500, claiming: false };

const fillings = new Fillings();
const linesBySize: Line[][] = [];

/** The model that is quickest to set up. False means that the puzzle has no solution. */
export function setUpQuickly(puzzle: Puzzle, board: Board): boolean {
  return setUp(puzzle, board, QUICK_TABLES);
}

/** Larger tables and implied totals, for a puzzle that has shown itself to be hard. */
export function setUpThoroughly(puzzle: Puzzle, board: Board, steps: number): boolean {
  for (const measure of allMeasures()) {
    if (!isConsistent(exactEquations(puzzle, measure), measure, board)) return false;
  }
  if (!setUp(puzzle, board, { cells: 9, steps, claiming: true })) return false;
  for (const measure of allMeasures()) {
    const equations = parityEquations(puzzle, measure);
    if (equations.length === 0) continue;
    board.add(new Probation(new Parity(equations, measure, board)), Tier.Costly);
  }
  for (const total of bandTotals(puzzle.cages, board, GROUP_SIZE)) {
    board.add(new Probation(total), Tier.Implied);
  }
  return board.propagate() === undefined;
}

function setUp({ size, cages }: Puzzle, board: Board, tables: Tables): boolean {
  board.clear(size);
  const lines = linesOf(size);
  const others: Cage[] = [];
  for (const cage of cages) {
    const { cells } = cage;
    const line = cells.length === 2 ? lines.through[cells[0]] & lines.through[cells[1]] : 0;
    if (line !== 0) board.add(new Pair(cage, lines.cells[31 - Math.clz32(line)]), Tier.Cheap);
    else if (cells.length === 3) board.add(new Triple(cage, board), Tier.Cheap);
    else if (cells.length > 1) others.push(cage);
    else if (!board.narrow(cells[0], cage.target <= size ? 1 << smallTarget(cage) : 0))
      return false;
  }
  linesBySize[size] ??= lines.cells.map((line) => new Line(line));
  for (const line of linesBySize[size]) board.add(line, Tier.Cheap);
  if (board.propagate()) return false;
  // By now the cells have fewer candidates, so the large cages have far fewer fillings.
  return others.every((cage) => addLargeCage(cage, board, tables) && !board.propagate());
}

function addLargeCage(cage: Cage, board: Board, tables: Tables): boolean {
  const { cells, operator } = cage;
  // The lead of a − or ÷ cage outweighs all its other digits, so it never has many fillings.
  const isListed =
    operator === 'subtract' || operator === 'divide'
      ? fillings.list(cage, board, HUGE_TARGET)
      : cells.length <= tables.cells && fillings.list(cage, board, tables.steps);
  if (isListed) {
    if (fillings.count === 0) return false;
    board.add(new TabledCage(cells, fillings, board, tables.claiming), Tier.Costly);
    return true;
  }
  if (operator === 'multiply' && !isProductOfDigits(cage.target)) return false;
  const totals = allMeasures().flatMap((measure) => {
    const total = totalOf(cage, measure);
    return total === undefined ? [] : new Total(cells, measure, total, board.size);
  });
  board.add(new Together(cells, totals), Tier.Costly);
  return true;
}
