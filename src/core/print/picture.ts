import { allCells, columnOf, rowOf } from '../puzzle/grid';
import { type Cage, type Cell, type Puzzle } from '../puzzle/puzzle';
import { valueOf, type Digits, type Value } from '../puzzle/rules';
import { fitLabel } from './label';
import { signIn, STANDARD_NOTATION, type Notation } from './languages';
import { innerLinesPath, outlinePath, type Point } from './outline';

/** A puzzle as it looks on paper. Every length is in cell widths, and y runs down. */
export interface Picture {
  /** The top left corners of grey cells. */
  readonly shades: readonly Point[];
  readonly strokes: readonly PenStroke[];
  readonly texts: readonly Text[];
}

export interface PenStroke {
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
  readonly notation?: Notation;
  /** Written in the cells, for an answer or an example. */
  readonly digits?: Digits;
  readonly shaded?: readonly Cell[];
  /** For an answer that is too small to hold them. */
  readonly withoutClues?: boolean;
}

/** At a font size of 1, in Noto Sans. Helvetica, which an SVG asks for, is within 3% of it. */
const DIGIT_WIDTH = 0.572;
const SIGN_WIDTH = 0.584;
const DIGIT_HEIGHT = 0.714;

export function pictureOf(puzzle: Puzzle, look: Look): Picture {
  const { size, cages } = puzzle;
  const { cellPoints, notation = STANDARD_NOTATION, digits = [], shaded = [] } = look;
  const wall = Math.min(0.075, 3 / cellPoints);
  const walls = cages.map(({ cells }) => outlinePath(cells, size, { inset: 0, radius: 0 }));
  const hairline = Math.min(0.03, 0.6 / cellPoints);
  const strokes = [
    { path: innerLinesPath(allCells(size), size, 0), width: hairline, faint: true },
    { path: walls.join(''), width: wall, faint: false },
  ];
  const largest = digits.length > 0 ? 0.27 : 0.32;
  const fontSize = Math.min(largest, Math.max(0.24, 8.5 / cellPoints), 18 / cellPoints);
  const labels = (look.withoutClues ? [] : cages).flatMap((cage) => {
    // A dot or a colon is easily missed if it touches its target.
    const label = `${cage.target}${signIn(notation, cage.operator).replace(/[·:]/, '\u2009$&')}`;
    return labelTexts(label, cage, size, fontSize, wall / 2 + 0.06);
  });
  const values = digits.flatMap((digit, cell) =>
    digit === 0 ? [] : valueAt(valueOf(puzzle, digit), cell, size, look),
  );
  const shades = shaded.map((cell) => ({ x: columnOf(cell, size), y: rowOf(cell, size) }));
  return { shades, strokes, texts: [...labels, ...values] };
}

function labelTexts(
  label: string,
  { cells }: Cage,
  size: number,
  largest: number,
  margin: number,
): Text[] {
  const style = { fontSize: largest, smallestFontSize: 0.7 * largest, margin, widthOf };
  const { fontSize, lines } = fitLabel(label, cells, size, style);
  const [x, y] = [columnOf(cells[0], size) + margin, rowOf(cells[0], size) + margin];
  return lines.map((text, line) => ({
    text,
    x,
    y: y + fontSize * (0.75 + line),
    fontSize,
    bold: true,
  }));
}

function valueAt(value: Value, cell: number, size: number, { withoutClues }: Look): Text {
  // A digit stands low in its cell, clear of the clue.
  const [fontSize, middle] = withoutClues ? [0.64, 0.5] : [0.54, 0.61];
  return {
    text: String(value),
    x: columnOf(cell, size) + 0.5 - (fontSize * widthOf(String(value))) / 2,
    y: rowOf(cell, size) + middle + (DIGIT_HEIGHT * fontSize) / 2,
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
