// Finds that the totals of lines and cages contradict each other, which search is slow to see.
import { allDigits, digitsIn } from '../puzzle/digitSet';
import { allCells } from '../puzzle/grid';
import type { Cage, Cell } from '../puzzle/puzzle';
import type { Board } from './board';
import { smallTarget } from './fillings';
import { linesOf } from './lines';
import { allMeasures, exponentOf, totalOf, type Measure } from './measure';

/** A prime whose square fits a word. Totals that disagree modulo any number disagree. */
const LARGE_PRIME = 32_749;

interface Equation {
  readonly cells: readonly Cell[];
  readonly total: number;
}

export function totalsAgree(cages: readonly Cage[], board: Board): boolean {
  return allMeasures().every((measure) =>
    [2, LARGE_PRIME].every((modulus) => {
      const known = cages.flatMap((cage): Equation[] => {
        const total =
          totalOf(cage, measure) ?? (modulus === 2 ? parityOf(cage, measure) : undefined);
        return total === undefined ? [] : [{ cells: cage.cells, total }];
      });
      const total = measure.totalOf[allDigits(board.size)];
      const lines = linesOf(board.size).cells.map((cells) => ({ cells, total }));
      return known.length === 0 || isConsistent([...known, ...lines], measure, modulus, board);
    }),
  );
}

/** The digits of a − cage come to twice its lead less the target, and likewise in a ÷ cage. */
function parityOf(cage: Cage, { prime }: Measure): number | undefined {
  if (cage.operator === 'subtract' && !prime) return smallTarget(cage);
  if (cage.operator === 'divide' && prime) return exponentOf(cage.target, prime);
  return undefined;
}

/** Gaussian elimination, with an unknown for each cell whose amount is still open. */
function isConsistent(
  equations: readonly Equation[],
  measure: Measure,
  modulus: number,
  board: Board,
): boolean {
  const { cellCount, state } = board;
  const amounts = allCells(board.size).map((cell) => {
    const [first, ...others] = digitsIn(state[cell]).map(
      (digit) => measure.amounts[digit] % modulus,
    );
    return others.every((amount) => amount === first) ? first : undefined;
  });
  const pivots: number[][] = [];
  return equations.every(({ cells, total }) => {
    const row = Array<number>(cellCount + 1).fill(0);
    for (const cell of cells) if (amounts[cell] === undefined) row[cell] = 1;
    const rest = cells.reduce((left, cell) => left - (amounts[cell] ?? 0), total);
    row[cellCount] = ((rest % modulus) + modulus) % modulus;
    for (let cell = 0; cell < cellCount; cell++) {
      if (row[cell] === 0) continue;
      const pivot = pivots[cell];
      if (!pivot) {
        pivots[cell] = row;
        return true;
      }
      const factor = modulus - row[cell];
      for (let at = cell; at <= cellCount; at++) {
        row[at] = (row[at] * pivot[cell] + pivot[at] * factor) % modulus;
      }
      board.work += cellCount >> 2;
    }
    return row[cellCount] === 0;
  });
}
