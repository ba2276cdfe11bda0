import { piecesOf, upTo } from '../puzzle/grid';
import { MAX_SIZE, MIN_SIZE } from '../puzzle/puzzle';
import type { CageLine } from './draft';

/**
 * The size with the fewest wrong cells, so that a stray 37 in a 6×6 is one mistake and not a 7×7 with
 * twelve cells missing. It may be past the largest size, for the caller to refuse.
 */
export function inferSize(cageLines: readonly CageLine[]): number {
  const cages = cageLines.map(({ listed }) => [...new Set(listed.map(({ cell }) => cell))]);
  const used = new Set(cages.flat());
  if (cages.length === 1 && used.size === 1 && used.has(0) && cageLines[0].target === 1n) return 1;

  const nearest = Math.round(Math.sqrt(used.size));
  const oversized = [MAX_SIZE + 1, nearest, nearest + 1].filter((size) => size > MAX_SIZE);
  const sizes = [...upTo(MAX_SIZE + 1).slice(MIN_SIZE), ...oversized];
  const wrong = sizes.map((size) => countWrongCells(cages, size));
  return sizes[wrong.indexOf(Math.min(...wrong))];
}

function countWrongCells(cages: readonly number[][], size: number): number {
  const covered = new Set<number>();
  let strays = 0;
  for (const cells of cages) {
    const inside = cells.filter((cell) => cell >= 0 && cell < size * size);
    for (const cell of inside) covered.add(cell);
    strays += cells.length - (piecesOf(inside, size)[0]?.length ?? 0);
  }
  return strays + size * size - covered.size;
}
