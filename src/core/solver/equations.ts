// What the lines and the cages say about totals, as equations over the cells' amounts.
import { allDigits } from '../puzzle/digitSet';
import type { Cage, Cell, Puzzle } from '../puzzle/puzzle';
import { smallTarget } from './digitValues';
import { linesOf } from '../puzzle/lines';
import { exponentOf, totalOf, type Measure } from './measure';

export interface Equation {
  readonly cells: readonly Cell[];
  readonly total: number;
}

export function exactEquations(puzzle: Puzzle, measure: Measure): Equation[] {
  return equationsBy(puzzle, measure, (cage) => totalOf(cage, measure));
}

/** These only say whether a total is odd or even, but − and ÷ cages have one too. */
export function parityEquations(puzzle: Puzzle, measure: Measure): Equation[] {
  return equationsBy(puzzle, measure, (cage) => totalOf(cage, measure) ?? parityOf(cage, measure));
}

/** None at all if no cage has one, since the lines alone say nothing new. */
function equationsBy(
  { size, cages }: Puzzle,
  measure: Measure,
  totalOfCage: (cage: Cage) => number | undefined,
): Equation[] {
  const known = cages.flatMap((cage): Equation[] => {
    const total = cage.cells.length > 1 ? totalOfCage(cage) : undefined;
    return total === undefined ? [] : [{ cells: cage.cells, total }];
  });
  if (known.length === 0) return [];
  const total = measure.totalOf[allDigits(size)];
  return [...known, ...linesOf(size).lines.map(({ cells }) => ({ cells, total }))];
}

/**
 * The digits of a − cage add up to twice the largest less the target, so their sum has the target's
 * parity. The same holds for each prime's exponent in a ÷ cage.
 */
function parityOf(cage: Cage, { quantity }: Measure): number | undefined {
  if (cage.operator === 'subtract' && quantity === 'values') return smallTarget(cage);
  if (cage.operator === 'divide' && typeof quantity === 'number' && cage.target > 0n) {
    return exponentOf(cage.target, quantity);
  }
  return undefined;
}
