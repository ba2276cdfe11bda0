import type { Content } from '../language/content';
import { excerpt } from '../language/diagnostic';
import type { Puzzle } from '../puzzle/puzzle';
import { sizeName } from '../puzzle/words';
import { cutBefore, rulesFor, sizeIn, Unreadable, type ForeignFormat } from './foreign';
import {
  assemble,
  readWrittenClue,
  refuseForgottenSigns,
  WRITTEN_CLUE,
  type WrittenCage,
} from './writtenCages';

/** The letter stops short of x, which is a sign. */
const CAGE = new RegExp(String.raw`^(${WRITTEN_CLUE})((?:[\s,;]+[a-w]\d{1,2})+)[\s,;]*$`, 'i');
const HAS_CELL = /\d.*\b[a-l]\d{1,2}\b/i;

/** The size, then a cage a line: its clue, and cells named as in a spreadsheet. */
export const A1: ForeignFormat = {
  name: 'a list of cages with cells like A1',
  find({ contents }) {
    const pieces = cutBefore(contents, (content) => sizeIn(content) !== undefined).filter(
      (lines) => lines.filter(({ text }) => CAGE.test(text)).length * 2 >= lines.length,
    );
    return pieces.map((lines) => ({
      line: lines[0].span.line,
      read: () => readA1(lines, pieces.length === 1 ? contents : lines),
    }));
  },
};

function readA1([head, ...lines]: readonly Content[], around: readonly Content[]): Puzzle {
  const rules = rulesFor(sizeIn(head) ?? 0, around);
  const cages = lines
    .filter(({ text }) => HAS_CELL.test(text))
    .map((at) => readCage(at, rules.size));
  refuseForgottenSigns(cages);
  return assemble(rules, cages);
}

function readCage(at: Content, size: number): WrittenCage {
  const [, written = '', names = ''] = CAGE.exec(at.text) ?? [];
  const clue = readWrittenClue(written);
  if (!clue)
    throw new Unreadable(`"${excerpt(at.text)}" is not a clue and its cells, as in 11+ A1 A2.`, at);
  const cells = [...names.matchAll(/([a-z])(\d+)/gi)].map(([name, letter, number]) => {
    const [column, row] = [parseInt(letter, 36) - 10, Number(number) - 1];
    if (column < size && row >= 0 && row < size) return row * size + column;
    throw new Unreadable(`A ${sizeName(size)} grid has no cell ${name}.`, at);
  });
  return { ...clue, cells, at };
}
