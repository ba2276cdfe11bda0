// A product is several sums, one for the exponent of each prime, so no target is ever too large.
import { lowestDigit, only, type DigitSet } from '../puzzle/digitSet';
import { upTo } from '../puzzle/grid';
import type { Clue } from '../puzzle/puzzle';
import { MAX_VALUE } from '../puzzle/rules';
import { smallTarget, type DigitValues } from './digitValues';
import { MAX_CELLS } from './searchBoard';

/** What is added up: the values, the zeros, or the exponents of one prime. */
type Quantity = 'values' | 'zeros' | number;

/** Gives each digit an amount, from 0 to `MAX_VALUE`. The tables are indexed by digit set. */
export class Measure {
  readonly totalOf: Int16Array;
  readonly leastOf: Int8Array;
  readonly mostOf: Int8Array;
  /** A digit of the set with the least amount, and one with the most, each as a set. */
  readonly leastDigitOf: Int16Array;
  readonly mostDigitOf: Int16Array;
  /** The digits with an odd amount. */
  readonly oddDigits: DigitSet;
  private readonly byAmount: Int16Array;

  constructor(
    readonly quantity: Quantity,
    { rules, all }: DigitValues,
  ) {
    const amounts = rules.values.map((value) => amountOf(value, quantity));
    const digitsWith = (test: (amount: number) => boolean): DigitSet =>
      amounts.reduce((set, amount, index) => (test(amount) ? set | only(index + 1) : set), 0);
    this.oddDigits = digitsWith((amount) => amount % 2 === 1);
    this.byAmount = new Int16Array(MAX_VALUE + 1).fill(all);
    for (const limit of upTo(Math.max(...amounts))) {
      this.byAmount[limit] = digitsWith((amount) => amount <= limit);
    }
    this.totalOf = new Int16Array(all + 1);
    this.leastOf = new Int8Array(all + 1);
    this.mostOf = new Int8Array(all + 1);
    this.leastDigitOf = new Int16Array(all + 1);
    this.mostDigitOf = new Int16Array(all + 1);
    for (let set = 2; set <= all; set += 2) {
      const amount = amounts[lowestDigit(set) - 1];
      const rest = set & (set - 1);
      const isLeast = rest === 0 || amount < this.leastOf[rest];
      const isMost = rest === 0 || amount > this.mostOf[rest];
      this.totalOf[set] = this.totalOf[rest] + amount;
      this.leastOf[set] = isLeast ? amount : this.leastOf[rest];
      this.mostOf[set] = isMost ? amount : this.mostOf[rest];
      this.leastDigitOf[set] = isLeast ? set ^ rest : this.leastDigitOf[rest];
      this.mostDigitOf[set] = isMost ? set ^ rest : this.mostDigitOf[rest];
    }
  }

  /** The digits whose amounts are from `least` to `most`. */
  between(least: number, most: number): DigitSet {
    return this.atMost(most) & ~this.atMost(least - 1);
  }

  private atMost(limit: number): DigitSet {
    return limit < 0 ? 0 : this.byAmount[Math.min(limit, MAX_VALUE)];
  }
}

function amountOf(value: number, quantity: Quantity): number {
  if (quantity === 'values') return value;
  if (quantity === 'zeros') return Number(value === 0);
  return exponentOf(BigInt(value), quantity);
}

const measuresByDigits = new WeakMap<DigitValues, readonly Measure[]>();

/** Made on first use, since ordinary puzzles need none. */
export function measuresOf(digits: DigitValues): readonly Measure[] {
  let measures = measuresByDigits.get(digits);
  if (!measures) {
    const zeros = digits.zero === 0 ? [] : (['zeros'] as const);
    const quantities = ['values' as const, ...zeros, ...primesOf(digits)];
    measures = quantities.map((quantity) => new Measure(quantity, digits));
    measuresByDigits.set(digits, measures);
  }
  return measures;
}

/** The primes that divide some digit other than 0, in ascending order. */
function primesOf({ rules, largest }: DigitValues): number[] {
  const primes: number[] = [];
  for (let number = 2; number <= largest; number++) {
    // The factors of any other divisor have been met already.
    const isDivisor = rules.values.some((value) => value > 0 && value % number === 0);
    if (isDivisor && primes.every((prime) => number % prime !== 0)) primes.push(number);
  }
  return primes;
}

/** What a cage's digits come to by a measure, if the clue says. */
export function totalOf(clue: Clue, { quantity }: Measure): number | undefined {
  switch (clue.operator) {
    case 'given':
    case 'add':
      return quantity === 'values' ? smallTarget(clue) : undefined;
    case 'multiply':
      if (quantity === 'values' || clue.target === 0n) return undefined;
      return quantity === 'zeros' ? 0 : exponentOf(clue.target, quantity);
    case 'divide':
      return quantity === 'zeros' ? Number(clue.target === 0n) : undefined;
    case 'subtract':
    case 'hidden':
      return undefined;
  }
}

/** Whether a target has only the primes that the digits have. */
export function isProductOfDigits(target: bigint, digits: DigitValues): boolean {
  if (target === 0n) return digits.zero !== 0;
  let product = 1n;
  for (const { quantity } of measuresOf(digits)) {
    if (typeof quantity !== 'number') continue;
    product *= BigInt(quantity) ** BigInt(exponentOf(target, quantity));
  }
  return product === target;
}

/** No grid holds a prime this often, so counting can stop here however long the target is. */
const MOST_EXPONENT = MAX_CELLS * Math.ceil(Math.log2(MAX_VALUE));

/** How often a prime divides a number. For 0 it is 0. */
export function exponentOf(number: bigint, prime: number): number {
  const factor = BigInt(prime);
  let exponent = 0;
  for (let rest = number; rest > 0n && rest % factor === 0n; rest /= factor) {
    if (++exponent === MOST_EXPONENT) break;
  }
  return exponent;
}
