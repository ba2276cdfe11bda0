import { allCells } from '../puzzle/grid';
import type { Cell } from '../puzzle/puzzle';
import { withImages, type Symmetry } from '../puzzle/symmetry';
import { growGroup, isLarge, neighboursByCell } from './partition';
import type { SeededRandom } from './seededRandom';
import type { Style } from './style';

const MOST_CUTS = 50;
const TRIES_PER_CAGE = 12;

/**
 * Cuts a grid into shapes that the symmetry takes to each other. It has the style's number of givens,
 * or the next number that the symmetry allows. Returns nothing if every cut left cells over.
 */
export function symmetricShapes(
  size: number,
  symmetry: Symmetry,
  style: Style,
  random: SeededRandom,
): Cell[][] | undefined {
  const neighbours = neighboursByCell(size);
  const orbits = allCells(size).map((cell) => withImages([cell], symmetry, size));
  for (let cuts = 0; cuts < MOST_CUTS; cuts++) {
    const shapes = cut();
    if (shapes) return shapes;
  }
  return undefined;

  function cut(): Cell[][] | undefined {
    const order = random.shuffled(allCells(size));
    const free = order.map(() => true);
    const shapes: Cell[][] = [];
    const take = (cages: readonly Cell[][]): void => {
      shapes.push(...cages);
      for (const cell of cages.flat()) free[cell] = false;
    };
    for (const cell of order)
      if (free[cell] && shapes.length + orbits[cell].length <= style.givens) take(orbits[cell]);
    // The centre and the mirror's line allow the fewest shapes, and then the cells with least room.
    const roomAt = (cell: Cell): number =>
      8 * orbits[cell].length + neighbours[cell].filter((next) => free[next]).length;
    for (let left; (left = order.filter((cell) => free[cell])).length > 0;) {
      const start = left.reduce((best, cell) => (roomAt(cell) < roomAt(best) ? cell : best));
      const cages = cagesAt(start, free, shapes.filter(isLarge).length);
      if (!cages) return undefined;
      take(cages);
    }
    return shapes;
  }

  function cagesAt(start: Cell, free: readonly boolean[], large: number): Cell[][] | undefined {
    const { cageSizes, mostLargeCages } = style;
    for (let tries = 0; tries < TRIES_PER_CAGE; tries++) {
      const group = growGroup(start, random.weighted(cageSizes), free, neighbours, random);
      const cages = withImages(group, symmetry, size);
      const fits = group.length > 1 && cages[0].length < cageSizes.length;
      if (fits && large + cages.filter(isLarge).length <= mostLargeCages) return cages;
    }
    // The centre of an odd grid may suit nothing but a given.
    return orbits[start].length === 1 && symmetry !== 'mirror' ? orbits[start] : undefined;
  }
}
