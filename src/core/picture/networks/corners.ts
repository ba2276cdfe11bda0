import { allCells, columnOf, rowOf } from '../../puzzle/grid';
import { mappingOf, type Mesh } from '../grid/mesh';
import type { Pyramid } from '../pixels/raster';
import weights from './corner.json';
import { Network } from './network';
import { cornerPatch, type ClueBox } from './patches';

/** What stands at the top left of a cell. The box is measured from the cell's corner. */
export interface CellCorner extends ClueBox {
  /** The log-odds that it is a clue, and not a mark, a written digit or nothing. */
  readonly odds: number;
}

const network = new Network(weights);

export function lookAtCorners(picture: Pyramid, mesh: Mesh): CellCorner[] {
  const [{ size }, grid] = [mesh, mappingOf(mesh)];
  return allCells(size).map((cell) => {
    const patch = cornerPatch(picture, grid, columnOf(cell, size), rowOf(cell, size));
    const [odds, left, top, height] = network.run(patch).values;
    return { odds, left: left / 10, top: top / 10, height: 0.17 * Math.exp(height / 3) };
  });
}
