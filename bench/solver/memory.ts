// Memory must stay low on every stress puzzle, and flat over many solves.
import { solve } from '../../src/core/solver/solve';
import { printTable, type Row } from '../table';
import { readStressSet } from './stressSet';

const MEGABYTE = 2 ** 20;
const SOLVES = 10_000;
/** Enough to reach every stage of the search, and little enough to repeat so often. */
const SHORT_BUDGET = 500_000;

export function run(): void {
  const puzzles = readStressSet().map(({ puzzle }) => puzzle);
  const rows = [measure('Before the first solve')];
  for (const puzzle of puzzles) solve(puzzle);
  rows.push(measure('After the stress set'));
  for (let count = 1; count <= SOLVES; count++) {
    solve(puzzles[count % puzzles.length], { budget: SHORT_BUDGET });
    if (count % (SOLVES / 2) === 0) rows.push(measure(`After ${count.toLocaleString('en')} more`));
  }
  printTable('Memory, MB', ['When', 'Live heap and buffers', 'Peak of the whole process'], rows);
}

function measure(when: string): Row {
  // Buffers are freed by the collection after the one that finds them dead.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const peak = 1024 * process.resourceUsage().maxRSS;
  return [when, (heapUsed + arrayBuffers) / MEGABYTE, peak / MEGABYTE];
}
