import type { Cage, Cell, Digits, Operator } from '../puzzle/puzzle';
import type { Dice } from './dice';
import type { Style } from './style';

/** The target that an operator gives some cells of the solution, if the style allows that cage. */
export function targetOf(
  operator: Operator,
  cells: readonly Cell[],
  solution: Digits,
  style: Style,
): number | undefined {
  let [sum, product, largest] = [0, 1, 0];
  for (const cell of cells) {
    sum += solution[cell];
    product *= solution[cell];
    largest = Math.max(largest, solution[cell]);
  }
  if (operator === 'add') return sum;
  if (operator === 'multiply') return product <= style.largestProduct ? product : undefined;
  if (cells.length > 2 && !style.manyCellSubtractDivide) return undefined;
  const target = operator === 'subtract' ? 2 * largest - sum : (largest * largest) / product;
  return Number.isInteger(target) && target >= 0 ? target : undefined;
}

export function canBeCage(cells: readonly Cell[], solution: Digits, style: Style): boolean {
  return (
    cells.length < style.cageSizes.length &&
    style.operators.some((operator) => targetOf(operator, cells, solution, style) !== undefined)
  );
}

/** Gives each group of cells a clue, favouring the operators that `others` have least of. */
export function dealClues(
  groups: readonly (readonly Cell[])[],
  others: readonly Cage[],
  solution: Digits,
  style: Style,
  dice: Dice,
): Cage[] {
  const used = { add: 0, subtract: 0, multiply: 0, divide: 0, given: 0 };
  for (const { operator } of others) used[operator]++;
  // Large cages have the least choice, so they choose first.
  return groups
    .toSorted((a, b) => b.length - a.length)
    .map((cells): Cage => {
      if (cells.length === 1)
        return { operator: 'given', target: BigInt(solution[cells[0]]), cells };
      const fitting = style.operators.filter(
        (operator) => targetOf(operator, cells, solution, style) !== undefined,
      );
      const most = Math.max(...fitting.map((operator) => used[operator]));
      const operator =
        fitting[
          dice.weighted(fitting.map((each) => 2 + (most - used[each]) * (most - used[each])))
        ];
      used[operator]++;
      return { operator, target: BigInt(targetOf(operator, cells, solution, style) ?? 0), cells };
    });
}
