import { OPERATIONS, operatorsOf, type Operator } from './operators';
import type { Cage, Clue } from './puzzle';
import { valueOf, type Digits, type Rules, type Value } from './rules';
import { listOf } from './words';

/** Whether a full cage's values reach its target. */
export function holds({ operator, target }: Clue, values: readonly Value[]): boolean {
  return operatorsOf(operator, values.length).some((each) => resultOf(each, values) === target);
}

/** The values that a grid's digits put in a cage. */
export function valuesIn({ cells }: Pick<Cage, 'cells'>, digits: Digits, rules: Rules): Value[] {
  return cells.map((cell) => valueOf(rules, digits[cell]));
}

/** What the values come to, or nothing if a division is not exact or is by 0. */
export function resultOf(operator: Operator, values: readonly Value[]): bigint | undefined {
  const { order, calculate } = OPERATIONS[operator];
  return calculate(order(values));
}

/** "6 ÷ 3 ÷ 2" */
export function calculationOf(operator: Operator, values: readonly Value[]): string {
  const { order, symbol } = OPERATIONS[operator];
  return order(values).join(` ${symbol} `);
}

/** Why the values miss the target: "6 × 3 × 3 is 54, not 36". */
export function workingOf({ operator, target }: Clue, values: readonly Value[]): string {
  if (operator === 'given') return `it must be ${target}, not ${values[0]}`;
  if (operator === 'hidden') {
    const signs = operatorsOf(operator, values.length).map((each) => OPERATIONS[each].symbol);
    return `${listOf(values)} do not make ${target} with ${listOf(signs, 'or')}`;
  }
  const result = resultOf(operator, values);
  const undefinedAs = values.includes(0 as Value) ? 'undefined' : 'a fraction';
  const outcome = result === undefined ? undefinedAs : String(result).replace('-', '−');
  return `${calculationOf(operator, values)} is ${outcome}, not ${target}`;
}
