import { upTo } from '../../puzzle/grid';
import { contrastOf, type Colour, type Pyramid, type Raster } from '../pixels/raster';
import { makeMesh, mappingOf, squared, type Mesh } from './mesh';

/** The colours across one side of a cell, a pixel apart, with the side in the middle. */
export type Profile = readonly Colour[];

/** Each is indexed by the line, from 0 to the size, and then by the cell along it. */
export interface Profiles {
  readonly horizontal: readonly (readonly Profile[])[];
  readonly vertical: readonly (readonly Profile[])[];
}

export const CELL_PIXELS = 48;
/** A profile reaches this many pixels to either side. */
export const HALF_PROFILE = 10;
/** Where along a side its stretches begin. Clues and rounded corners are nearer to its start. */
const STRETCHES = [13, 23, 32];
const STRETCH_PIXELS = 9;

/** The grid as a square, with `margin` pixels around it. */
export function straighten(
  picture: Pyramid,
  mesh: Mesh,
  cellPixels: number,
  margin: number,
): Raster {
  const [step, side] = [1 / cellPixels, mesh.size * cellPixels + 2 * margin];
  const crop = { left: -margin * step, top: -margin * step, step, width: side, height: side };
  return picture.sample(mappingOf(mesh), crop);
}

export function profilesOf(picture: Pyramid, mesh: Mesh): Profiles {
  const { width, data } = straighten(picture, mesh, CELL_PIXELS, HALF_PROFILE);
  const meanFrom = (start: number, along: number): number => {
    let total = 0;
    for (let step = 0; step < STRETCH_PIXELS; step++) total += data[start + step * along];
    return total / STRETCH_PIXELS;
  };
  // A mean evens out dashes and grain, and the median of three leaves out a digit that strays near.
  const valueFrom = (start: number, along: number): number => {
    const a = meanFrom(start + STRETCHES[0] * along, along);
    const b = meanFrom(start + STRETCHES[1] * along, along);
    const c = meanFrom(start + STRETCHES[2] * along, along);
    return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
  };
  const offsets = upTo(2 * HALF_PROFILE);
  const inDirection = (across: number, along: number): Profile[][] =>
    upTo(mesh.size + 1).map((line) =>
      upTo(mesh.size).map((cell) =>
        offsets.map((offset): Colour => {
          const at =
            (line * CELL_PIXELS + offset) * across + (cell * CELL_PIXELS + HALF_PROFILE) * along;
          return [valueFrom(at, along), valueFrom(at + 1, along), valueFrom(at + 2, along)];
        }),
      ),
    );
  return { horizontal: inDirection(4 * width, 4), vertical: inDirection(4, 4 * width) };
}

export function contrastBetween(a: Colour, b: Colour): number {
  return contrastOf(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** The mesh on the lines that are drawn. The second pass sees them from nearer. */
export function fitted(picture: Pyramid, rough: Mesh): Mesh {
  return squared(snapped(picture, snapped(picture, rough)));
}

/** Moves each corner of the mesh onto the lines that are drawn near it. */
function snapped(picture: Pyramid, mesh: Mesh): Mesh {
  const { horizontal, vertical } = profilesOf(picture, mesh);
  const [dys, dxs] = [horizontal.map(shiftsAlong), vertical.map(shiftsAlong)];
  const mapping = mappingOf(mesh);
  return makeMesh(mesh.size, (column, row) =>
    mapping(column + dxs[column][row], row + dys[row][column]),
  );
}

/** How far each corner on one line should move, by a straight fit to the sides near it. */
function shiftsAlong(sides: readonly Profile[]): number[] {
  const centres = sides.map(centreOf);
  return upTo(sides.length + 1).map((corner) => {
    // These starting weights hold a corner still where little is drawn.
    let [weights, places, squares, shifts, products] = [0.03, 0, 0.1, 0, 0];
    centres.forEach(({ shift, clarity }, cell) => {
      const place = cell + 0.55 - corner;
      const weight = clarity * Math.exp(-(place ** 2) / 2);
      weights += weight;
      places += weight * place;
      squares += weight * place ** 2;
      shifts += weight * shift;
      products += weight * place * shift;
    });
    return (shifts * squares - products * places) / (weights * squares - places ** 2);
  });
}

/** The middle of a line's edges, in cell widths from where it was expected. */
function centreOf(profile: Profile): { shift: number; clarity: number } {
  const changes = profile.slice(1).map((colour, at) => contrastBetween(colour, profile[at]));
  let [centre, total] = [0, 0];
  for (let round = 0; round < 4; round++) {
    let moment = 0;
    total = 1e-3;
    changes.forEach((change, at) => {
      const place = at + 1 - HALF_PROFILE;
      const weight = change * Math.exp(-((place - centre) ** 2) / 24);
      total += weight;
      moment += weight * place;
    });
    centre = moment / total;
  }
  return { shift: centre / CELL_PIXELS, clarity: total ** 2 / (total ** 2 + 400) };
}
