import { upTo, type LineSet } from '../../puzzle/grid';
import { lineSetOf, linesOf, type GridLine, type GridLines } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';

/** Rows, or columns, that lie side by side. */
export interface Band {
  /** Its place among the grid's bands. */
  readonly id: number;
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
  const { lines, through } = linesOf(size);
  const bands = upTo(Math.min(WIDEST_BAND, size - 1))
    .flatMap((extra) =>
      lines
        .filter((first) => first.index + extra < size)
        .map((first) => lines.slice(first.id, first.id + extra + 1)),
    )
    .map((band, id) => {
      const lineSet = lineSetOf(band);
      const cells = band.flatMap((line) => line.cells);
      const holds = through.map((crossed) => (crossed & lineSet) !== 0);
      return { id, lines: band, lineSet, cells, holds };
    });
  return { ...linesOf(size), bands };
}
