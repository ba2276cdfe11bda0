// The rare slow puzzle: the worst of many 9×9s, from the families that have the longest tails.
import { upTo } from '../../src/core/puzzle/grid';
import { sum } from '../measure';
import { printTable, type Row } from '../table';
import { compareFamilies, SEED, type Sample } from './comparison';
import { freshPuzzle } from './families';
import { millisecondsIn, timeOurs } from './timing';

const FAMILIES = ['cages of 6 to 10', 'many-cell 0−', 'many-cell 0−, unplanted'];
const PUZZLES = 100;
const PATIENCE_SECONDS = 10;
const LIMITS_MS = [1000, 3000];

export function run(): void {
  const rows: Row[] = [];
  const slowest: Sample[] = [];
  for (const family of FAMILIES) {
    const seeds = upTo(PUZZLES).map((index) => SEED * PUZZLES + index);
    const puzzles = seeds.map((seed) => freshPuzzle(family, 9, seed));
    const answers = timeOurs(puzzles, 1);
    const times = millisecondsIn(answers);
    const answered = answers.filter(({ solutions }) => solutions !== 'unknown').length;
    const over = LIMITS_MS.map((limit) => times.filter((time) => time > limit).length);
    rows.push([family, answered, sum(times) / PUZZLES, ...over]);
    const worst = times.indexOf(Math.max(...times));
    slowest.push({ family, name: `${family}, seed ${seeds[worst]}`, puzzle: puzzles[worst] });
  }
  printTable(
    `Fresh 9×9s, each solved once: ${PUZZLES} a family from seed ${SEED}`,
    ['Family', 'We answered', 'Mean ms', ...LIMITS_MS.map((limit) => `Over ${limit / 1000} s`)],
    rows,
  );
  compareFamilies('The slowest of each family', slowest, PATIENCE_SECONDS);
}
