import type { Content } from '../language/content';
import { excerpt } from '../language/diagnostic';
import { piecesOf } from '../puzzle/grid';
import type { Puzzle } from '../puzzle/puzzle';
import { sizeName } from '../puzzle/words';
import { rulesFor, sizeIn, Unreadable, type ForeignFormat } from './foreign';
import { findGrids, namedCluesIn, rowIn, type LetterRows } from './letterLines';
import {
  assemble,
  cellsByName,
  readWrittenClue,
  refuseForgottenSigns,
  type WrittenCage,
  type WrittenClue,
} from './writtenCages';

type Clues = Map<string, WrittenClue & { readonly at: Content }>;

/** N rows of a letter for each cell, and above or below them a clue for each letter. */
export const LETTER_GRID: ForeignFormat = {
  name: 'a letter grid',
  find({ contents }) {
    const grids = findGrids(contents);
    const firstClue = contents.findIndex(
      contents.some(hasLetterClue) ? hasLetterClue : isNumberedClue,
    );
    if (grids.length === 0) {
      const rows = contents.filter((line) => !namedCluesIn(line) && isLetterRow(line));
      if (rows.length < 2 || contents.filter(hasLetterClue).length === 0) return [];
      return [{ line: rows[0].span.line, read: () => refuseRagged(rows) }];
    }
    const hasBareClues = contents.some(({ text }) => /^\d+\s*\D$/.test(text));
    if (firstClue < 0 && !hasBareClues && grids[0].rows.length < 3) return [];
    const areCluesAbove = firstClue >= 0 && firstClue < grids[0].from;
    const cuts = grids.slice(1).map((grid, index) => (areCluesAbove ? grids[index].to : grid.from));
    return grids.map((grid, index) => ({
      line: contents[grid.from].span.line,
      read: () =>
        readLetterGrid(
          grid,
          contents.slice(cuts[index - 1] ?? 0, grid.from),
          contents.slice(grid.to, cuts[index]),
        ),
    }));
  },
};

/** An x could be the sign of our own `x 3`. */
function hasLetterClue(line: Content): boolean {
  return namedCluesIn(line)?.some(({ name }) => /[^\dxX]/.test(name)) ?? false;
}

function isNumberedClue(line: Content): boolean {
  return namedCluesIn(line)?.some(({ clue }) => clue.sign) ?? false;
}

function isLetterRow(line: Content): boolean {
  return rowIn(line)?.some((name) => /[^\dxX]/.test(name)) ?? false;
}

/** Rows of letters that make no square. */
function refuseRagged(lines: readonly Content[]): never {
  const widths = lines.map((line) => rowIn(line)?.length ?? 0);
  const share = (width: number): number => widths.filter((other) => other === width).length;
  const [usual] = widths.toSorted((a, b) => share(b) - share(a));
  // A title of one word may stand above the rows.
  const from = lines.length > usual && widths[0] !== usual ? 1 : 0;
  const odd = widths.findIndex((width, index) => index >= from && width !== usual);
  if (odd >= 0)
    throw new Unreadable(
      `This row has ${widths[odd]} cells, and others have ${usual}.`,
      lines[odd],
    );
  throw new Unreadable(
    `It has ${lines.length - from} rows of ${usual} cells, and a grid must be square.`,
  );
}

function readLetterGrid(
  { rows }: LetterRows,
  above: readonly Content[],
  below: readonly Content[],
): Puzzle {
  const rules = rulesFor(rows.length, [...above, ...below]);
  const heading = above.find((line) => sizeIn(line) !== undefined);
  if (heading && sizeIn(heading) !== rules.size && /x|×|size/i.test(heading.text))
    throw new Unreadable(`This states a size, but the grid is ${sizeName(rules.size)}.`, heading);
  const shapes = cellsByName(rows.flat());
  const clued = new Set(
    [...above, ...below].flatMap((line) => namedCluesIn(line) ?? []).map(({ name }) => name),
  );
  const isFree = (name: string): boolean =>
    clued.has(name) ? !shapes.has(name) : /^\d/.test(name);
  const extra = [
    ...above.slice(-1).filter((line) => continues(rows[0], line, isFree)),
    ...below.slice(0, 1).filter((line) => continues(rows[rows.length - 1], line, isFree)),
  ].at(0);
  if (extra) throw new Unreadable(`It has more rows than its ${rules.size} columns.`, extra);
  const others = [...above.filter((line) => line !== heading), ...below];
  const named = namedClues(others, shapes);
  const clues = named.size > 0 ? named : cluesInOrder(below, [...shapes.keys()]);
  const cages = [...shapes].flatMap(([name, cells]): WrittenCage[] => {
    const clue = clues.get(name);
    if (clue) return [{ ...clue, cells }];
    const attempt = others.find(
      (line) => !namedCluesIn(line) && new RegExp(`^${name}[^\\p{L}\\d]`, 'u').test(line.text),
    );
    if (attempt && (!/^\d/.test(name) || !/\p{L}{2}/u.test(attempt.text)))
      throw new Unreadable(`"${excerpt(attempt.text)}" is not a clue such as "a 12x".`, attempt);
    const isGiven = /^\d/.test(name) && piecesOf(cells, rules.size).length === cells.length;
    if (isGiven) return cells.map((cell) => ({ target: BigInt(name), cells: [cell] }));
    throw new Unreadable(`The cage ${name} has no clue. Add a line such as "${name} 12x".`);
  });
  refuseForgottenSigns(cages);
  return assemble(rules, cages);
}

/**
 * Whether a line beside the square is one more row, and not a title as wide as one. In a row, each
 * name joins its cage in the edge, or is free: a given, or a cage that the square lacks.
 */
function continues(
  edge: readonly string[],
  line: Content,
  isFree: (name: string) => boolean,
): boolean {
  const row = namedCluesIn(line) ? undefined : rowIn(line);
  if (row?.length !== edge.length) return false;
  const joined = row.filter((name, column) => name === edge[column]);
  return joined.length > 0 && row.every((name) => joined.includes(name) || isFree(name));
}

function namedClues(lines: readonly Content[], shapes: ReadonlyMap<string, unknown>): Clues {
  const clues: Clues = new Map();
  for (const at of lines)
    // The next puzzle's `6x6` would read as a clue for the digit 6.
    for (const { name, clue } of sizeIn(at) === undefined ? (namedCluesIn(at) ?? []) : []) {
      if (clues.has(name)) throw new Unreadable(`The cage ${name} has two clues.`, at);
      if (!shapes.has(name))
        throw new Unreadable(
          `The grid has no ${name} for this clue. Capitals and small letters are different cages.`,
          at,
        );
      clues.set(name, { ...clue, at });
    }
  return clues;
}

/** Clues without names, where the alphabet and the grid agree on whose each is. */
function cluesInOrder(lines: readonly Content[], names: readonly string[]): Clues {
  const clues = lines.flatMap((at) => {
    const clue = readWrittenClue(at.text);
    return clue ? [{ ...clue, at }] : [];
  });
  const isClear = clues.length === names.length && String(names) === String(names.toSorted());
  return new Map(isClear ? names.map((name, index) => [name, clues[index]]) : []);
}
