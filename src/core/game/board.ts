import type { DigitSet } from '../puzzle/digitSet';
import type { Operator } from '../puzzle/operators';
import type { Cell } from '../puzzle/puzzle';
import type { Digit, Digits } from '../puzzle/rules';

/** What the player has written. */
export interface Board {
  readonly digits: Digits;
  /** A cell's marks stay beneath its digit, and show again when the digit is erased. */
  readonly marks: readonly DigitSet[];
  /** The marks that a digit in the same row or column has removed. They return when it goes. */
  readonly tidied: readonly DigitSet[];
  /** The digit sets of cages that the player has struck out, by name. */
  readonly struck: readonly string[];
  /** The signs pencilled into cages that hide theirs, by each cage's first cell. */
  readonly signs: Readonly<Partial<Record<Cell, Operator>>>;
}

/** The whole content of one cell. */
export type Entry = readonly [cell: Cell, digit: Digit, marks: DigitSet, tidied: DigitSet];

export function emptyBoard(size: number): Board {
  const nothing = Array<number>(size * size).fill(0);
  return { digits: nothing, marks: nothing, tidied: nothing, struck: [], signs: {} };
}

export function sizeOf(board: Board): number {
  return Math.sqrt(board.digits.length);
}

export function withEntries(board: Board, entries: readonly Entry[]): Board {
  const [digits, marks, tidied] = [[...board.digits], [...board.marks], [...board.tidied]];
  for (const [cell, ...content] of entries) [digits[cell], marks[cell], tidied[cell]] = content;
  return { ...board, digits, marks, tidied };
}

export function entriesOf({ digits, marks, tidied }: Board): Entry[] {
  return digits.map((digit, cell) => [cell, digit, marks[cell], tidied[cell]]);
}

/** The marks that the player sees: none in a cell that has a digit. */
export function visibleMarks({ digits, marks }: Board): DigitSet[] {
  return marks.map((marked, cell) => (digits[cell] === 0 ? marked : 0));
}

/** The cells that look different on the two boards. */
export function changedCells(from: Board, to: Board): Cell[] {
  const cells: Cell[] = [];
  to.digits.forEach((digit, cell) => {
    if (digit !== from.digits[cell] || (digit === 0 && to.marks[cell] !== from.marks[cell]))
      cells.push(cell);
  });
  return cells;
}

export function lookAlike(a: Board, b: Board): boolean {
  return changedCells(a, b).length === 0 && notesOf(a) === notesOf(b);
}

function notesOf({ struck, signs }: Board): string {
  return JSON.stringify([struck, signs]);
}

export function isBlank(board: Board): boolean {
  return lookAlike(board, emptyBoard(sizeOf(board)));
}

export function countFilled(board: Board): number {
  return board.digits.filter((digit) => digit !== 0).length;
}
