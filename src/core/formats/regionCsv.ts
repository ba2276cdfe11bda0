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
    const named = /# ?kenken/i.test(text) ? /^\p{L}*\d*\.\d/u : /^\p{L}+\d*\.\d/u;
    const hasClue = (row: Content): boolean => fieldsOf(row).some((field) => named.test(field));
    const rows = contents.filter(isRow);
    const found: ForeignPuzzle[] = [];
    if (rows.filter(hasClue).length < 2) return found;
    // Every grid has a clue in its first cell, and a title has none.
    const isFirst = (row: Content): boolean => named.test(fieldsOf(row)[0]);
    for (let from = 0; from < rows.length; from++) {
      if (!isFirst(rows[from])) continue;
      const width = fieldsOf(rows[from]).length;
      let to = from + width;
      // More rows of this width make it oblong, unless they start another puzzle.
      const startsNext = (index: number): boolean =>
        isFirst(rows[index]) &&
        (index + width <= rows.length || rows[index].span.line > rows[index - 1].span.line + 1);
      while (rows[to] && fieldsOf(rows[to]).length === width && !startsNext(to)) to++;
      const grid = rows.slice(from, to);
      found.push({ line: grid[0].span.line, read: () => readRegions(grid) });
      from = to - 1;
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
