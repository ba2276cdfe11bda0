import type { Content } from '../language/content';
import type { Puzzle } from '../puzzle/puzzle';
import { fieldsOf, rulesFor, tableOf, type ForeignFormat, type ForeignPuzzle } from './foreign';
import { assemble, cellsByName, refuseForgottenSigns, withCluesInCells } from './writtenCages';

const FIELD = /^(\p{L}*\d*)(?:\.(.+))?$/u;

/** A `#kenken` line, then N rows of cage names. One cell of each cage has its clue: `r7.12*`. */
export const REGION_CSV: ForeignFormat = {
  name: 'a table of cage names',
  find({ text, contents }) {
    // Without the heading, only a letter tells `r1.5` from a mistyped number in our own format.
    const named = /^\W*#\s*kenken/im.test(text) ? /^\p{L}*\d*\.\d/u : /^\p{L}+\d*\.\d/u;
    const hasClue = (row: Content): boolean => fieldsOf(row).some((field) => named.test(field));
    const rows = contents.filter(isRow);
    const found: ForeignPuzzle[] = [];
    while (rows.filter(hasClue).length >= 2 || (found.length > 0 && rows.some(hasClue))) {
      // Every grid has a clue in its first cell, and a title has none.
      const first = rows.findIndex((row) => named.test(fieldsOf(row)[0]));
      if (first < 0) break;
      rows.splice(0, first);
      const grid = rows.splice(0, fieldsOf(rows[0]).length);
      // More rows of this width make it oblong, unless they start another puzzle.
      const width = fieldsOf(grid[0]).length;
      while (rows[0] && fieldsOf(rows[0]).length === width && !named.test(fieldsOf(rows[0])[0]))
        grid.push(...rows.splice(0, 1));
      found.push({ line: grid[0].span.line, read: () => readRegions(grid) });
    }
    return found;
  },
};

function isRow(row: Content): boolean {
  const fields = fieldsOf(row);
  return fields.length >= 2 && fields.every((field) => FIELD.test(field));
}

function readRegions(rows: readonly Content[]): Puzzle {
  const rules = rulesFor(fieldsOf(rows[0]).length);
  const fields = tableOf(rows, { count: rules.size, width: rules.size, of: 'cage names' })
    .flat()
    .map((field) => FIELD.exec(field) ?? []);
  const shapes = cellsByName(fields.map(([, name]) => name)).values();
  const clues = fields.map(([, , clue = '']) => clue);
  const cages = withCluesInCells(shapes, clues, rows);
  refuseForgottenSigns(cages);
  return assemble(rules, cages);
}
