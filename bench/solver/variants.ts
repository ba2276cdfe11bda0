// Fresh large grids, hidden signs and other digits, checked against CP-SAT.
import { compareFamilies, COUNT, SEED } from './comparison';
import { variantSamples } from './variantFamilies';

const PATIENCE_SECONDS = 10;

export function run(): void {
  const samples = variantSamples(SEED * COUNT, COUNT);
  compareFamilies(`Fresh variants: ${COUNT} a family from seed ${SEED}`, samples, PATIENCE_SECONDS);
}
