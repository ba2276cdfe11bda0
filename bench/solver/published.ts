// Other people's grids past 9×9, which are not ours to keep in the project, beside CP-SAT.
import fs from 'node:fs';
import path from 'node:path';
import { compareFamilies } from './comparison';
import { readPuzzles } from './stressSet';

const PATIENCE_SECONDS = 60;

export function run(): void {
  const folder = process.env.OUTSIDE_PUZZLES && path.join(process.env.OUTSIDE_PUZZLES, 'variants');
  if (!folder || !fs.existsSync(folder)) {
    console.log('\nOUTSIDE_PUZZLES has no folder `variants`, so published grids are left out.');
    return;
  }
  const samples = readPuzzles(folder)
    .filter(({ puzzle }) => puzzle.size > 9)
    .map((sample) => ({ ...sample, family: sample.name }));
  compareFamilies('Published grids past 9×9', samples, PATIENCE_SECONDS);
}
