import { weighSides, type Evidence } from './cages/evidence';
import { findLayouts, fitOf, type CageDivision } from './cages/layouts';
import { allowingForSelection } from './cages/selection';
import { measureSides } from './cages/walls';
import type { Mesh } from './grid/mesh';
import { profilesOf } from './grid/profiles';
import { lookAtCorners, type CellCorner } from './networks/corners';
import type { Pyramid } from './pixels/raster';

/** A possible grid with its cages, before any clue is read. */
export interface PictureSurvey {
  readonly mesh: Mesh;
  readonly corners: readonly CellCorner[];
  readonly evidence: Evidence;
  /** The likeliest first. */
  readonly layouts: readonly CageDivision[];
  /** About the number of cages for a puzzle, and below 0 for most other grids. */
  readonly fit: number;
  readonly faults: number;
}

export function survey(picture: Pyramid, mesh: Mesh): PictureSurvey {
  const corners = lookAtCorners(picture, mesh);
  const sides = measureSides(profilesOf(picture, mesh));
  const clueOdds = corners.map(({ odds }) => odds);
  const evidence = allowingForSelection(weighSides(mesh.size, sides, clueOdds));
  const layouts = findLayouts(evidence);
  return { mesh, corners, evidence, layouts, ...fitOf(layouts[0], evidence) };
}

/** Whether nearly every cage has a clue, and little disagrees. */
export function isClear({ fit, faults }: PictureSurvey): boolean {
  return fit >= 2 && faults < fit / 3;
}
