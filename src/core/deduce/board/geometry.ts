import { upTo, type LineSet } from '../../puzzle/grid';
import { lineSetOf, linesOf, type GridLine, type GridLines } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';

/** Rows, or columns, that lie side by side. */
export interface Band {
  readonly lines: readonly GridLine[];
  readonly lineSet: LineSet;
  readonly cells: readonly Cell[];
  /** By cell, whether it lies in the band. */
  readonly holds: readonly boolean[];
}

export interface Geometry extends GridLines {
  /** Narrowest first. */
  readonly bands: readonly Band[];
}

/** People rarely add up more lines than this at once. */
const WIDEST_BAND = 3;

const bySize: Geometry[] = [];

export function geometryOf(size: number): Geometry {
  return (bySize[size] ??= makeGeometry(size));
}

function makeGeometry(size: number): Geometry {
  const { lines } = linesOf(size);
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
  return { ...linesOf(size), bands };
}
