import type { Content } from '../language/content';
import { digitListIn, readDigits } from '../language/digits';
import type { Puzzle } from '../puzzle/puzzle';
import { classicRules, MAX_SIZE, MIN_SIZE, type Rules } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';

/** Another program's way of writing puzzles. */
export interface ForeignFormat {
  /** Ends the sentence "This is …". */
  readonly name: string;
  /** The puzzles in the text, or none if the text is not in this format. */
  find(source: Source): ForeignPuzzle[];
}

export interface Source {
  readonly text: string;
  /** The lines that hold anything, less their comments. */
  readonly contents: readonly Content[];
}

export interface ForeignPuzzle {
  /** The line where it starts. */
  readonly line: number;
  /** Throws `Unreadable`. */
  read(): Puzzle;
}

/** A fault in a text whose format is known. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly at?: Content,
  ) {
    super(message);
  }
}

/** A line's fields, however a person or a spreadsheet has parted them. */
export function fieldsOf({ text }: Content): string[] {
  return text.split(/[\s,;|"]+/).filter(Boolean);
}

/** The size on a line such as `6`, `6x6` or `Size: 6`. */
export function sizeIn({ text }: Content): number | undefined {
  const size = /^(?:size\s*[:=]?\s*)?(\d{1,2})(?:\s*[x×]\s*\1)?[\s,;]*$/i.exec(text)?.[1];
  return size === undefined ? undefined : Number(size);
}

/** The digits 1 to `size`, unless one of the lines lists others as our own format does. */
export function rulesFor(size: number, contents: readonly Content[] = []): Rules {
  if (size < MIN_SIZE || size > MAX_SIZE)
    throw new Unreadable(
      `This grid is ${sizeName(size)}. Grids are ${sizeName(MIN_SIZE)} to ${sizeName(MAX_SIZE)}.`,
    );
  const at = contents.find(({ text }) => digitListIn(text) !== undefined);
  const rules = at ? readDigits(digitListIn(at.text) ?? '') : classicRules(size);
  if ('problem' in rules) throw new Unreadable(rules.problem, at);
  if (rules.size === size) return rules;
  throw new Unreadable(`This lists ${rules.size} digits, but the grid is ${sizeName(size)}.`, at);
}

/** Cuts the lines before each that starts a puzzle. What stands above the first is dropped. */
export function cutBefore(
  contents: readonly Content[],
  isStart: (content: Content, index: number) => boolean,
): Content[][] {
  const starts = contents.flatMap((content, index) => (isStart(content, index) ? [index] : []));
  return starts.map((start, index) => contents.slice(start, starts[index + 1]));
}

/** The fields of `count` rows, which must each have `width` of them. */
export function tableOf(
  rows: readonly Content[],
  { count, width, of }: { count: number; width: number; of: string },
): string[][] {
  const table = rows.map(fieldsOf);
  const odd = table.findIndex((fields) => fields.length !== width);
  if (odd >= 0)
    throw new Unreadable(
      `A row of ${of} needs ${width} entries, and this one has ${table[odd].length}.`,
      rows[odd],
    );
  if (rows.length === count) return table;
  throw new Unreadable(
    `There should be ${count} rows of ${of}, and there are ${rows.length}.`,
    rows.at(-1),
  );
}
