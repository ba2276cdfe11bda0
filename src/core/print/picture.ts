import { allCells, columnOf, rowOf } from '../puzzle/grid';
import { labelOf, type Cage, type Puzzle } from '../puzzle/puzzle';
import { valueOf, type Digits, type Value } from '../puzzle/rules';
import { fitLabel } from './label';
import { innerLinesPath, outlinePath } from './outline';

/** A puzzle as it looks on paper. Every length is in cell widths, and y runs down. */
export interface Picture {
  readonly strokes: readonly Stroke[];
  readonly texts: readonly Text[];
}

export interface Stroke {
  readonly path: string;
  readonly width: number;
  readonly faint: boolean;
}

export interface Text {
  readonly text: string;
  /** The left end of the baseline. */
  readonly x: number;
  readonly y: number;
  readonly fontSize: number;
  readonly bold: boolean;
}

export interface Look {
  /** The width of a cell in points, which keeps small grids legible and large ones light. */
  readonly cellPoints: number;
  /** Draws these digits in place of the labels, for an answer key. */
  readonly solution?: Digits;
}

/** Helvetica's digits, at a font size of 1. Its signs are a little wider. */
const DIGIT_WIDTH = 0.556;
const SIGN_WIDTH = 0.584;

export function pictureOf(puzzle: Puzzle, { cellPoints, solution }: Look): Picture {
  const { size, cages } = puzzle;
  const wall = Math.min(0.075, 3 / cellPoints);
  const walls = cages.map(({ cells }) => outlinePath(cells, size, { inset: 0, radius: 0 }));
  const strokes = [
    { path: innerLinesPath(allCells(size), size, 0), width: 0.6 / cellPoints, faint: true },
    { path: walls.join(''), width: wall, faint: false },
  ];
  const fontSize = Math.min(0.32, Math.max(0.24, 8 / cellPoints), 18 / cellPoints);
  const texts = solution
    ? solution.map((digit, cell) => valueAt(valueOf(puzzle, digit), cell, size))
    : cages.flatMap((cage) => labelTexts(cage, size, fontSize, wall / 2 + 0.06));
  return { strokes, texts };
}

function labelTexts(cage: Cage, size: number, largest: number, margin: number): Text[] {
  const style = { fontSize: largest, smallestFontSize: 0.7 * largest, margin, widthOf };
  const { fontSize, lines } = fitLabel(labelOf(cage), cage.cells, size, style);
  const [x, y] = [columnOf(cage.cells[0], size) + margin, rowOf(cage.cells[0], size) + margin];
  return lines.map((text, line) => ({
    text,
    x,
    y: y + fontSize * (0.75 + line),
    fontSize,
    bold: true,
  }));
}

function valueAt(value: Value, cell: number, size: number): Text {
  const fontSize = 0.6;
  const x = columnOf(cell, size) + 0.5 - (fontSize * widthOf(String(value))) / 2;
  return {
    text: String(value),
    x,
    y: rowOf(cell, size) + 0.5 + 0.35 * fontSize,
    fontSize,
    bold: false,
  };
}

function widthOf(label: string): number {
  return [...label].reduce(
    (width, character) => width + (/\d/.test(character) ? DIGIT_WIDTH : SIGN_WIDTH),
    0,
  );
}
