import type { Decision } from './clues/decide';
import { findGrids } from './grid/findGrids';
import { turned, type Mesh } from './grid/mesh';
import type { Pyramid } from './pixels/raster';
import { readGrid } from './readGrid';
import { survey, type Survey } from './survey';

export interface FoundPuzzle extends Decision {
  readonly mesh: Mesh;
}

const MOST_GRIDS = 10;
/** The grids that are also tried on their sides and upside down. */
const MOST_TURNED = 2;
const MOST_READ = 3;

/** Tries the likeliest grids until one reads as a sound puzzle, and else gives the best reading. */
export function findPuzzle(
  picture: Pyramid,
  onProgress: (share: number) => void,
): FoundPuzzle | undefined {
  const upright = findGrids(picture).slice(0, MOST_GRIDS);
  const meshes = [
    ...upright,
    ...upright
      .slice(0, MOST_TURNED)
      .flatMap((mesh) => [turned(mesh), turned(turned(mesh)), turned(turned(turned(mesh)))]),
  ];
  const readings = new Map<Survey, FoundPuzzle>();
  const read = (grid: Survey): FoundPuzzle => {
    const reading = readings.get(grid) ?? { ...readGrid(picture, grid), mesh: grid.mesh };
    readings.set(grid, reading);
    return reading;
  };

  const surveys: Survey[] = [];
  for (const [index, mesh] of meshes.entries()) {
    onProgress(0.3 + (0.6 * index) / meshes.length);
    const grid = survey(picture, mesh);
    if (grid.fit < 1) continue;
    const isBest = surveys.every(({ fit }) => fit < grid.fit);
    surveys.push(grid);
    if (isBest && grid.faults < grid.fit / 3 && read(grid).isSound) return read(grid);
  }
  const best = surveys.sort((a, b) => b.fit - a.fit).slice(0, MOST_READ);
  const chosen =
    best.find((grid) => grid.fit > 0.8 * best[0].fit && read(grid).isSound) ?? best.at(0);
  return chosen && read(chosen);
}
