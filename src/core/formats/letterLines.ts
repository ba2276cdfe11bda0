import type { Content } from '../language/content';
import { ANY_SIGN } from '../language/signs';
import { upTo } from '../puzzle/grid';
import { fieldsOf } from './foreign';
import { readWrittenClue, WRITTEN_CLUE, type WrittenClue } from './writtenCages';

/** A square of cage names, and the lines that it takes up. */
export interface LetterRows {
  readonly rows: readonly string[][];
  readonly from: number;
  readonly to: number;
}

interface NamedClue {
  readonly name: string;
  readonly clue: WrittenClue;
}

/** After a name, `:`, `=`, `)` and a full stop are punctuation. So is a dash, if a sign follows. */
const PUNCTUATION = String.raw`\s*(?:[:=,;)]\s*|\.\s+|[-–—]\s+(?=\d+\s*${ANY_SIGN}))?`;
/** A digit for a name must stand apart from its target. */
const NAMED_CLUE = new RegExp(
  String.raw`(\p{L}|\d(?!\d))${PUNCTUATION}(${WRITTEN_CLUE})(?:[\s,;]+|\.?$)`,
  'guy',
);
const ENDS_IN_SIGN = new RegExp(`${ANY_SIGN}$`);
/** Past the largest grid, so that a larger one is refused by name. */
const WIDEST = 30;

/** The clues on a line such as `a: 1-`, `A*16` or `a=5 b=1-`, if it holds nothing else. */
export function namedCluesIn({ text }: Content): NamedClue[] | undefined {
  const plain = text.replaceAll('"', '');
  const found = [...plain.matchAll(NAMED_CLUE)];
  if (found.length === 0 || found.map(([whole]) => whole).join('') !== plain) return undefined;
  return found.flatMap(([, name, written]) => {
    const clue = readWrittenClue(written);
    return clue ? [{ name, clue }] : [];
  });
}

/** The names in a row, spaced or not. A given above 9 needs the spaces. */
export function rowIn(line: Content): string[] | undefined {
  const fields = fieldsOf(line);
  const names = fields.length === 1 ? [...fields[0]] : fields;
  const isRow = names.every((name) => /^(\p{L}|\d\d?)$/u.test(name));
  return isRow && names.length >= 2 && names.length <= WIDEST ? names : undefined;
}

export function findGrids(contents: readonly Content[]): LetterRows[] {
  const rows = contents.map(rowIn);
  const grids: LetterRows[] = [];
  for (let from = 0; from < rows.length;) {
    const size = rows[from]?.length ?? 0;
    let end = from + 1;
    while (size > 0 && end < from + 2 * size && rows[end]?.length === size) end++;
    // A title such as "KenKen" or a clue such as "A12x" may be as wide as the rows beside it.
    const [best] = upTo(size > 0 ? Math.min(size, end - from - size + 1) : 0)
      .map((skip) => ({ from: from + skip, to: from + skip + size }))
      .map((at) => ({ ...at, rows: rows.slice(at.from, at.to).map((row) => row ?? []) }))
      .filter((grid) => isGrid(grid, contents))
      .sort((a, b) => countJoins(b) - countJoins(a));
    if (best) grids.push(best);
    from = best ? best.to : Math.min(end, from + Math.max(size, 1));
  }
  return grids;
}

/** Neither a run of clues, nor our own `12x 1 2`, nor a few words of one length. */
function isGrid(grid: LetterRows, contents: readonly Content[]): boolean {
  const names = grid.rows.flat();
  const letters = names.filter((name) => /[^\dxX]/.test(name));
  const clueLines = contents.slice(grid.from, grid.to).filter(namedCluesIn);
  const size = grid.rows.length;
  return (
    (letters.length * 3 >= names.length || hasNumberedCages(grid, contents)) &&
    clueLines.length * 2 <= size &&
    countJoins(grid) * 8 >= names.length
  );
}

/** Whether lines such as `1 12x` give clues to the grid's digits. No cage of ours ends in its sign. */
function hasNumberedCages({ rows }: LetterRows, contents: readonly Content[]): boolean {
  const names = new Set(rows.flat());
  const clued = contents.filter(
    (line) =>
      ENDS_IN_SIGN.test(line.text) && namedCluesIn(line)?.some(({ name }) => names.has(name)),
  );
  return clued.length >= 2;
}

/** How many pairs of neighbours have one name. */
function countJoins({ rows }: LetterRows): number {
  return rows
    .flatMap((row, y) => row.flatMap((name, x) => [name === row[x + 1], name === rows[y + 1]?.[x]]))
    .filter(Boolean).length;
}
