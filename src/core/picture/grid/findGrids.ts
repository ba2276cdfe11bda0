import type { Mapping, Pyramid } from '../pixels/raster';
import { findLattices } from './lattice';
import { borderOf, makeMesh, type Mesh } from './mesh';
import { areaOf, areNear, sidesOf, squarenessOf } from './quadrilateral';
import { centralityOf, type Region } from './regions';

const REGION_SIDE = 400;
const REGION_MARGIN = 14;
const GRIDS_PER_REGION = 4;
/** No clue can be read in a smaller cell. */
const SMALLEST_CELL = 14;

/** Whatever looks like a square grid in the regions: the clearest, largest and most central first. */
export function findGrids(picture: Pyramid, regions: readonly Region[]): Mesh[] {
  const ranked = regions
    .flatMap((region) => gridsIn(picture, region))
    .map(({ mesh, score }) => {
      const border = borderOf(mesh);
      const prominence = Math.sqrt(areaOf(border)) * centralityOf(border, picture);
      return { mesh, rank: (score / (mesh.size + 1)) * prominence };
    })
    .sort((a, b) => b.rank - a.rank);
  const distinct: Mesh[] = [];
  for (const { mesh } of ranked)
    if (!distinct.some((other) => isSameGrid(other, mesh))) distinct.push(mesh);
  return distinct;
}

export function isSameGrid(one: Mesh, other: Mesh): boolean {
  const cell = Math.sqrt(areaOf(borderOf(one))) / one.size;
  return one.size === other.size && areNear(one.corners, other.corners, 0.1 * cell);
}

function gridsIn(picture: Pyramid, { corners, mapping }: Region): { mesh: Mesh; score: number }[] {
  const [top, right, bottom, left] = sidesOf(corners);
  const stretch = Math.sqrt((top + bottom) / (left + right));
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
  const isCropped = areaOf(corners) > 0.97 * picture.full.width * picture.full.height;
  return findLattices(raster, REGION_MARGIN, isCropped)
    .map(({ xs, ys, score }) => ({
      mesh: makeMesh(xs.length - 1, (column, row) => placeOf(xs[column] + 0.5, ys[row] + 0.5)),
      score,
    }))
    .filter(({ mesh }) => squarenessOf(borderOf(mesh)) > 0.5)
    .filter(({ mesh }) => areaOf(borderOf(mesh)) > (SMALLEST_CELL * mesh.size) ** 2)
    .slice(0, GRIDS_PER_REGION);
}
