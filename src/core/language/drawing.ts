import { piecesOf } from '../puzzle/grid';
import { ascending, type Cell, type Clue } from '../puzzle/puzzle';
import { withImages, type Symmetry } from '../puzzle/symmetry';
import { readCageLine } from './cageLine';
import { START } from './diagnostic';
import type { Draft, PlacedCageLine } from './draft';
import { parse } from './parse';
import { printCage, printCells, printClue, printOpenCage, printSize } from './print';
import { above, below, rewrite, type Replacement } from './rewrite';
import { OPEN_CLUE } from './signs';

/** A setter's action on the grid. */
export interface Stroke {
  readonly cells: readonly Cell[];
  /** As typed. An empty one removes the cages at these cells. */
  readonly clue: string;
  /** The images of the cage are drawn too, with open clues, or are removed too. */
  readonly symmetry?: Symmetry;
}

/** The text after a setter's action. */
export function afterDrawing(draft: Draft, stroke: Stroke): string | { problem: string } {
  const { size } = draft;
  if (size === undefined) return { problem: 'There is no grid to draw on.' };
  if (stroke.clue === '') return removeCages(draft, stroke, size);
  const [cells, ...images] = cagesOf(stroke, size);
  const clue = readClue(stroke.clue, cells, size, hidesEverySign(draft));
  if (clue && 'problem' in clue) return clue;
  return images.reduce(
    (text, image) => {
      const drawn = parse(text);
      return drawn.cageLines.some((line) => sameCells(line, image)) ? text : drawCage(drawn, image);
    },
    drawCage(draft, cells, clue),
  );
}

/** The cage that a stroke draws, and then its images. */
export function cagesOf({ cells, symmetry }: Stroke, size: number): Cell[][] {
  return symmetry ? withImages(cells, symmetry, size) : [ascending(cells)];
}

/** The clue that a setter typed for these cells, or what is wrong with it. Absent if it is open. */
function readClue(
  typed: string,
  cells: readonly Cell[],
  size: number,
  isHiding: boolean,
): Clue | { problem: string } | undefined {
  if (piecesOf(cells, size).length !== 1)
    return { problem: 'The cells of a cage must join edge to edge.' };
  if (typed === OPEN_CLUE) return undefined;
  const { target, operator, listed } = readCageLine(typed.trim(), START);
  if (target === undefined || listed.length > 0)
    return { problem: 'Type the target first, then + − × or ÷.' };
  if (cells.length === 1 && operator)
    return { problem: 'One cell takes a digit with no sign. Select all the cells of the cage.' };
  if (cells.length === 1) return { target, operator: 'given' };
  if (operator || isHiding) return { target, operator: operator ?? 'hidden' };
  return { problem: 'A cage of several cells needs + − × or ÷, or ? to hide its sign.' };
}

/** Such a puzzle shows only targets, so a target is all that a person would type. */
function hidesEverySign({ cageLines }: Draft): boolean {
  const signs = cageLines.flatMap(({ operator }) => operator ?? []);
  return signs.length > 0 && signs.every((sign) => sign === 'hidden');
}

/** The text with these cells made one cage. Cages that held them keep their other cells. */
function drawCage(draft: Draft, drawn: readonly Cell[], clue?: Clue): string {
  const touched = linesAt(draft, drawn);
  const remainder = (line: PlacedCageLine): Cell[] =>
    line.cells.filter((cell) => !drawn.includes(cell));
  const reused = touched.find((line) => remainder(line).length === 0);
  const replacements = touched
    .filter((line) => line !== reused)
    .map((line) => withCells(line, remainder(line)));
  const text = clue ? printCage({ ...clue, cells: drawn }) : printOpenCage(drawn);
  if (!reused) replacements.push(insertion(draft, drawn[0], text));
  else if (sameCells(reused, drawn)) replacements.push(withClue(reused, clue));
  else replacements.push({ span: reused.span, text });
  return keepingSize(draft, rewrite(draft, replacements));
}

/** The text without the cages that hold these cells, nor their exact images. Their comments stay. */
function removeCages(draft: Draft, { cells, symmetry }: Stroke, size: number): string {
  const chosen = linesAt(draft, cells);
  const images = chosen.flatMap((line) => (symmetry ? withImages(line.cells, symmetry, size) : []));
  const removed = draft.cageLines.filter(
    (line) => chosen.includes(line) || images.some((image) => sameCells(line, image)),
  );
  const replacements = removed.map((line) => withCells(line, []));
  return keepingSize(draft, rewrite(draft, replacements));
}

/** Replaces a line's cells; with none left, the cage goes. */
export function withCells(line: PlacedCageLine, cells: readonly Cell[]): Replacement {
  if (cells.length === 0) return { span: line.span, text: '' };
  return { span: { ...line.span, start: line.clueSpan.end }, text: ` ${printCells(cells)}` };
}

/** Replaces a line's clue; with none, it is left open. */
export function withClue({ clueSpan, listed }: PlacedCageLine, clue?: Clue): Replacement {
  // `7+1,2` is read, but a clue with no sign would run into the cells.
  const gap = listed[0]?.span.start === clueSpan.end ? ' ' : '';
  return { span: clueSpan, text: (clue ? printClue(clue) : OPEN_CLUE) + gap };
}

/** A new line, where the standard order would have it. */
export function insertion(draft: Draft, firstCell: Cell, text: string): Replacement {
  const earlier = draft.cageLines.findLast(({ cells }) => cells[0] < firstCell);
  if (earlier) return below(draft, earlier.span.line, [text]);
  if (draft.cageLines.length > 0) return above(draft.cageLines[0].span.line, text);
  return below(
    draft,
    Math.max(
      0,
      draft.lines.findLastIndex((line) => line.trim() !== ''),
    ),
    [text],
  );
}

function linesAt(draft: Draft, cells: readonly Cell[]): PlacedCageLine[] {
  return draft.cageLines.filter(({ listed }) => listed.some(({ cell }) => cells.includes(cell)));
}

function sameCells({ listed, cells }: PlacedCageLine, drawn: readonly Cell[]): boolean {
  return listed.length === drawn.length && cells.join() === drawn.join();
}

/** With few cages left the size could be read as another, so then it is written down. */
function keepingSize({ size }: Draft, text: string): string {
  const read = parse(text);
  const isPlain = read.size === size && !read.possibleSizes;
  return size === undefined || isPlain ? text : `${printSize(size)}\n${text}`;
}
