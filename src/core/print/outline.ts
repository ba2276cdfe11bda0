import { columnOf, rowOf } from '../puzzle/grid';
import type { Cell } from '../puzzle/puzzle';

/** In cell widths from the grid's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface OutlineStyle {
  /** How far inside its cells the outline runs. */
  readonly inset: number;
  readonly radius: number;
}

/** Clockwise, so that turning right is the next one. Walking along a side, the cage is on the right. */
const HEADINGS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

interface Corner extends Point {
  readonly arriving: Point;
  readonly leaving: Point;
}

/** An SVG path round the cells: one loop for each piece and for each hole. */
export function outlinePath(cells: readonly Cell[], size: number, style: OutlineStyle): string {
  return traceLoops(cells, size)
    .map((loop) => `M${loop.map((corner) => cornerPath(corner, style)).join('L')}Z`)
    .join('');
}

/** An SVG path of the lines between the cells of one cage, each `gap` short at both ends. */
export function innerLinesPath(cells: readonly Cell[], size: number, gap: number): string {
  const length = rounded(1 - 2 * gap);
  return cells
    .map((cell) => {
      const [x, y] = [columnOf(cell, size), rowOf(cell, size)];
      const right = x < size - 1 && cells.includes(cell + 1);
      const below = cells.includes(cell + size);
      return (
        (right ? `M${x + 1} ${rounded(y + gap)}v${length}` : '') +
        (below ? `M${rounded(x + gap)} ${y + 1}h${length}` : '')
      );
    })
    .join('');
}

function traceLoops(cells: readonly Cell[], size: number): Corner[][] {
  const key = (x: number, y: number, heading: number): string => `${x},${y},${heading}`;
  const inside = (x: number, y: number): boolean =>
    x >= 0 && x < size && cells.includes(y * size + x);
  const walls = new Map<string, Point & { heading: number }>();
  const addWall = (x: number, y: number, heading: number): unknown =>
    walls.set(key(x, y, heading), { x, y, heading });
  for (const cell of cells) {
    const [x, y] = [columnOf(cell, size), rowOf(cell, size)];
    if (!inside(x, y - 1)) addWall(x, y, 0);
    if (!inside(x + 1, y)) addWall(x + 1, y, 1);
    if (!inside(x, y + 1)) addWall(x + 1, y + 1, 2);
    if (!inside(x - 1, y)) addWall(x, y + 1, 3);
  }

  const unwalked = new Set(walls.values());
  const loops: Corner[][] = [];
  for (const first of unwalked) {
    const loop: Corner[] = [];
    for (let wall = first; unwalked.delete(wall);) {
      const arriving = HEADINGS[wall.heading];
      const [x, y] = [wall.x + arriving.x, wall.y + arriving.y];
      // Right first: where a cage touches itself corner to corner, the outline must not cross.
      const [next] = [1, 0, 3].flatMap(
        (turn) => walls.get(key(x, y, (wall.heading + turn) % 4)) ?? [],
      );
      if (next.heading !== wall.heading)
        loop.push({ x, y, arriving, leaving: HEADINGS[next.heading] });
      wall = next;
    }
    loops.push(loop);
  }
  return loops;
}

function cornerPath(
  { arriving, leaving, ...corner }: Corner,
  { inset, radius }: OutlineStyle,
): string {
  const x = corner.x - inset * (arriving.y + leaving.y);
  const y = corner.y + inset * (arriving.x + leaving.x);
  const along = (heading: Point, distance: number): string =>
    `${rounded(x + heading.x * distance)} ${rounded(y + heading.y * distance)}`;
  if (radius === 0) return along(arriving, 0);
  const turnsRight = arriving.x * leaving.y - arriving.y * leaving.x > 0;
  // An inner corner bends round its neighbour's outer one, at an even distance.
  const bend = rounded(turnsRight ? radius : radius + 2 * inset);
  return `${along(arriving, -bend)}A${bend} ${bend} 0 0 ${Number(turnsRight)} ${along(leaving, bend)}`;
}

export function rounded(length: number): number {
  return Number(length.toFixed(3));
}
