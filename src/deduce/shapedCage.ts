import type { Cage, Cell } from '../puzzle/puzzle';
import { geometryOf, lineSetOf, type GridLine, type LineSet } from './lines';

/** The cells that a cage has in one line. */
export interface Segment {
  readonly line: GridLine;
  /** Its place among the cage's segments. */
  readonly index: number;
  readonly cells: readonly Cell[];
}

/** A cage, with how it lies across the lines. */
export interface ShapedCage extends Cage {
  readonly size: number;
  /** Its rows from the top, then its columns from the left. */
  readonly segments: readonly Segment[];
  /** The segments of two cells or more. */
  readonly runs: readonly Segment[];
  readonly lineSet: LineSet;
  /** For each of its cells, the index of the segment that holds it. */
  readonly rowSegments: readonly number[];
  readonly columnSegments: readonly number[];
}

export function shapeCage({ operator, target, cells }: Cage, size: number): ShapedCage {
  const { lines, rowAt, columnAt } = geometryOf(size);
  let lineSet = 0;
  for (const cell of cells) lineSet |= lineSetOf([rowAt[cell], columnAt[cell]]);
  const crossed = lines.filter((line) => lineSet & (1 << line.id));
  const segments = crossed.map((line, index) => ({
    line,
    index,
    cells: cells.filter((cell) => rowAt[cell] === line || columnAt[cell] === line),
  }));
  return {
    operator,
    target,
    cells,
    size,
    segments,
    runs: segments.filter((segment) => segment.cells.length > 1),
    lineSet,
    rowSegments: cells.map((cell) => crossed.indexOf(rowAt[cell])),
    columnSegments: cells.map((cell) => crossed.indexOf(columnAt[cell])),
  };
}
