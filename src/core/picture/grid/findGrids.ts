import { distanceBetween, type Mapping, type Position, type Pyramid } from '../pixels/raster';
import { findLattices } from './lattice';
import { borderOf, makeMesh, type Mesh } from './mesh';
import {
  areaOf,
  boxAround,
  cornersOf,
  flattening,
  perspectiveOf,
  type Quadrilateral,
} from './quadrilateral';
import { findShapes, type Shape } from './shapes';

/** A part of the picture that may hold a grid, and the way to straighten it. */
interface Region {
  readonly corners: Quadrilateral;
  readonly mapping: Mapping;
}

const OVERVIEW_PIXELS = 600_000;
const REGION_SIDE = 400;
const REGION_MARGIN = 14;
const MOST_REGIONS = 24;
const GRIDS_PER_REGION = 4;
/** No clue can be read in a smaller cell. */
const SMALLEST_CELL = 14;

/** Everything that looks like a square grid, with the clearest, largest and most central first. */
export function findGrids(picture: Pyramid): Mesh[] {
  const { width, height } = picture.full;
  const ranked = regionsOf(picture)
    .flatMap((region) => gridsIn(picture, region))
    .map(({ mesh, score }) => {
      const border = borderOf(mesh);
      const [x, y] = perspectiveOf(border).forth(0.5, 0.5);
      const centrality = 1 - 0.6 * Math.hypot(x / width - 0.5, y / height - 0.5);
      return { mesh, rank: (score / (mesh.size + 1)) * Math.sqrt(areaOf(border)) * centrality };
    })
    .sort((a, b) => b.rank - a.rank)
    .map(({ mesh }) => mesh);
  return distinct(ranked, (a, b) => {
    const reach = (0.12 * Math.sqrt(areaOf(borderOf(a)))) / a.size;
    return a.size === b.size && areNear(a.corners, b.corners, reach);
  });
}

function regionsOf(picture: Pyramid): Region[] {
  const { width, height } = picture.full;
  const step = Math.max(1, Math.sqrt((width * height) / OVERVIEW_PIXELS));
  const overview = picture.sample((x, y) => [x, y], {
    left: 0,
    top: 0,
    step,
    width: Math.ceil(width / step),
    height: Math.ceil(height / step),
  });
  const shapes = findShapes(overview).map((shape): Shape =>
    shape.map(([x, y]) => [x * step, y * step]),
  );
  const upright = (shape: Shape): Region => {
    const corners = boxAround(shape);
    return { corners, mapping: perspectiveOf(corners).forth };
  };
  const regions = shapes.flatMap((shape) => {
    const [corners, box] = [cornersOf(shape), upright(shape)];
    const share = areaOf(corners) / areaOf(box.corners);
    // On a screen, whatever touches the grid skews its corners, but not its box.
    return [
      ...(share > 0.4 && isSquarish(corners, 2.5)
        ? [{ corners, mapping: flattening(shape, corners) }]
        : []),
      ...(share > 0.7 && isSquarish(box.corners, 3) ? [box] : []),
    ];
  });
  const whole = upright([
    [0, 0],
    [width, height],
  ]);
  return distinct(
    [...(isSquarish(whole.corners, 4) ? [whole] : []), ...regions],
    (a, b) =>
      areNear(a.corners, b.corners, 0.025 * Math.sqrt(areaOf(a.corners))) &&
      areNear(middlesOf(a), middlesOf(b), 0.02 * Math.sqrt(areaOf(a.corners))),
  ).slice(0, MOST_REGIONS);
}

function gridsIn(picture: Pyramid, { corners, mapping }: Region): { mesh: Mesh; score: number }[] {
  const stretch = Math.sqrt(aspectOf(corners));
  const [width, height] = [Math.round(REGION_SIDE * stretch), Math.round(REGION_SIDE / stretch)];
  const placeOf: Mapping = (x, y) =>
    mapping((x - REGION_MARGIN) / width, (y - REGION_MARGIN) / height);
  const raster = picture.sample(placeOf, {
    left: 0,
    top: 0,
    step: 1,
    width: width + 2 * REGION_MARGIN,
    height: height + 2 * REGION_MARGIN,
  });
  return findLattices(raster, REGION_MARGIN)
    .map(({ xs, ys, score }) => ({
      mesh: makeMesh(xs.length - 1, (column, row) => placeOf(xs[column] + 0.5, ys[row] + 0.5)),
      score,
    }))
    .filter(({ mesh }) => isSquarish(borderOf(mesh), 1.8))
    .filter(({ mesh }) => areaOf(borderOf(mesh)) > (SMALLEST_CELL * mesh.size) ** 2)
    .slice(0, GRIDS_PER_REGION);
}

function middlesOf({ mapping }: Region): Position[] {
  return [mapping(0.5, 0), mapping(1, 0.5), mapping(0.5, 1), mapping(0, 0.5)];
}

function aspectOf([a, b, c, d]: Quadrilateral): number {
  return (
    (distanceBetween(a, b) + distanceBetween(c, d)) /
    (distanceBetween(b, c) + distanceBetween(d, a))
  );
}

/** Whether no side is more than `most` times as long as another. */
function isSquarish(corners: Quadrilateral, most: number): boolean {
  const sides = corners.map((corner, index) => distanceBetween(corner, corners[(index + 1) % 4]));
  return Math.max(...sides) < most * Math.min(...sides);
}

function areNear(some: readonly Position[], others: readonly Position[], reach: number): boolean {
  return some.every((point, index) => distanceBetween(point, others[index]) < reach);
}

function distinct<Item>(items: readonly Item[], areAlike: (a: Item, b: Item) => boolean): Item[] {
  const kept: Item[] = [];
  for (const item of items) if (!kept.some((other) => areAlike(other, item))) kept.push(item);
  return kept;
}
