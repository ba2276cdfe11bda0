import { only } from '../puzzle/digitSet';
import { upTo } from '../puzzle/grid';
import { valuesOf, type Rules, type Value } from '../puzzle/rules';
import type { SeededRandom } from './seededRandom';

/** A Latin square of a puzzle's values, row by row. */
export type Square = readonly Value[];

/** Fills one row at a time. By Hall's theorem a next row always exists. */
export function randomSquare(rules: Rules, random: SeededRandom): Square {
  const columns = upTo(rules.size);
  const digits = columns.map((column) => column + 1);
  const inColumn = columns.map(() => 0);
  return columns.flatMap(() => {
    const row = columns.map(() => 0);
    const preferences = columns.map((column) =>
      random.shuffled(digits.filter((digit) => !(inColumn[column] & only(digit)))),
    );
    let visited = 0;
    // A column takes a digit that is free, or one whose holder can move to another.
    const assign = (column: number): boolean =>
      preferences[column].some((digit) => {
        if (visited & only(digit)) return false;
        visited |= only(digit);
        const holder = row.indexOf(digit);
        if (holder >= 0 && !assign(holder)) return false;
        row[column] = digit;
        return true;
      });
    for (const column of random.shuffled(columns)) {
      visited = 0;
      assign(column);
    }
    row.forEach((digit, column) => (inColumn[column] |= only(digit)));
    return valuesOf(rules, row);
  });
}
