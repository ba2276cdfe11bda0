// A band is a run of neighbouring rows, or of columns. Its total is known, so taking away the cages
// that lie inside it leaves a total for its other cells. Taking it away from the cages that cover it
// leaves a total for the cells that stick out.
import { allDigits } from '../puzzle/digitSet';
import { allCells, type LineSet } from '../puzzle/grid';
import type { Cage, Cell } from '../puzzle/puzzle';
import type { SearchBoard } from './searchBoard';
import { linesOf } from '../puzzle/lines';
import { totalOf, type Measure } from './measure';
import { Total } from './propagators/total';

/** Cells whose amounts are still open, and what they must come to. */
interface OpenTotal {
  readonly cells: readonly Cell[];
  readonly measure: Measure;
  readonly total: number;
}

/** Returns the totals with the fewest open cells, because those remove the most candidates. */
export function bandTotals(
  cages: readonly Cage[],
  measures: readonly Measure[],
  board: SearchBoard,
  count: number,
): Total[] {
  const openTotals = measures
    .flatMap((measure) => openTotalsBy(measure, cages, board))
    .filter(({ cells, total }) => cells.length > 0 || total !== 0)
    .sort((a, b) => a.cells.length - b.cells.length);
  const totals = new Map<string, Total>();
  for (const { cells, measure, total } of openTotals) {
    if (totals.size === count) break;
    const key = [measure.quantity, total, ...cells].join();
    if (!totals.has(key)) totals.set(key, new Total(cells, measure, total, board.size));
  }
  return [...totals.values()];
}

function openTotalsBy(measure: Measure, cages: readonly Cage[], board: SearchBoard): OpenTotal[] {
  const { size, state } = board;
  const { through } = linesOf(size);
  const cells = allCells(size);
  /** The lines that each cell's cage enters, or none if the cage's total is not known. */
  const entered = cells.map((): LineSet => 0);
  const known: { lines: LineSet; total: number }[] = [];
  for (const cage of cages) {
    const total = totalOf(cage, measure);
    if (total === undefined || cage.cells.length === 1) continue;
    const lines = cage.cells.reduce((set, cell) => set | through[cell], 0);
    for (const cell of cage.cells) entered[cell] = lines;
    known.push({ lines, total });
  }

  const openTotals: OpenTotal[] = [];
  const isOpen = (cell: Cell): boolean =>
    measure.leastOf[state[cell]] !== measure.mostOf[state[cell]];
  const amountIn = (group: readonly Cell[]): number =>
    group.reduce((sum, cell) => (isOpen(cell) ? sum : sum + measure.leastOf[state[cell]]), 0);
  const totalOfCages = (counts: (lines: LineSet) => boolean): number =>
    known.reduce((sum, { lines, total }) => (counts(lines) ? sum + total : sum), 0);
  const keep = (group: readonly Cell[], total: number): void => {
    openTotals.push({ cells: group.filter(isOpen), measure, total: total - amountIn(group) });
  };

  for (const { band, beyond, width } of known.length > 0 ? bandsOf(size) : []) {
    const whole = width * measure.totalOf[allDigits(size)];
    const isWithin = (lines: LineSet): boolean => lines !== 0 && (lines & beyond) === 0;
    const meets = (lines: LineSet): boolean => (lines & band) !== 0;
    const left = cells.filter((cell) => meets(through[cell]) && !isWithin(entered[cell]));
    board.work += 100;
    if (left.length < width * size) keep(left, whole - totalOfCages(isWithin));
    const uncovered = left.filter((cell) => entered[cell] === 0);
    if (uncovered.some(isOpen)) continue;
    const out = cells.filter((cell) => !meets(through[cell]) && meets(entered[cell]));
    keep(out, totalOfCages(meets) + amountIn(uncovered) - whole);
  }
  return openTotals;
}

/** Each band's lines, and the other lines of the same kind. */
function bandsOf(size: number): { band: LineSet; beyond: LineSet; width: number }[] {
  const bands = [];
  for (const first of [0, size]) {
    const all = ((1 << size) - 1) << first;
    for (let width = 1; width <= size; width++) {
      for (let from = first; from + width <= first + size; from++) {
        const band = ((1 << width) - 1) << from;
        bands.push({ band, beyond: all & ~band, width });
      }
    }
  }
  return bands;
}
