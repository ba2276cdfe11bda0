import type { DecidedReading } from './clues/decide';
import type { PictureDoubt } from './clues/doubts';
import { findGrids } from './grid/findGrids';
import { meshesIn } from './grid/meshesIn';
import { borderOf, turned, type Mesh } from './grid/mesh';
import { fitted } from './grid/profiles';
import { areaOf, overlap, squarenessOf } from './grid/quadrilateral';
import { findRegions, type Region } from './grid/regions';
import type { Pyramid } from './pixels/raster';
import { readGrid } from './readGrid';
import { isClear, survey, type PictureSurvey } from './survey';

export interface PicturedPuzzle extends DecidedReading {
  readonly mesh: Mesh;
}

/** The grids that are also tried on their sides and upside down. */
const MOST_TURNED = 2;
/** Reading is slow, so only this many grids of each size are read as they are found. */
const MOST_READ = 3;
/** If none of those convinces, this many of the best fits are read. */
const LAST_READ = 3;
/** A grid with more faults waits until the end, since a better one is likely to come. */
const FEW_FAULTS = 3;

const ANOTHER_PUZZLE: PictureDoubt = {
  cells: [],
  message: 'The picture holds more than one puzzle. To read another, crop the picture to it.',
};

export function findPuzzle(
  picture: Pyramid,
  onProgress: (share: number) => void,
): PicturedPuzzle | undefined {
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
): PicturedPuzzle | undefined {
  const surveys: PictureSurvey[] = [];
  const readings = new Map<PictureSurvey, PicturedPuzzle>();
  const read = (grid: PictureSurvey): PicturedPuzzle => {
    const reading = readings.get(grid) ?? { ...readGrid(picture, grid), mesh: grid.mesh };
    readings.set(grid, reading);
    return reading;
  };
  const firstConvincing = (meshes: Iterable<Mesh>): PicturedPuzzle | undefined => {
    for (const mesh of meshes) {
      const grid = survey(picture, mesh);
      const alike = [...readings.keys()].filter((other) => other.mesh.size === mesh.size);
      const isWorthReading =
        isClear(grid) &&
        grid.faults <= FEW_FAULTS &&
        alike.length < MOST_READ &&
        !surveys.some((other) => beats(other, grid));
      surveys.push(grid);
      onProgress(surveys.length / (surveys.length + 2));
      if (isWorthReading && isConvincing(read(grid))) return read(grid);
    }
    return undefined;
  };

  const upright = firstConvincing(meshesIn(picture, regions));
  if (upright) return upright;
  if (![...readings.values()].some(({ isLegible }) => isLegible)) {
    const sideways = firstConvincing(surveys.slice(0, MOST_TURNED).flatMap(turnsOf));
    if (sideways) return sideways;
  }
  const likeliest = surveys.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
  for (const grid of likeliest.slice(0, LAST_READ)) if (isConvincing(read(grid))) return read(grid);

  const meritOf = (grid: PictureSurvey): number =>
    grid.fit * (read(grid).isSound ? 1.5 : 1) - grid.faults - read(grid).doubts.length;
  const [best] = [...readings.keys()]
    .filter((grid) => read(grid).isLegible)
    .sort((a, b) => meritOf(b) - meritOf(a));
  return best && read(best);
}

/** Across sizes it takes a wide lead, since a grid that takes in a row of keys gains a few cages. */
function beats(one: PictureSurvey, other: PictureSurvey): boolean {
  return (
    other.fit < 0.7 * one.fit ||
    (one.mesh.size === other.mesh.size && one.fit > other.fit && one.faults <= other.faults)
  );
}

/** With enough clues changed, even a part of a grid has one solution. */
function isConvincing({ isSound, doubts, puzzle }: DecidedReading): boolean {
  return isSound && doubts.length <= puzzle.cages.length / 2;
}

function turnsOf({ mesh }: PictureSurvey): Mesh[] {
  return [turned(mesh), turned(turned(turned(mesh))), turned(turned(mesh))];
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
    .some((other) => isClear(survey(picture, fitted(picture, other))));
}
