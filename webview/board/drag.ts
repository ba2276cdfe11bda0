import type { Point } from '../../src/core/print/outline';
import type { Cell } from '../../src/core/puzzle/puzzle';

/** A click that slips over a cell's edge is not a drag, nor is a drag that cuts a corner. */
const MARGIN = 0.12;
const STRIDE = 0.05;

/** The cell at a point, unless it is within `margin` of the cell's edge. */
export function cellAt({ x, y }: Point, size: number, margin = 0): Cell | undefined {
  const isInside = (at: number): boolean =>
    at >= 0 && at < size && Math.min(at % 1, 1 - (at % 1)) >= margin;
  return isInside(x) && isInside(y) ? Math.floor(y) * size + Math.floor(x) : undefined;
}

/** A drag's cells after it has gone on in a straight line. Going back takes the last one out. */
export function dragged(
  path: readonly Cell[],
  from: Point,
  to: Point,
  size: number,
): readonly Cell[] {
  const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  let cells = path;
  for (let stride = 1; stride <= strides; stride++) {
    const along = (axis: 'x' | 'y'): number =>
      from[axis] + ((to[axis] - from[axis]) * stride) / strides;
    const cell = cellAt({ x: along('x'), y: along('y') }, size, MARGIN);
    if (cell === undefined || cell === cells.at(-1)) continue;
    cells = cell === cells.at(-2) ? cells.slice(0, -1) : [...cells, cell];
  }
  return cells;
}
