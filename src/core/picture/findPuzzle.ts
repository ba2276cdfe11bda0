import type { Decision } from './clues/decide';
import type { PictureDoubt } from './clues/doubts';
import { findGrids, isSameGrid } from './grid/findGrids';
import { borderOf, turned, type Mesh } from './grid/mesh';
import { areaOf, overlap, squarenessOf } from './grid/quadrilateral';
import { findRegions, type Region } from './grid/regions';
import type { Pyramid } from './pixels/raster';
import { readGrid } from './readGrid';
import { isClear, survey, type Survey } from './survey';

export interface FoundPuzzle extends Decision {
  readonly mesh: Mesh;
}

/** Most pictures are settled in the first round. Each takes more regions, and more grids from them. */
const ROUNDS = [
  { regions: 2, grids: 1 },
  { regions: 6, grids: 3 },
  { regions: 20, grids: 8 },
];
/** The grids that are also tried on their sides and upside down. */
const MOST_TURNED = 2;
const MOST_READ = 3;

const ANOTHER_PUZZLE: PictureDoubt = {
  cells: [],
  message: 'The picture holds more than one puzzle. To read another, crop the picture to it.',
};

export function findPuzzle(
  picture: Pyramid,
  onProgress: (share: number) => void,
): FoundPuzzle | undefined {
  const regions = findRegions(picture);
  onProgress(0.3);
  const found = bestIn(picture, regions, (share) => onProgress(0.3 + 0.7 * share));
  return found && hasAnother(picture, regions, found.mesh)
    ? { ...found, doubts: [ANOTHER_PUZZLE, ...found.doubts] }
    : found;
}

/** Tries the likeliest grids until one reads as a sound puzzle, and else gives the best reading. */
function bestIn(
  picture: Pyramid,
  regions: readonly Region[],
  onProgress: (share: number) => void,
): FoundPuzzle | undefined {
  const readings = new Map<Survey, FoundPuzzle>();
  const read = (grid: Survey): FoundPuzzle => {
    const reading = readings.get(grid) ?? { ...readGrid(picture, grid), mesh: grid.mesh };
    readings.set(grid, reading);
    return reading;
  };

  const surveys: Survey[] = [];
  for (const mesh of meshesIn(picture, regions)) {
    const grid = survey(picture, mesh);
    const isBest = surveys.every(({ fit }) => fit < grid.fit);
    surveys.push(grid);
    onProgress(surveys.length / (surveys.length + 2));
    if (isBest && isClear(grid) && read(grid).isSound) return read(grid);
  }
  const best = surveys
    .filter(({ fit }) => fit >= 1)
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MOST_READ);
  const chosen =
    best.find((grid) => grid.fit > 0.7 * best[0].fit && read(grid).isSound) ??
    best.find((grid) => read(grid).isLegible);
  return chosen && read(chosen);
}

function* meshesIn(picture: Pyramid, regions: readonly Region[]): Generator<Mesh> {
  const untried = [...regions];
  const tried: Mesh[] = [];
  for (const round of ROUNDS) {
    const meshes = findGrids(picture, untried.splice(0, round.regions))
      .filter((mesh) => !tried.some((other) => isSameGrid(other, mesh)))
      .slice(0, round.grids);
    tried.push(...meshes);
    yield* meshes;
  }
  for (let mesh of tried.slice(0, MOST_TURNED))
    for (let turn = 1; turn < 4; turn++) yield (mesh = turned(mesh));
}

/** Whether a puzzle that is nearly as large stands beside the one that was read. */
function hasAnother(picture: Pyramid, regions: readonly Region[], mesh: Mesh): boolean {
  const border = borderOf(mesh);
  const beside = regions.filter(
    ({ corners }) =>
      areaOf(corners) > 0.3 * areaOf(border) &&
      squarenessOf(corners) > 0.7 &&
      !overlap(corners, border),
  );
  return findGrids(picture, beside.slice(0, 3))
    .slice(0, 2)
    .some((other) => isClear(survey(picture, other)));
}
