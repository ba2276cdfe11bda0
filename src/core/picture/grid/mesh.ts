import { upTo } from '../../puzzle/grid';
import { clamp, medianOf, quantileOf } from '../pixels/averages';
import { distanceBetween, type Mapping, type PixelPosition } from '../pixels/raster';

/** Where a grid lies in a picture, however the page is bent. */
export interface Mesh {
  readonly size: number;
  /** The cells' corners, row by row: `size + 1` in each row. */
  readonly corners: readonly PixelPosition[];
}

/** In cell widths: how far most corners may stray in a grid that is taken to be square and level. */
const MOST_WOBBLE = 0.025;

export function makeMesh(size: number, cornerAt: Mapping): Mesh {
  const corners = Array.from({ length: (size + 1) ** 2 }, (_, index) =>
    cornerAt(index % (size + 1), Math.floor(index / (size + 1))),
  );
  return { size, corners };
}

/** Maps the grid's frame, where a cell is 1 wide, to the picture. It reaches past the border. */
export function mappingOf({ size, corners }: Mesh): Mapping {
  return (x, y) => {
    const column = clamp(Math.floor(x), 0, size - 1);
    const row = clamp(Math.floor(y), 0, size - 1);
    const u = x - column;
    const v = y - row;
    const first = row * (size + 1) + column;
    const a = corners[first];
    const b = corners[first + 1];
    const c = corners[first + size + 1];
    const d = corners[first + size + 2];
    return [
      (a[0] + (b[0] - a[0]) * u) * (1 - v) + (c[0] + (d[0] - c[0]) * u) * v,
      (a[1] + (b[1] - a[1]) * u) * (1 - v) + (c[1] + (d[1] - c[1]) * u) * v,
    ];
  };
}

/** Makes a nearly level mesh exactly so. On a screen, only a mark near a line pulls a corner aside. */
export function squared(mesh: Mesh): Mesh {
  const { size, corners } = mesh;
  const lines = upTo(size + 1);
  const xs = lines.map((column) =>
    medianOf(lines.map((row) => corners[row * (size + 1) + column][0])),
  );
  const ys = lines.map((row) =>
    medianOf(lines.map((column) => corners[row * (size + 1) + column][1])),
  );
  const level = makeMesh(size, (column, row) => [xs[column], ys[row]]);
  const strays = corners.map((corner, index) => distanceBetween(corner, level.corners[index]));
  return quantileOf(strays, 0.65) < (MOST_WOBBLE * (xs[size] - xs[0])) / size ? level : mesh;
}

/** The same grid, turned by a quarter. */
export function turned({ size, corners }: Mesh): Mesh {
  return makeMesh(size, (column, row) => corners[column * (size + 1) + size - row]);
}

/** The grid's own four corners, clockwise from the top left. */
export function borderOf({ size, corners }: Mesh): PixelPosition[] {
  return [0, size, corners.length - 1, corners.length - 1 - size].map((index) => corners[index]);
}
