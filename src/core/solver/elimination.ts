// Finds that the totals of lines and cages contradict each other, which search is slow to see.
import type { SearchBoard } from './searchBoard';
import type { Equation } from './equations';
import type { Measure } from './measure';

/** A prime whose square fits a word. Totals that disagree modulo any number disagree. */
const MODULUS = 32_749;

/** Gaussian elimination, with an unknown for each cell whose amount is still open. */
export function isConsistent(
  equations: readonly Equation[],
  { leastOf, mostOf }: Measure,
  board: SearchBoard,
): boolean {
  const { cellCount, state } = board;
  const pivots: number[][] = [];
  return equations.every(({ cells, total }) => {
    const row = Array<number>(cellCount + 1).fill(0);
    let rest = total;
    for (const cell of cells) {
      if (leastOf[state[cell]] === mostOf[state[cell]]) rest -= leastOf[state[cell]];
      else row[cell] = 1;
    }
    row[cellCount] = ((rest % MODULUS) + MODULUS) % MODULUS;
    for (let cell = 0; cell < cellCount; cell++) {
      if (row[cell] === 0) continue;
      const pivot = pivots[cell];
      if (!pivot) {
        pivots[cell] = row;
        return true;
      }
      const factor = MODULUS - row[cell];
      for (let at = cell; at <= cellCount; at++) {
        row[at] = (row[at] * pivot[cell] + pivot[at] * factor) % MODULUS;
      }
      board.work += cellCount >> 2;
    }
    return row[cellCount] === 0;
  });
}
