import { upTo } from '../puzzle/grid';
import { MAX_VALUE } from '../puzzle/rules';

export interface NamedDigits {
  readonly name: string;
  /** The digits for a size. A set that has one size of its own ignores it. */
  readonly at: (size: number) => readonly number[];
}

const PRIMES = upTo(MAX_VALUE + 1).filter(
  (number) => upTo(number + 1).filter((divisor) => number % divisor === 0).length === 2,
);

export const NAMED_DIGITS: readonly NamedDigits[] = [
  { name: 'From 0', at: upTo },
  { name: 'Odd', at: (size) => upTo(size).map((index) => 2 * index + 1) },
  { name: 'Primes', at: (size) => PRIMES.slice(0, size) },
  { name: 'Times tables', at: () => [6, 7, 8, 9] },
];

export function namedAs(digits: readonly number[]): NamedDigits | undefined {
  return NAMED_DIGITS.find(({ at }) => String(at(digits.length)) === String(digits));
}
