import { upTo } from '../puzzle/grid';

export interface NamedDigits {
  readonly name: string;
  /** The digits for a size. A set that has one size of its own ignores it. */
  readonly at: (size: number) => readonly number[];
}

/** Enough for the largest grid. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

export const NAMED_DIGITS: readonly NamedDigits[] = [
  { name: 'From 0', at: upTo },
  { name: 'Odd', at: (size) => upTo(size).map((index) => 2 * index + 1) },
  { name: 'Primes', at: (size) => PRIMES.slice(0, size) },
  { name: 'Times tables', at: () => [6, 7, 8, 9] },
];

export function namedAs(digits: readonly number[]): NamedDigits | undefined {
  return NAMED_DIGITS.find(({ at }) => String(at(digits.length)) === String(digits));
}
