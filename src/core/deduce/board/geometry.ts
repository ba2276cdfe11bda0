import { allLines, cellsOfLine, upTo, type Line, type LineSet } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';

export interface GridLine extends Line {
  /** Its place among the rows and then the columns. */
  readonly id: number;
  readonly cells: readonly Cell[];
}

/** Rows, or columns, that lie side by side. */
export interface Band {
  readonly lines: readonly GridLine[];
  readonly lineSet: LineSet;
  readonly cells: readonly Cell[];
  /** By cell, whether it lies in the band. */
  readonly holds: readonly boolean[];
}

export interface Geometry {
  readonly lines: readonly GridLine[];
  /** Narrowest first. */
  readonly bands: readonly Band[];
  /** By cell. */
  readonly rowAt: readonly GridLine[];
  readonly columnAt: readonly GridLine[];
}

/** People rarely add up more lines than this at once. */
const WIDEST_BAND = 3;

const bySize: Geometry[] = [];

export function geometryOf(size: number): Geometry {
  return (bySize[size] ??= makeGeometry(size));
}

export function hasLine(lines: LineSet, line: GridLine): boolean {
  return (lines & (1 << line.id)) !== 0;
}

export function lineSetOf(lines: readonly GridLine[]): LineSet {
  return lines.reduce((set, line) => set | (1 << line.id), 0);
}

function makeGeometry(size: number): Geometry {
  const lines = allLines(size).map((line, id) => ({ ...line, id, cells: cellsOfLine(line, size) }));
  const bands = upTo(Math.min(WIDEST_BAND, size - 1)).flatMap((extra) =>
    lines
      .filter((first) => first.index + extra < size)
      .map((first) => lines.slice(first.id, first.id + extra + 1))
      .map((band) => ({
        lines: band,
        lineSet: lineSetOf(band),
        cells: band.flatMap((line) => line.cells),
        holds: upTo(size * size).map((cell) => band.some((line) => line.cells.includes(cell))),
      })),
  );
  const rowAt = upTo(size * size).map((cell) => lines[Math.floor(cell / size)]);
  const columnAt = upTo(size * size).map((cell) => lines[size + (cell % size)]);
  return { lines, bands, rowAt, columnAt };
}
