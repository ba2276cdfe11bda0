import { operatorsOf, type Operator } from '../puzzle/operators';
import type { Cage, Cell } from '../puzzle/puzzle';
import type { SeededRandom } from './seededRandom';
import type { Square } from './square';
import type { Style } from './style';

/** A cage that remembers which operator made its target, even if its sign is hidden. */
export interface WorkingCage extends Cage {
  readonly madeBy: Operator | 'given';
}

/** How many cages each operator made, and how many have a target of 0. */
export type ClueCounts = Record<WorkingCage['madeBy'] | 'zero', number>;

/** 0× and 0÷ say where a 0 is, and nothing of the other digits. */
const WEIGHT_OF_ZERO_TARGET = 0.25;

/**
 * What an operator makes of some cells of a square. It may be negative, a fraction or NaN. This is
 * the fast twin of the table of operators, and a test compares the two.
 */
export function resultIn(operator: Operator, cells: readonly Cell[], square: Square): number {
  let sum = 0;
  let product = 1;
  let largest = 0;
  let zeros = 0;
  for (let at = 0; at < cells.length; at++) {
    const value = square[cells[at]];
    sum += value;
    product *= value;
    if (value > largest) largest = value;
    if (value === 0) zeros++;
  }
  switch (operator) {
    case 'add':
      return sum;
    case 'subtract':
      return 2 * largest - sum;
    case 'multiply':
      return product;
    case 'divide':
      if (zeros > 0) return zeros === 1 ? 0 : NaN;
      return (largest * largest) / product;
  }
}

/** Whether a cage reaches its target in a square, by any operator that a player might try. */
export function holdsIn({ operator, target, cells }: Cage, square: Square): boolean {
  if (operator !== 'hidden' && operator !== 'given')
    return resultIn(operator, cells, square) === Number(target);
  const operators = operatorsOf(operator, cells.length);
  return operators.some((each) => resultIn(each, cells, square) === Number(target));
}

export function canBeCage(cells: readonly Cell[], solution: Square, style: Style): boolean {
  if (cells.length >= style.cageSizes.length) return false;
  const { operators } = style;
  for (let at = 0; at < operators.length; at++)
    if (suits(operators[at], cells, solution, style)) return true;
  return false;
}

/** Whether the style allows the cage that an operator makes of some cells. */
function suits(
  operator: Operator,
  cells: readonly Cell[],
  solution: Square,
  style: Style,
): boolean {
  if (operator === 'add') return true;
  if (operator === 'multiply') return resultIn(operator, cells, solution) <= style.largestProduct;
  if (cells.length > 2 && !style.manyCellSubtractDivide) return false;
  const target = resultIn(operator, cells, solution);
  return Number.isInteger(target) && target >= 0;
}

/**
 * For each of the style's operators, how likely it is to give two cells their clue. The weight of a
 * clue does not depend on which digits make it, or a player could guess them.
 */
export function weightsOfPair(cells: readonly Cell[], solution: Square, style: Style): number[] {
  const targets: number[] = [];
  return style.operators.map((operator) => {
    if (!suits(operator, cells, solution, style)) return 0;
    const target = resultIn(operator, cells, solution);
    // With its sign hidden, 6 × 1 and 6 ÷ 1 are one clue.
    if (style.hiddenOperators && targets.includes(target)) return 0;
    targets.push(target);
    return target === 0 ? WEIGHT_OF_ZERO_TARGET : style.pairWeights[operator];
  });
}

/** Gives each group of cells a clue, and counts it as used. */
export function assignClues(
  groups: readonly (readonly Cell[])[],
  used: ClueCounts,
  solution: Square,
  style: Style,
  random: SeededRandom,
): WorkingCage[] {
  // Large cages have the least choice, so they choose first.
  return groups
    .toSorted((a, b) => b.length - a.length)
    .map((cells) => {
      const cage = cells.length > 1 ? cageOf(cells, pickOperator(cells)) : givenAt(cells);
      addClue(used, cage);
      return cage;
    });

  function givenAt(cells: readonly Cell[]): WorkingCage {
    return { operator: 'given', target: BigInt(solution[cells[0]]), cells, madeBy: 'given' };
  }

  function cageOf(cells: readonly Cell[], madeBy: Operator): WorkingCage {
    // A hidden sign cannot stand for the − or ÷ of three cells or more, so those stay in view.
    const hides = style.hiddenOperators && operatorsOf('hidden', cells.length).includes(madeBy);
    const target = BigInt(resultIn(madeBy, cells, solution));
    return { operator: hides ? 'hidden' : madeBy, target, cells, madeBy };
  }

  function pickOperator(cells: readonly Cell[]): Operator {
    let fitting = style.operators.filter((operator) => suits(operator, cells, solution, style));
    if (used.zero >= style.mostZeroTargets) {
      const others = fitting.filter((operator) => resultIn(operator, cells, solution) > 0);
      if (others.length > 0) fitting = others;
    }
    if (cells.length === 2) {
      const weights = weightsOfPair(cells, solution, style);
      return fitting[
        random.weighted(fitting.map((each) => weights[style.operators.indexOf(each)]))
      ];
    }
    // Larger cages keep the balance, by favouring the operators used least.
    let most = 0;
    for (const operator of fitting) most = Math.max(most, used[operator]);
    return fitting[random.weighted(fitting.map((each) => 2 + (most - used[each]) ** 2))];
  }
}

/** The cage with nothing that would give its hidden sign away. */
export function plainCage({ operator, target, cells }: Cage): Cage {
  return { operator, target, cells };
}

export function countClues(cages: readonly WorkingCage[]): ClueCounts {
  const counts = { add: 0, subtract: 0, multiply: 0, divide: 0, given: 0, zero: 0 };
  cages.forEach((cage) => addClue(counts, cage));
  return counts;
}

/** Counts a cage's clue, or with a `step` of −1 takes it out of the count. */
export function addClue(counts: ClueCounts, { madeBy, target }: WorkingCage, step = 1): void {
  counts[madeBy] += step;
  if (madeBy !== 'given' && target === 0n) counts.zero += step;
}
