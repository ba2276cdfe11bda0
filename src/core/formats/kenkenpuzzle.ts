import { contentsOf, linesOf, type Content } from '../language/content';
import type { Puzzle } from '../puzzle/puzzle';
import { cutBefore, fieldsOf, rulesFor, tableOf, Unreadable, type ForeignFormat } from './foreign';
import { jsonValuesIn } from './json';
import { shapesWithin } from './keen/walls';
import { assemble, withCluesInCells } from './writtenCages';

/** `{"` in base64, and what may follow it. */
const BASE64_OBJECT = /^[ \t"\uFEFF]*((?:eyJ|ewo|ew0)[A-Za-z\d+/]{40})/m;
const HAS_BLOCKS = /"data"\s*:\s*"[AT] *\\[rn]/;

/**
 * Blocks under the letters A (the solution, which is not read), T (targets), S (signs), and V and H
 * (walls). They come bare, as the `data` of a JSON object, or as that object in base64.
 */
export const KENKENPUZZLE: ForeignFormat = {
  name: 'a kenkenpuzzle.com puzzle',
  find({ text, contents }) {
    const json = fromBase64(text) ?? text;
    if (!HAS_BLOCKS.test(json))
      return puzzlesIn(contents).map((lines) => ({
        line: lines[0].span.line,
        read: () => readBlocks(lines),
      }));
    const objects = jsonValuesIn(json);
    return (objects.length > 0 ? objects : [undefined]).map((object) => ({
      line: 0,
      read: () => readObject(object),
    }));
  },
};

function fromBase64(text: string): string | undefined {
  const encoded = BASE64_OBJECT.exec(text)?.[1];
  // Each object on a line of its own has its own padding.
  const objects = text.slice(text.indexOf(encoded ?? '')).split(/[\r\n][ \t"]*(?=eyJpZCI6)/);
  return encoded && objects.map(decoded).join('\n');
}

/** One letter over is what a cut leaves, and the only thing that `atob` would refuse. */
function decoded(encoded: string): string {
  const letters = encoded.split('=', 1)[0].replace(/[^A-Za-z\d+/]/g, '');
  return atob(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
}

function readObject(object: unknown): Puzzle {
  const data = object instanceof Object && 'data' in object ? object.data : undefined;
  if (typeof data !== 'string') throw new Unreadable('Its JSON is damaged or cut off.');
  try {
    return readBlocks(contentsOf(linesOf(data)));
  } catch (error) {
    // The lines of `data` are not lines of the file.
    throw error instanceof Unreadable ? new Unreadable(error.message) : error;
  }
}

function headingOf(content: Content): string | undefined {
  return /^([ATSVH])[\s,;:]*$/.exec(content.text)?.[1];
}

function puzzlesIn(contents: readonly Content[]): Content[][] {
  return cutBefore(contents, (content) => headingOf(content) === 'T').filter((lines) =>
    lines.some((content) => headingOf(content) === 'S'),
  );
}

function readBlocks(contents: readonly Content[]): Puzzle {
  const blocks = cutBefore(contents, (content) => headingOf(content) !== undefined);
  function rowsUnder(letter: string): Content[] {
    const block = blocks.find(([heading]) => headingOf(heading) === letter);
    // Words under the last block are a note, or the next puzzle's title.
    const rows = block?.slice(1).filter(({ text }) => !/\p{L}{2}/u.test(text)) ?? [];
    if (rows.length > 0) return rows;
    throw new Unreadable(`It has no block under the letter ${letter}.`);
  }
  const targetRows = rowsUnder('T');
  const rules = rulesFor(fieldsOf(targetRows[0]).length);
  const { size } = rules;
  const fieldsUnder = (letter: string, of: string, width: number): string[] =>
    tableOf(rowsUnder(letter), { count: size, width, of: `${of} under ${letter}` }).flat();
  const [targets, signs] = [fieldsUnder('T', 'targets', size), fieldsUnder('S', 'signs', size)];
  const walls = ['V', 'H'].flatMap((letter) => fieldsUnder(letter, 'walls', size - 1));
  if (walls.some((wall) => wall !== '0' && wall !== '1'))
    throw new Unreadable('The blocks under V and H may hold only 0 and 1.');
  const clues = targets.map((target, cell) => {
    if (signs[cell] === '0') return target === '0' ? '' : target;
    return target + (signs[cell] === '1' ? '=' : signs[cell]);
  });
  const shapes = shapesWithin(
    walls.map((wall) => wall === '0'),
    size,
  );
  return assemble(rules, withCluesInCells(shapes, clues, targetRows));
}
