import { listOf } from './words';

export const MIN_SIZE = 2;
export const MAX_SIZE = 12;
export const MAX_VALUE = 99;

/**
 * A digit's place among the puzzle's digits, from 1; 0 stands for an empty cell. Search, marks and
 * saved games work on these.
 */
export type Digit = number;

/** One digit for each cell of the grid, or of a cage. */
export type Digits = readonly Digit[];

declare const isValue: unique symbol;
/** The number that a digit stands for. Arithmetic works on these, and the player sees these. */
export type Value = number & { readonly [isValue]: true };

/** What each row and each column holds. */
export interface Rules {
  readonly size: number;
  /** `size` different whole numbers from 0 to `MAX_VALUE`, in ascending order. */
  readonly values: readonly Value[];
}

export function makeRules(numbers: Iterable<number>): Rules {
  const values = [...numbers].sort((a, b) => a - b) as Value[];
  return { size: values.length, values };
}

/** The digits 1 to `size`. */
export function classicRules(size: number): Rules {
  return makeRules(Array.from({ length: size }, (_, index) => index + 1));
}

export function hasClassicDigits({ size, values }: Rules): boolean {
  return values[0] === 1 && values[size - 1] === size;
}

export function valueOf({ values }: Rules, digit: Digit): Value {
  return values[digit - 1];
}

export function valuesOf({ values }: Rules, digits: Digits): Value[] {
  return digits.map((digit) => values[digit - 1]);
}

/** The digit that stands for a number, or 0 if the puzzle has no such digit. */
export function digitOf({ values }: Rules, number: number | bigint): Digit {
  return values.indexOf(Number(number) as Value) + 1;
}

/** "1 to 6", or "2, 3, 5 and 7" where there are gaps. */
export function describeDigits({ size, values }: Rules): string {
  const [first, last] = [values[0], values[size - 1]];
  return last - first === size - 1 ? `${first} to ${last}` : listOf(values);
}
