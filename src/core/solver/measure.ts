// A product is four sums, one for the exponent of each prime, so no target is ever too large.
import { ENGINE_SIZE } from '../puzzle/classicOnly';
import { allDigits, lowestDigit, type DigitSet } from '../puzzle/digitSet';
import { upTo } from '../puzzle/grid';
import type { Clue } from '../puzzle/puzzle';
import type { Digit } from '../puzzle/rules';
import { smallTarget } from './fillings';

const PRIMES = [2, 3, 5, 7];
const SETS = allDigits(ENGINE_SIZE) + 1;

/**
 * Gives each digit an amount: its value, or its exponent of one prime. The tables are indexed by
 * digit set.
 */
export class Measure {
  readonly amounts: readonly number[];
  readonly totalOf = new Int8Array(SETS);
  readonly leastOf = new Int8Array(SETS);
  readonly mostOf = new Int8Array(SETS);
  /** A digit of the set with the least amount, and one with the most, each as a set. */
  readonly leastDigitOf = new Int16Array(SETS);
  readonly mostDigitOf = new Int16Array(SETS);
  private readonly byAmount: readonly DigitSet[];

  /** With no prime, a digit's amount is the digit itself. */
  constructor(readonly prime?: number) {
    const amountOf = (digit: Digit): number => (prime ? exponentOf(BigInt(digit), prime) : digit);
    this.amounts = upTo(ENGINE_SIZE + 1).map(amountOf);
    this.byAmount = upTo(ENGINE_SIZE + 1).map((limit) =>
      this.amounts.reduce((set, amount, digit) => (amount <= limit ? set | (1 << digit) : set), 0),
    );
    for (let set = 2; set < SETS; set += 2) {
      const amount = this.amounts[lowestDigit(set)];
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
    return limit < 0 ? 0 : this.byAmount[Math.min(limit, ENGINE_SIZE)];
  }
}

let measures: readonly Measure[] | undefined;

/** Made on first use, since ordinary puzzles need none. */
export function allMeasures(): readonly Measure[] {
  return (measures ??= [new Measure(), ...PRIMES.map((prime) => new Measure(prime))]);
}

/** What the digits of a + or × cage come to by a measure, if the clue says. */
export function totalOf(clue: Clue, { prime }: Measure): number | undefined {
  if (clue.operator === 'multiply') return prime && exponentOf(clue.target, prime);
  if (clue.operator === 'add' || clue.operator === 'given')
    return prime ? undefined : smallTarget(clue);
  return undefined;
}

export function isProductOfDigits(target: bigint): boolean {
  const powers = PRIMES.map((prime) => BigInt(prime) ** BigInt(exponentOf(target, prime)));
  return powers.reduce((product, power) => product * power) === target;
}

/** No grid holds a prime this often, so counting can stop here however long the target is. */
const MOST_EXPONENT = 100;

export function exponentOf(number: bigint, prime: number): number {
  const factor = BigInt(prime);
  let exponent = 0;
  for (
    let rest = number;
    rest > 0n && rest % factor === 0n && exponent < MOST_EXPONENT;
    rest /= factor
  ) {
    exponent++;
  }
  return exponent;
}
