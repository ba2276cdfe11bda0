import { digitsIn, lowestDigit, only, type DigitSet } from '../../puzzle/digitSet';
import { upTo } from '../../puzzle/grid';
import { digitOf, MAX_VALUE, valuesOf, type Rules, type Value } from '../../puzzle/rules';

/** A puzzle's rules, with tables that spare the techniques their arithmetic. */
export interface RuleTables extends Rules {
  /** The same for equal rules. It is part of the key of whatever is cached about a clue. */
  readonly key: string;
  /** By number, the set of the digit that has that value. It is empty if no digit has. */
  readonly withValue: readonly DigitSet[];
  /** By set, its values in ascending order. Read it through `valuesInSet`, which fills it. */
  readonly bySet: (readonly Value[] | undefined)[];
  readonly add: LineOperation;
  /** Absent if a line's product is 0, which says nothing, or is too large to be exact in a double. */
  readonly multiply: LineOperation | undefined;
}

/** Adding or multiplying: the two ways in which whole lines come to a known number. */
export interface LineOperation {
  readonly operator: 'add' | 'multiply';
  /** What each set of digits comes to. */
  readonly ofSet: readonly number[];
  combine(a: number, b: number): number;
  /** Undoes `combine`. */
  takeAway(whole: number, known: number): number;
}

const ARITHMETIC = {
  add: {
    identity: 0,
    combine: (a: number, b: number) => a + b,
    takeAway: (a: number, b: number) => a - b,
  },
  multiply: {
    identity: 1,
    combine: (a: number, b: number) => a * b,
    takeAway: (a: number, b: number) => a / b,
  },
};

const MOST_CACHED_RULES = 16;
const byKey = new Map<string, RuleTables>();
let latest: { values: Rules['values']; tables: RuleTables } | undefined;

export function tablesOf({ size, values }: Rules): RuleTables {
  if (latest?.values === values) return latest.tables;
  const key = String.fromCharCode(size, ...values);
  let tables = byKey.get(key);
  if (!tables) {
    if (byKey.size === MOST_CACHED_RULES) byKey.clear();
    byKey.set(key, (tables = makeTables({ size, values }, key)));
  }
  latest = { values, tables };
  return tables;
}

/** In ascending order. */
export function valuesInSet(rules: RuleTables, set: DigitSet): readonly Value[] {
  return (rules.bySet[set] ??= valuesOf(rules, digitsIn(set)));
}

/** The set of the digit 0, which is empty in a puzzle that has none. */
export function zeroOf({ withValue }: RuleTables): DigitSet {
  return withValue[0];
}

function makeTables(rules: Rules, key: string): RuleTables {
  const lineProduct = rules.values.reduce((product: number, value) => product * value, 1);
  const hasUsefulProduct = lineProduct > 0 && Number.isSafeInteger(lineProduct);
  return {
    size: rules.size,
    values: rules.values,
    key,
    withValue: upTo(MAX_VALUE + 1).map((number) => only(digitOf(rules, number)) & ~only(0)),
    bySet: Array<undefined>(2 << rules.size).fill(undefined),
    add: makeOperation('add', rules),
    multiply: hasUsefulProduct ? makeOperation('multiply', rules) : undefined,
  };
}

function makeOperation(operator: LineOperation['operator'], rules: Rules): LineOperation {
  const { identity, combine, takeAway } = ARITHMETIC[operator];
  // Bit 0 stands for no digit.
  const byDigit = [identity, ...rules.values];
  const ofSet = [identity];
  for (let set = 1; set < 2 << rules.size; set++) {
    ofSet.push(combine(ofSet[set & (set - 1)], byDigit[lowestDigit(set)]));
  }
  return { operator, ofSet, combine, takeAway };
}
