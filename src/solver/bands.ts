// A band is a run of neighbouring rows, or of columns. Its total is known, so taking away the cages
// that lie inside it leaves a total for the other cells.
import { allDigits } from '../puzzle/digitSet';
import type { Cage, Cell } from '../puzzle/puzzle';
import type { Board } from './board';
import { linesOf } from './lines';
import { allMeasures, totalOf } from './measure';
import { Total } from './propagators/total';

export function bandTotals(cages: readonly Cage[], board: Board): Total[] {
  const { size, state } = board;
  const { cells: lines, through } = linesOf(size);
  const found: { cells: Cell[]; open: number; make: () => Total }[] = [];
  for (const measure of allMeasures()) {
    const known = cages.flatMap((cage) => {
      const total = totalOf(cage, measure);
      const entered = cage.cells.reduce((set, cell) => set | through[cell], 0);
      return total === undefined ? [] : [{ cells: cage.cells, total, entered }];
    });
    if (known.length === 0) continue;
    for (const offset of [0, size]) {
      for (let from = offset; from < offset + size; from++) {
        for (let to = from + 1; to <= offset + size; to++) {
          const band = (1 << to) - (1 << from);
          const others = (((1 << size) - 1) << offset) & ~band;
          const inside = known.filter(({ entered }) => (entered & others) === 0);
          if (inside.length === 0) continue;
          const covered = new Set(inside.flatMap(({ cells }) => cells));
          const cells = lines
            .slice(from, to)
            .flat()
            .filter((cell) => !covered.has(cell));
          const total = inside.reduce(
            (rest, cage) => rest - cage.total,
            (to - from) * measure.totalOf[allDigits(size)],
          );
          const open = cells.filter(
            (cell) => measure.leastOf[state[cell]] !== measure.mostOf[state[cell]],
          ).length;
          if (open <= 8)
            found.push({ cells, open, make: () => new Total(cells, measure, total, size) });
        }
      }
    }
  }
  return found
    .sort((a, b) => a.open - b.open)
    .slice(0, 32)
    .map(({ make }) => make());
}
