// Memory must stay low on every stress puzzle, and flat over many solves.
import { upTo } from '../../src/core/puzzle/grid';
import { OPERATORS } from '../../src/core/puzzle/operators';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { classicRules, makeRules } from '../../src/core/puzzle/rules';
import { solve } from '../../src/core/solver/solve';
import { printTable, type Row } from '../table';
import { even } from './families';
import { Planting } from './planting';
import { readStressSet } from './stressSet';
import { variantSamples } from './variantFamilies';

const MEGABYTE = 2 ** 20;
const SOLVES = 10_000;
/** Enough to reach every stage of the search, and little enough to repeat so often. */
const SHORT_BUDGET = 500_000;
/** Enough to reach the largest tables in the largest grid. */
const LONG_BUDGET = 50_000_000;

export function run(): void {
  const puzzles = readStressSet().map(({ puzzle }) => puzzle);
  const rows = [measure('Before the first solve')];
  for (const puzzle of puzzles) solve(puzzle);
  rows.push(measure('After the stress set'));
  for (let count = 1; count <= SOLVES; count++) {
    solve(puzzles[count % puzzles.length], { budget: SHORT_BUDGET });
    if (count % (SOLVES / 2) === 0) rows.push(measure(`After ${count.toLocaleString('en')} more`));
  }
  for (const { puzzle } of variantSamples(1, 2)) solve(puzzle, { budget: LONG_BUDGET });
  for (const puzzle of largeTables()) solve(puzzle, { budget: LONG_BUDGET });
  rows.push(measure('After the variants'));
  printTable('Memory, MB', ['When', 'Live heap and buffers', 'Peak of the whole process'], rows);
}

/** 12×12 grids of cages that are about as large as a table can hold. */
function largeTables(): Puzzle[] {
  const rules = [classicRules(12), makeRules([...upTo(11), 99])];
  return rules.map((each) => even(5, 7, OPERATORS)(new Planting(each, 1)));
}

function measure(when: string): Row {
  // Buffers are freed by the collection after the one that finds them dead.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const peak = 1024 * process.resourceUsage().maxRSS;
  return [when, (heapUsed + arrayBuffers) / MEGABYTE, peak / MEGABYTE];
}
