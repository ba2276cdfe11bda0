import { allDigits, lowestDigit, only, type DigitSet } from '../puzzle/digitSet';
import type { Operator } from '../puzzle/operators';
import type { Clue } from '../puzzle/puzzle';
import { MAX_VALUE, type Rules } from '../puzzle/rules';

/** Targets are cut down to this, so that they fit a word. No sum reaches it, but a product may. */
export const HUGE_TARGET = 2 ** 29;

export function smallTarget({ target }: Clue): number {
  return Math.min(Number(target), HUGE_TARGET) | 0;
}

export function multiplies(operator: Operator): boolean {
  return operator === 'multiply' || operator === 'divide';
}

/** A puzzle's digits, with the tables that lead from a digit to its value and back. */
export class DigitValues {
  readonly all: DigitSet;
  /** The digit whose value is 0, as a set. It is empty in most puzzles. */
  readonly zero: DigitSet;
  readonly largest: number;
  readonly byDigit: Int32Array;
  /** The last entry is empty, and stands for every number out of range. */
  private readonly setByValue = new Int16Array(MAX_VALUE + 2);

  constructor(readonly rules: Rules) {
    this.byDigit = Int32Array.of(0, ...rules.values);
    rules.values.forEach((value, index) => (this.setByValue[value] = only(index + 1)));
    this.all = allDigits(rules.size);
    this.zero = this.setByValue[0];
    this.largest = this.byDigit[rules.size];
  }

  hasValues(values: Rules['values']): boolean {
    for (let at = 0; at < values.length; at++)
      if (values[at] !== this.byDigit[at + 1]) return false;
    return true;
  }

  /** The digit with this value as a set, which is empty if there is none. */
  withValue(value: number): DigitSet {
    return this.setByValue[Math.min(value >>> 0, MAX_VALUE + 1)];
  }

  /** The digits that a cage may hold at all. The target of a product or quotient must not be 0. */
  usableIn(operator: Operator, target: number): DigitSet {
    if (operator !== 'multiply') return operator === 'divide' ? this.all & ~this.zero : this.all;
    let divisors = 0;
    for (let rest = this.all & ~this.zero; rest !== 0; rest &= rest - 1) {
      if (target % this.byDigit[lowestDigit(rest)] === 0) divisors |= rest & -rest;
    }
    return divisors;
  }

  /**
   * The digits that finish a cage, given the sum or product of the other values and their largest.
   * A product cannot tell one 0 from two, so in a `0÷` cage the others must hold at most one.
   */
  lastDigits(operator: Operator, target: number, total: number, largest: number): DigitSet {
    switch (operator) {
      case 'add':
        return this.withValue(target - total);
      case 'subtract':
        return this.withValue(target + total) | this.withValue(2 * largest - total - target);
      case 'multiply':
        if (total === 0) return target === 0 ? this.all : 0;
        return this.withQuotient(target, total);
      case 'divide':
        if (target === 0) return total === 0 ? this.all & ~this.zero : this.zero;
        if (total === 0 || target > this.largest) return 0;
        return (
          this.withValue(target * total) | this.withQuotient(largest * largest, total * target)
        );
    }
  }

  private withQuotient(dividend: number, divisor: number): DigitSet {
    const whole = (dividend / divisor) | 0;
    return whole * divisor === dividend ? this.withValue(whole) : 0;
  }
}

/** The last digits met at each size. Their tables outlive a solve, and memory stays bounded. */
const bySize: (DigitValues | undefined)[] = [];

export function digitValuesOf({ size, values }: Rules): DigitValues {
  const known = bySize[size];
  if (known?.hasValues(values)) return known;
  return (bySize[size] = new DigitValues({ size, values }));
}
