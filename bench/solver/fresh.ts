// Puzzles that the solver has never met, checked against CP-SAT. SEED and COUNT choose them.
import { upTo } from '../../src/core/puzzle/grid';
import { compareFamilies, COUNT, SEED } from './comparison';
import { FAMILIES, freshPuzzle } from './families';

const PATIENCE_SECONDS = 3;

export function run(): void {
  const samples = Object.keys(FAMILIES).flatMap((family) =>
    upTo(COUNT).map((index) => {
      const [size, seed] = [9 - (index % 2), SEED * COUNT + index];
      const name = `${family}, size ${size}, seed ${seed}`;
      return { family, name, puzzle: freshPuzzle(family, size, seed) };
    }),
  );
  compareFamilies(
    `Fresh puzzles, 8×8 and 9×9: ${COUNT} a family from seed ${SEED}`,
    samples,
    PATIENCE_SECONDS,
  );
}
