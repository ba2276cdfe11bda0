import type { Pyramid } from '../pixels/raster';
import { findGrids, isSameGrid } from './findGrids';
import type { Mesh } from './mesh';
import { fitted } from './profiles';
import type { Region } from './regions';

/** Most pictures are settled in the first round. Each takes more regions, and more grids from them. */
const ROUNDS = [
  { regions: 2, grids: 1 },
  { regions: 6, grids: 3 },
  { regions: 20, grids: 8 },
];

/** Each different grid in the regions, the likeliest first. None is looked for until it is asked for. */
export function* meshesIn(picture: Pyramid, regions: readonly Region[]): Generator<Mesh> {
  const untried = [...regions];
  const tried: Mesh[] = [];
  const isNew = (mesh: Mesh): boolean => !tried.some((other) => isSameGrid(other, mesh));
  for (const round of ROUNDS) {
    const found = findGrids(picture, untried.splice(0, round.regions));
    for (const rough of found.filter(isNew).slice(0, round.grids)) {
      const mesh = fitted(picture, rough);
      if (isNew(mesh)) yield mesh;
      tried.push(rough, mesh);
    }
  }
}
