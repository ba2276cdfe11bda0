// The first solve in a new worker, which is what a user waits for.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { bundle } from '../bundle';
import { generateIds, puzzleOfId } from '../keen';
import { median } from '../measure';
import { printTable, type Row } from '../table';
import { readStressSet } from './stressSet';

/** It loads all the jobs, as the extension's worker does, and reports the time of the solve. */
const WORKER = `
  import { parentPort, workerData } from 'node:worker_threads';
  import { jobs } from '../src/protocol/jobs';
  const start = performance.now();
  jobs.solve(workerData);
  parentPort.postMessage(performance.now() - start);`;

export async function run(): Promise<void> {
  const file = bundle('worker', WORKER);
  const sets = {
    'Keen 6×6 normal': generateIds(6, 'normal', 15).map(puzzleOfId),
    'Keen 9×9 unreasonable': generateIds(9, 'unreasonable', 15).map(puzzleOfId),
    'Stress set': readStressSet().map(({ puzzle }) => puzzle),
  };
  const rows: Row[] = [];
  for (const [name, puzzles] of Object.entries(sets)) {
    rows.push([name, ...(await timeInNewWorkers(file, puzzles))]);
  }
  printTable(
    'The first solve in a new worker, ms. The wait includes starting the worker',
    ['Puzzles', 'Median solve', 'Slowest solve', 'Median wait', 'Longest wait'],
    rows,
  );
}

async function timeInNewWorkers(file: string, puzzles: readonly Puzzle[]): Promise<number[]> {
  const solves: number[] = [];
  const waits: number[] = [];
  for (const puzzle of puzzles) {
    const start = performance.now();
    const worker = new Worker(file, { workerData: puzzle });
    solves.push(...((await once(worker, 'message')) as [number]));
    waits.push(performance.now() - start);
    await worker.terminate();
  }
  return [solves, waits].flatMap((times) => [median(times), Math.max(...times)]);
}
