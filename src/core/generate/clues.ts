import type { Operator } from '../puzzle/operators';
import type { Cage, Cell, Clue } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import type { SeededRandom } from './seededRandom';
import type { Style } from './style';

/** How many cages have each kind of clue. */
export type OperatorCounts = Record<Clue['operator'], number>;

/** What an operator makes of some cells of a square. It may be negative, or a fraction. */
export function resultOf(
  operator: Clue['operator'],
  cells: readonly Cell[],
  square: Digits,
): number {
  let sum = 0;
  let product = 1;
  let largest = 0;
  for (const cell of cells) {
    const digit = square[cell];
    sum += digit;
    product *= digit;
    if (digit > largest) largest = digit;
  }
  if (operator === 'multiply') return product;
  if (operator === 'subtract') return 2 * largest - sum;
  return operator === 'divide' ? (largest * largest) / product : sum;
}

export function canBeCage(cells: readonly Cell[], solution: Digits, style: Style): boolean {
  if (cells.length >= style.cageSizes.length) return false;
  for (const operator of style.operators) if (suits(operator, cells, solution, style)) return true;
  return false;
}

/** Whether the style allows the cage that an operator makes of some cells. */
function suits(
  operator: Operator,
  cells: readonly Cell[],
  solution: Digits,
  style: Style,
): boolean {
  if (operator === 'add') return true;
  if (operator === 'multiply') return resultOf(operator, cells, solution) <= style.largestProduct;
  if (cells.length > 2 && !style.manyCellSubtractDivide) return false;
  const target = resultOf(operator, cells, solution);
  return Number.isInteger(target) && target >= 0;
}

/** Gives each group of cells a clue, favouring the operators used least, and counts it as used. */
export function assignClues(
  groups: readonly (readonly Cell[])[],
  used: OperatorCounts,
  solution: Digits,
  style: Style,
  random: SeededRandom,
): Cage[] {
  // Large cages have the least choice, so they choose first.
  return groups
    .toSorted((a, b) => b.length - a.length)
    .map((cells): Cage => {
      const operator = cells.length > 1 ? pickOperator(cells) : 'given';
      used[operator]++;
      return { operator, target: BigInt(resultOf(operator, cells, solution)), cells };
    });

  function pickOperator(cells: readonly Cell[]): Operator {
    const fitting = style.operators.filter((operator) => suits(operator, cells, solution, style));
    let most = 0;
    for (const operator of fitting) most = Math.max(most, used[operator]);
    // Few cages can divide, so those that can are needed for it.
    const weights = fitting.map(
      (each) => (2 + (most - used[each]) ** 2) * (each === 'divide' ? 4 : 1),
    );
    return fitting[random.weighted(weights)];
  }
}

export function countOperators(cages: readonly Cage[]): OperatorCounts {
  const counts = { add: 0, subtract: 0, multiply: 0, divide: 0, given: 0, hidden: 0 };
  for (const { operator } of cages) counts[operator]++;
  return counts;
}
