import { only } from '../puzzle/digitSet';
import { upTo } from '../puzzle/grid';
import type { Digit } from '../puzzle/puzzle';
import type { Dice } from './seededRandom';

/** A random Latin square, row by row. By Hall's theorem a next row always exists. */
export function randomSquare(size: number, dice: Dice): Digit[] {
  const columns = upTo(size);
  const digits = columns.map((column) => column + 1);
  const inColumn = columns.map(() => 0);
  return columns.flatMap(() => {
    const row = columns.map(() => 0);
    const wishes = columns.map((column) =>
      dice.shuffled(digits.filter((digit) => !(inColumn[column] & only(digit)))),
    );
    let asked = 0;
    // A column takes a digit that is free, or one whose holder can move to another.
    const seat = (column: number): boolean =>
      wishes[column].some((digit) => {
        if (asked & only(digit)) return false;
        asked |= only(digit);
        const holder = row.indexOf(digit);
        if (holder >= 0 && !seat(holder)) return false;
        row[column] = digit;
        return true;
      });
    for (const column of dice.shuffled(columns)) {
      asked = 0;
      seat(column);
    }
    row.forEach((digit, column) => (inColumn[column] |= only(digit)));
    return row;
  });
}
