import type { DigitSet } from '../puzzle/digitSet';
import type { Cell, Digit, Digits } from '../puzzle/puzzle';

/** What the player has written. */
export interface Board {
  readonly digits: Digits;
  readonly marks: readonly DigitSet[];
}

/** The whole content of one cell. */
export type Entry = readonly [cell: Cell, digit: Digit, marks: DigitSet];

export function emptyBoard(size: number): Board {
  const nothing = Array<number>(size * size).fill(0);
  return { digits: nothing, marks: nothing };
}

export function withEntries(board: Board, entries: readonly Entry[]): Board {
  const digits = [...board.digits];
  const marks = [...board.marks];
  for (const [cell, digit, marked] of entries) {
    digits[cell] = digit;
    marks[cell] = marked;
  }
  return { digits, marks };
}

/** The entries that turn one board into another. */
export function entriesBetween(from: Board, to: Board): Entry[] {
  return to.digits
    .map((digit, cell): Entry => [cell, digit, to.marks[cell]])
    .filter(([cell, digit, marks]) => digit !== from.digits[cell] || marks !== from.marks[cell]);
}

export function countFilled(board: Board): number {
  return board.digits.filter((digit) => digit !== 0).length;
}
