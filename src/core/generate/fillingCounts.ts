import { operatorsOf, type Operator } from '../puzzle/operators';
import type { Cage } from '../puzzle/puzzle';
import type { Rules } from '../puzzle/rules';

const byValues = new WeakMap<Rules['values'], FillingCounts>();

/** About how many ways there are to fill all the cages, each taken by itself. */
export function countFillings(cages: readonly Cage[], { values }: Rules): number {
  let counts = byValues.get(values);
  if (!counts) byValues.set(values, (counts = new FillingCounts(values)));
  let product = 1;
  for (let at = 0; at < cages.length; at++) product *= counts.ofCage(cages[at]);
  return product;
}

/**
 * Counts by the clue and the number of cells alone, which is far cheaper than listing. It is exact
 * for a pair. In a larger cage it lets a digit repeat, so it counts too many.
 */
class FillingCounts {
  /** By operator, then number of cells, then target. */
  private readonly known: Record<Operator, Map<number, number>[]> = {
    add: [],
    subtract: [],
    multiply: [],
    divide: [],
  };

  constructor(private readonly values: readonly number[]) {}

  ofCage({ operator, target, cells }: Cage): number {
    const operators = operatorsOf(operator, cells.length);
    let ways = 0;
    for (let at = 0; at < operators.length; at++)
      ways += this.count(operators[at], cells.length, Number(target));
    return Math.max(1, ways);
  }

  private count(operator: Operator, cells: number, target: number): number {
    if (cells === 1) return Number(this.values.includes(target));
    const known = (this.known[operator][cells] ??= new Map<number, number>());
    let ways = known.get(target);
    if (ways === undefined) {
      ways = 0;
      for (const value of this.values) ways += this.countFrom(value, operator, cells - 1, target);
      known.set(target, ways);
    }
    return ways;
  }

  /** The ways in which one value stands first, before some others. */
  private countFrom(first: number, operator: Operator, others: number, target: number): number {
    const rest = (by: Operator, total: number): number =>
      total < 0 || !Number.isInteger(total) || (others === 1 && total === first)
        ? 0
        : this.count(by, others, total);
    const anyOthers = (this.values.length - 1) ** others;
    switch (operator) {
      case 'add':
        return rest('add', target - first);
      case 'multiply':
        return first === 0 && target === 0 ? anyOthers : rest('multiply', target / first);
      // In a − or ÷, the first may be in any cell.
      case 'subtract':
        return (others + 1) * rest('add', first - target);
      case 'divide':
        if (first === 0) return target === 0 ? (others + 1) * anyOthers : 0;
        return (others + 1) * rest('multiply', first / target);
    }
  }
}
