import type { Content } from '../language/content';
import type { Puzzle } from '../puzzle/puzzle';
import { cutBefore, fieldsOf, rulesFor, tableOf, type ForeignFormat } from './foreign';
import { assemble, cellsByName, withCluesInCells } from './writtenCages';

const NO_CLUE = /^[.\-–]$/;

/** `N N`, then N rows of clues, then N rows of cage numbers. */
export const JANKO: ForeignFormat = {
  name: 'a janko.at puzzle',
  find: ({ contents }) =>
    cutBefore(contents, (_, index) => startsPuzzle(contents, index)).map((lines) => ({
      line: lines[0].span.line,
      read: () => readJanko(lines),
    })),
};

function startsPuzzle(contents: readonly Content[], index: number): boolean {
  const [height, width, ...more] = fieldsOf(contents[index]);
  if (!/^\d\d?$/.test(height) || width !== height || more.length > 0) return false;
  const rows = contents.slice(index + 1, index + 1 + Number(height)).map(fieldsOf);
  const whole = rows.filter((row) => row.length === Number(width));
  // A dash in second place is also how our own `1 - 2 3` begins.
  const isGap = (field: string, place: number): boolean =>
    NO_CLUE.test(field) && (place !== 1 || field === '.');
  return whole.length * 2 > Number(height) && whole.some((row) => row.some(isGap));
}

function readJanko([head, ...rows]: readonly Content[]): Puzzle {
  const rules = rulesFor(Number(fieldsOf(head)[0]));
  const { size } = rules;
  const shape = { count: size, width: size };
  const clueRows = rows.slice(0, size);
  const clues = tableOf(clueRows, { ...shape, of: 'clues' })
    .flat()
    .map((field) => (NO_CLUE.test(field) ? '' : field));
  const names = tableOf(rows.slice(size, 2 * size), { ...shape, of: 'cage numbers' }).flat();
  return assemble(rules, withCluesInCells(cellsByName(names).values(), clues, clueRows));
}
