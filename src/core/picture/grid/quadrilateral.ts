import { upTo } from '../../puzzle/grid';
import { clamp, medianOf } from '../pixels/averages';
import { distanceBetween, type Mapping, type PixelPosition } from '../pixels/raster';
import type { InkShape } from './shapes';

/** Four corners, clockwise from the top left. */
export type Quadrilateral = readonly PixelPosition[];

/** A side is followed in this many pieces. */
const PIECES = 12;
/** A side that strays further from straight, as a share of its length, is not a bent border. */
const MOST_BEND = 0.1;

export function boxAround(shape: InkShape): Quadrilateral {
  const [xs, ys] = [shape.map(([x]) => x), shape.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The largest quadrilateral with its corners on the shape. */
export function cornersOf(shape: InkShape): Quadrilateral {
  const furthest = (dx: number, dy: number): PixelPosition =>
    shape.reduce((a, b) => ((b[0] - a[0]) * dx + (b[1] - a[1]) * dy > 0 ? b : a));
  const corners = [furthest(-1, -1), furthest(1, -1), furthest(1, 1), furthest(-1, 1)];
  for (let turn = 0; turn < 12; turn++) {
    const [before, after] = [corners[(turn + 3) % 4], corners[(turn + 1) % 4]];
    corners[turn % 4] = furthest(after[1] - before[1], before[0] - after[0]);
  }
  return corners;
}

export function areaOf([a, b, c, d]: Quadrilateral): number {
  return Math.abs((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2;
}

/** Top, right, bottom and left. */
export function sidesOf(corners: Quadrilateral): number[] {
  return corners.map((corner, index) => distanceBetween(corner, corners[(index + 1) % 4]));
}

/** The shortest side as a share of the longest. */
export function squarenessOf(corners: Quadrilateral): number {
  return Math.min(...sidesOf(corners)) / Math.max(...sidesOf(corners));
}

/** Whether each point is within `reach` of its counterpart. */
export function areNear(
  some: readonly PixelPosition[],
  others: readonly PixelPosition[],
  reach: number,
): boolean {
  return some.every((point, index) => distanceBetween(point, others[index]) < reach);
}

/** Whether the middle of either lies inside the other. */
export function overlap(one: Quadrilateral, other: Quadrilateral): boolean {
  const holdsMiddle = (outer: Quadrilateral, inner: Quadrilateral): boolean =>
    perspectiveOf(outer)
      .back(...perspectiveOf(inner).forth(0.5, 0.5))
      .every((part) => part > 0 && part < 1);
  return holdsMiddle(one, other) || holdsMiddle(other, one);
}

/** The perspective that takes the unit square to the corners, and the one that takes it back. */
export function perspectiveOf([p, q, r, s]: Quadrilateral): { forth: Mapping; back: Mapping } {
  const [skewX, skewY] = [p[0] - q[0] + r[0] - s[0], p[1] - q[1] + r[1] - s[1]];
  const scale = (q[0] - r[0]) * (s[1] - r[1]) - (s[0] - r[0]) * (q[1] - r[1]);
  const g = (skewX * (s[1] - r[1]) - skewY * (s[0] - r[0])) / scale;
  const h = (skewY * (q[0] - r[0]) - skewX * (q[1] - r[1])) / scale;
  const [a, b, c] = [q[0] * (1 + g) - p[0], s[0] * (1 + h) - p[0], p[0]];
  const [d, e, f] = [q[1] * (1 + g) - p[1], s[1] * (1 + h) - p[1], p[1]];
  return {
    forth(u, v) {
      const depth = g * u + h * v + 1;
      return [(a * u + b * v + c) / depth, (d * u + e * v + f) / depth];
    },
    back(x, y) {
      const depth = (d * h - e * g) * x + (b * g - a * h) * y + a * e - b * d;
      return [
        ((e - f * h) * x + (c * h - b) * y + b * f - c * e) / depth,
        ((f * g - d) * x + (a - c * g) * y + c * d - a * f) / depth,
      ];
    },
  };
}

/** Takes the unit square to the shape, following its four sides where the page bends them. */
export function flattening(shape: InkShape, corners: Quadrilateral): Mapping {
  const { forth, back } = perspectiveOf(corners);
  const points = shape.map(([x, y]) => back(x, y));
  const top = bulgeOf(points.map(([u, v]) => [u, -v]));
  const bottom = bulgeOf(points.map(([u, v]) => [u, v - 1]));
  const left = bulgeOf(points.map(([u, v]) => [v, -u]));
  const right = bulgeOf(points.map(([u, v]) => [v, u - 1]));
  return (u, v) =>
    forth(u + right(v) * u - left(v) * (1 - u), v + bottom(u) * v - top(u) * (1 - v));
}

/** How far a side stands out at each place, given points as (along it, out from it). */
function bulgeOf(points: readonly PixelPosition[]): (along: number) => number {
  const near = upTo(PIECES + 1).map((): number[] => []);
  for (const [along, out] of points) {
    const piece = Math.round(along * PIECES);
    if (piece > 0 && piece < PIECES && Math.abs(out) < MOST_BEND) near[piece].push(out);
  }
  const bulges = near.map((outs) => (outs.length > 0 ? medianOf(outs) : 0));
  return (along) => {
    const place = clamp(along, 0, 1) * PIECES;
    const piece = Math.min(PIECES - 1, Math.floor(place));
    return bulges[piece] + (bulges[piece + 1] - bulges[piece]) * (place - piece);
  };
}
