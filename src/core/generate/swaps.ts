import { linesOf } from '../puzzle/lines';
import type { Cage, Cell } from '../puzzle/puzzle';
import { MAX_VALUE } from '../puzzle/rules';
import { holdsIn } from './clues';
import type { SeededRandom } from './seededRandom';
import type { Square } from './square';

/** A few cells of two parallel lines that can exchange digits and still leave a Latin square. */
export interface Swap {
  readonly cells: readonly Cell[];
  /** The square after the swap. */
  readonly swapped: Square;
}

/** A longer swap crosses so many cages that it nearly always breaks a clue. */
const MOST_PAIRS = 3;

/** Most second solutions differ from the first by one of these, which is cheap to test for. */
export function swapsIn(square: Square, size: number): Swap[] {
  const lines = linesOf(size).lines.map(({ cells }) => cells);
  const swaps: Swap[] = [];
  const positionOf = Array<number>(MAX_VALUE + 1).fill(0);
  lines.forEach((line, index) => {
    for (let position = 0; position < size; position++)
      positionOf[square[line[position]]] = position;
    for (let parallel = index + 1; parallel % size !== 0; parallel++) {
      const other = lines[parallel];
      for (let first = 0; first < size; first++) {
        // Follow the cycle: a digit that enters the line displaces the same digit elsewhere in it.
        // Each cycle is taken once, from its lowest position.
        let pairs = 1;
        let at = positionOf[square[other[first]]];
        for (; at > first && pairs < MOST_PAIRS; pairs++) at = positionOf[square[other[at]]];
        if (at !== first) continue;
        const cells: Cell[] = [];
        const swapped = square.slice();
        for (; pairs > 0; pairs--, at = positionOf[square[other[at]]]) {
          cells.push(line[at], other[at]);
          swapped[line[at]] = square[other[at]];
          swapped[other[at]] = square[line[at]];
        }
        swaps.push({ cells, swapped });
      }
    }
  });
  return swaps;
}

/** The shorter of two random swaps that move a cell's digit. */
export function randomSwapAt(cell: Cell, square: Square, size: number, random: SeededRandom): Swap {
  const { rowAt, columnAt } = linesOf(size);
  const draw = (): Swap => {
    const { cells } = (random.below(2) === 0 ? rowAt : columnAt)[cell];
    const other = cells[(cells.indexOf(cell) + 1 + random.below(size - 1)) % size];
    return swapBetween(cell, other, square, size);
  };
  const [one, other] = [draw(), draw()];
  return one.cells.length <= other.cells.length ? one : other;
}

/** The swap, of whatever length, that exchanges two cells of one line. */
function swapBetween(cell: Cell, other: Cell, square: Square, size: number): Swap {
  const { rowAt, columnAt } = linesOf(size);
  const line = (rowAt[cell] === rowAt[other] ? columnAt : rowAt)[cell].cells;
  const cells: Cell[] = [];
  const swapped = square.slice();
  let at = cell;
  do {
    const across = at + other - cell;
    cells.push(at, across);
    [swapped[at], swapped[across]] = [square[across], square[at]];
    at = line.find((next) => square[next] === square[across]) ?? cell;
  } while (at !== cell);
  return { cells, swapped };
}

/** Whether every cage still reaches its target after the swap. `cageAt` goes by cell. */
export function keepsEveryClue({ cells, swapped }: Swap, cageAt: readonly Cage[]): boolean {
  for (let at = 0; at < cells.length; at++) if (!holdsIn(cageAt[cells[at]], swapped)) return false;
  return true;
}
