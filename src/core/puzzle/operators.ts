import type { Value } from './rules';

export const OPERATORS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operator = (typeof OPERATORS)[number];

/** What stands after a target: an operator, `hidden` for a `?`, or `given` for the nothing of one cell. */
export type Sign = Operator | 'hidden' | 'given';

interface Operation {
  /** As it is shown on screen and on paper. */
  readonly symbol: string;
  /** Every way of typing it. The first is the one that we write. */
  readonly spellings: string;
  /** As a screen reader says it after a target. */
  readonly spoken: string;
  /** "This cage adds." */
  readonly verb: string;
  /** The values in the order of their calculation. */
  readonly order: (values: readonly Value[]) => readonly Value[];
  /** What values in that order come to. Absent if a division is not exact, or is by 0. */
  readonly calculate: (terms: readonly Value[]) => bigint | undefined;
}

export const OPERATIONS: Readonly<Record<Operator, Operation>> = {
  add: {
    symbol: '+',
    spellings: '+',
    spoken: 'plus',
    verb: 'adds',
    order: (values) => values,
    calculate: sumOf,
  },
  subtract: {
    symbol: '−',
    // Node 20 decodes Windows-1252's en dash as U+0096.
    spellings: '-–−—‐‑\u0096',
    spoken: 'minus',
    verb: 'subtracts',
    // Only the largest can stand first, since a target is never negative.
    order: largestFirst,
    calculate: ([first, ...others]) => BigInt(first) - sumOf(others),
  },
  multiply: {
    symbol: '×',
    spellings: 'xX×*·',
    spoken: 'times',
    verb: 'multiplies',
    order: (values) => values,
    calculate: productOf,
  },
  divide: {
    symbol: '÷',
    spellings: '÷/:',
    spoken: 'divide',
    verb: 'divides',
    // A 0 can only stand first. Without one the largest does, since a target is whole.
    order: (values) => largestFirst(values).sort((a, b) => Number(b === 0) - Number(a === 0)),
    calculate([first, ...others]) {
      const divisor = productOf(others);
      return divisor !== 0n && BigInt(first) % divisor === 0n ? BigInt(first) / divisor : undefined;
    },
  },
};

/** The operators that a cage of this many cells may use. A given is a sum of one digit. */
export function operatorsOf(sign: Sign, cellCount: number): readonly Operator[] {
  if (sign === 'hidden') return cellCount === 2 ? OPERATORS : ['add', 'multiply'];
  return [sign === 'given' ? 'add' : sign];
}

/** What is shown after a target. A hidden sign shows as nothing. */
export function signOf(sign: Sign): string {
  return sign === 'given' || sign === 'hidden' ? '' : OPERATIONS[sign].symbol;
}

export function sumOf(values: readonly Value[]): bigint {
  return BigInt(values.reduce((sum: number, value) => sum + value, 0));
}

export function productOf(values: readonly Value[]): bigint {
  return values.reduce((product, value) => product * BigInt(value), 1n);
}

function largestFirst(values: readonly Value[]): Value[] {
  return values.toSorted((a, b) => b - a);
}
