import { upTo } from '../../puzzle/grid';
import { contrastOf, type PixelPosition, type Raster } from '../pixels/raster';

/** A group of joined lines that may be a grid, given by the points on its outside. */
export type InkShape = readonly PixelPosition[];

/** From faint lines on a screen to black ones among shadows and show-through. */
const THRESHOLDS = [7, 16, 36, 80];
/** Lines that come this near, in pixels, are joined. Rounded cages do not touch each other. */
const REACHES = [2, 6, 14];
const SMALLEST_SIDE = 48;
const MOST_PER_PASS = 5;

/** Joined blocks that all hold a line, or all hold none. Its bounds are in blocks. */
interface Blob {
  readonly isLine: boolean;
  /** The blob that lies above its first block, and so around it. */
  readonly parent: number;
  readonly area: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** No one threshold suits every picture, so the same grid is usually found several times. */
export function findShapes(raster: Raster): InkShape[] {
  const edges = edgesOf(raster);
  return REACHES.flatMap((reach) => {
    const [columns, rows] = [Math.ceil(raster.width / reach), Math.ceil(raster.height / reach)];
    const blocks = new Uint8Array(columns * rows);
    for (let y = 0, at = 0; y < raster.height; y++) {
      for (let x = 0, first = ((y / reach) | 0) * columns; x < raster.width; x++, at++) {
        const block = first + ((x / reach) | 0);
        if (edges[at] > blocks[block]) blocks[block] = edges[at];
      }
    }
    return THRESHOLDS.flatMap((threshold) => shapesIn(blocks, columns, threshold, reach));
  });
}

function edgesOf({ width, height, data }: Raster): Uint8ClampedArray {
  const edges = new Uint8ClampedArray(width * height);
  const between = (a: number, b: number): number =>
    contrastOf(data[a] - data[b], data[a + 1] - data[b + 1], data[a + 2] - data[b + 2]);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = (y * width + 1) * 4; x < width - 1; x++, at += 4)
      edges[at >> 2] = Math.max(between(at - 4, at + 4), between(at - 4 * width, at + 4 * width));
  }
  return edges;
}

function shapesIn(
  blocks: Uint8Array,
  columns: number,
  threshold: number,
  reach: number,
): InkShape[] {
  const { labels, blobs } = blobsIn(blocks, columns, threshold);
  const rows = blocks.length / columns;
  const boxOf = ({ left, top, right, bottom }: Blob): number => (right - left) * (bottom - top);
  const large = upTo(blobs.length)
    .filter((label) => {
      const { isLine, left, top, right, bottom } = blobs[label];
      const [short, long] = [right - left, bottom - top].sort((a, b) => a - b);
      return isLine && short * reach >= SMALLEST_SIDE && long < 3 * short;
    })
    .sort((a, b) => boxOf(blobs[b]) - boxOf(blobs[a]))
    .slice(0, MOST_PER_PASS);

  return large.flatMap((label) => {
    const blob = blobs[label];
    const whole = new Uint8Array(blobs.length);
    whole[label] = 1;
    // What the lines enclose leaves out any heading or scribble that touches them.
    const holes = Uint8Array.from(blobs, (hole) => {
      const isInside = hole.left > 0 && hole.right < columns && hole.bottom < rows;
      return Number(hole.parent === label && isInside && hole.area > boxOf(blob) / 500);
    });
    return [whole, holes]
      .map((members) => outsideOf(labels, columns, members, blob))
      .filter((points) => points.length * reach > 3 * SMALLEST_SIDE)
      .map((points) =>
        points.map(([x, y]): PixelPosition => [(x + 0.5) * reach, (y + 0.5) * reach]),
      );
  });
}

/** Lines join at corners too, and the spaces between them only at sides. */
function blobsIn(
  blocks: Uint8Array,
  columns: number,
  threshold: number,
): { labels: Int32Array; blobs: Blob[] } {
  const labels = new Int32Array(blocks.length).fill(-1);
  const queue = new Int32Array(blocks.length);
  const blobs: Blob[] = [];
  let [area, isLine] = [0, false];
  const visit = (block: number): void => {
    if (labels[block] >= 0 || blocks[block] > threshold !== isLine) return;
    labels[block] = blobs.length;
    queue[area++] = block;
  };
  for (let start = 0; start < blocks.length; start++) {
    if (labels[start] >= 0) continue;
    [area, isLine] = [0, blocks[start] > threshold];
    let [left, right, bottom] = [columns, 0, 0];
    visit(start);
    for (let done = 0; done < area; done++) {
      const block = queue[done];
      const x = block % columns;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, ((block / columns) | 0) + 1);
      if (x > 0) visit(block - 1);
      if (x < columns - 1) visit(block + 1);
      for (let next = block - columns; next <= block + columns; next += 2 * columns) {
        if (next < 0 || next >= blocks.length) continue;
        visit(next);
        if (isLine && x > 0) visit(next - 1);
        if (isLine && x < columns - 1) visit(next + 1);
      }
    }
    const top = Math.floor(start / columns);
    const parent = top > 0 ? labels[start - columns] : -1;
    blobs.push({ isLine, parent, area, left, top, right, bottom });
  }
  return { labels, blobs };
}

/** The first and the last member of each row and each column. */
function outsideOf(
  labels: Int32Array,
  columns: number,
  members: Uint8Array,
  { left, top, right, bottom }: Blob,
): PixelPosition[] {
  const points: PixelPosition[] = [];
  const addFirst = (x: number, y: number, dx: number, dy: number): void => {
    for (; x >= left && x < right && y >= top && y < bottom; x += dx, y += dy)
      if (members[labels[y * columns + x]]) return void points.push([x, y]);
  };
  for (let y = top; y < bottom; y++) {
    addFirst(left, y, 1, 0);
    addFirst(right - 1, y, -1, 0);
  }
  for (let x = left; x < right; x++) {
    addFirst(x, top, 0, 1);
    addFirst(x, bottom - 1, 0, -1);
  }
  return points;
}
