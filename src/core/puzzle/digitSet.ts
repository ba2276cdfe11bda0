import type { Digit } from './rules';

/** A set of digits: bit d is set when the digit d is in it. */
export type DigitSet = number;

export function only(digit: Digit): DigitSet {
  return 1 << digit;
}

export function allDigits(size: number): DigitSet {
  return (2 << size) - 2;
}

export function setOf(digits: Iterable<Digit>): DigitSet {
  let set = 0;
  for (const digit of digits) set |= only(digit);
  return set;
}

export function hasDigit(set: DigitSet, digit: Digit): boolean {
  return (set & only(digit)) !== 0;
}

export function lowestDigit(set: DigitSet): Digit {
  return 31 - Math.clz32(set & -set);
}

export function highestDigit(set: DigitSet): Digit {
  return 31 - Math.clz32(set);
}

export function countDigits(set: DigitSet): number {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** In ascending order. */
export function digitsIn(set: DigitSet): Digit[] {
  const digits: Digit[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}
