import type { LineSet } from '../../puzzle/grid';
import type { Cage, Cell } from '../../puzzle/puzzle';
import { geometryOf, hasLine, lineSetOf, type GridLine } from '../board/geometry';

/** The cells that a cage has in one line. */
export interface Segment {
  readonly line: GridLine;
  /** Its place among the cage's segments. */
  readonly index: number;
  readonly cells: readonly Cell[];
}

/** How some cells lie across the lines. */
export interface Shape {
  readonly size: number;
  /** Its rows from the top, then its columns from the left. */
  readonly segments: readonly Segment[];
  /** The segments of two cells or more. */
  readonly runs: readonly Segment[];
  readonly lineSet: LineSet;
  /** For each of its cells, the index of the segment that holds it. */
  readonly rowSegments: readonly number[];
  readonly columnSegments: readonly number[];
  /** The same for all shapes that differ only in where they lie. */
  readonly pattern: string;
}

export interface ShapedCage extends Cage, Shape {}

const MOST_CACHED_SHAPES = 10_000;
const shapes = new Map<string, Shape>();

export function shapeCage({ operator, target, cells }: Cage, size: number): ShapedCage {
  const key = String.fromCharCode(size, ...cells);
  let shape = shapes.get(key);
  if (!shape) {
    if (shapes.size === MOST_CACHED_SHAPES) shapes.clear();
    shapes.set(key, (shape = shapeOf(cells, size)));
  }
  const { segments, runs, lineSet, rowSegments, columnSegments, pattern } = shape;
  return {
    operator,
    target,
    cells,
    size,
    segments,
    runs,
    lineSet,
    rowSegments,
    columnSegments,
    pattern,
  };
}

/** A bit for each of the cage's segments in these lines. It does not depend on where the cage lies. */
export function segmentsWithin({ segments }: Shape, lineSet: LineSet): number {
  let within = 0;
  for (const { line, index } of segments) if (hasLine(lineSet, line)) within |= 1 << index;
  return within;
}

function shapeOf(cells: readonly Cell[], size: number): Shape {
  const { lines, rowAt, columnAt } = geometryOf(size);
  const lineSet = lineSetOf(cells.flatMap((cell) => [rowAt[cell], columnAt[cell]]));
  const crossed = lines.filter((line) => lineSet & (1 << line.id));
  const segments = crossed.map((line, index) => ({
    line,
    index,
    cells: cells.filter((cell) => rowAt[cell] === line || columnAt[cell] === line),
  }));
  const rowSegments = cells.map((cell) => crossed.indexOf(rowAt[cell]));
  const columnSegments = cells.map((cell) => crossed.indexOf(columnAt[cell]));
  return {
    size,
    segments,
    runs: segments.filter((segment) => segment.cells.length > 1),
    lineSet,
    rowSegments,
    columnSegments,
    pattern: String.fromCharCode(size, ...rowSegments, ...columnSegments),
  };
}
