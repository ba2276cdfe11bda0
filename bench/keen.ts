// Drives Simon Tatham's Keen, the peer for ordinary puzzles.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readGameId } from '../src/core/formats/keen/gameId';
import type { Puzzle } from '../src/core/puzzle/puzzle';
import { median, timeProcess } from './measure';

/** Keen's levels, easiest first, and the letters that ask for each. */
export const KEEN_LEVELS = {
  easy: 'de',
  normal: 'dn',
  hard: 'dh',
  extreme: 'dx',
  unreasonable: 'du',
} as const;
export type KeenLevel = keyof typeof KEEN_LEVELS;

export function findKeen(): string {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), '/usr/games'];
  const found = folders.map((folder) => path.join(folder, 'sgt-keen')).find(fs.existsSync);
  if (found === undefined) throw new Error('sgt-keen is missing: apt-get install sgt-puzzles');
  return found;
}

/** What Keen prints. Throws if it refuses. */
export function runKeen(args: readonly string[], input = ''): string {
  return execFileSync(findKeen(), args, {
    encoding: 'utf8',
    input,
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  });
}

/** Game IDs from Keen's own generator. A seed always gives the same ones. */
export function generateIds(
  size: number,
  level: KeenLevel,
  count: number,
  seed = 'bench',
): string[] {
  return runKeen(['--generate', `${count}`, `${size}${KEEN_LEVELS[level]}#${seed}`])
    .trim()
    .split('\n');
}

export function puzzleOfId(id: string): Puzzle {
  const reading = readGameId(id);
  if ('problem' in reading) throw new Error(`${id}: ${reading.problem}`);
  return reading.puzzle;
}

/** The milliseconds that Keen takes to generate each of `count` puzzles, by its own clock. */
export function timeGeneration(
  size: number,
  level: KeenLevel,
  count: number,
  seed = 'bench',
): number[] {
  const request = `${size}${KEEN_LEVELS[level]}#${seed}`;
  const report = runKeen(['--generate', `${count}`, '--time-generation', request]);
  return [...report.matchAll(/: ([\d.]+)$/gm)].map(([, seconds]) => 1000 * Number(seconds));
}

/**
 * The milliseconds that Keen takes to solve a puzzle and prove it unique. With `--test-solve`,
 * each repeat is one solve and two loads; without, it is one load. Both runs also start Keen.
 */
export function timeSolving(id: string, startUp: number): number {
  const timeRepeats = (repeats: number, ...flags: string[]): number =>
    processorTimeOf(['--generate', `${repeats}`, ...flags, id]) - startUp;
  // Repeats must outweigh the jitter of starting a process.
  for (let repeats = 25; ; repeats *= 4) {
    const solving = timeRepeats(repeats, '--test-solve');
    if (solving < 3 * startUp) continue;
    const fastest = Math.min(solving, timeRepeats(repeats, '--test-solve'));
    return (fastest - 2 * Math.min(timeRepeats(repeats), timeRepeats(repeats))) / repeats;
  }
}

export function timeStartUp(): number {
  return median(Array.from({ length: 15 }, () => processorTimeOf(['--generate', '1', '3de#1'])));
}

/** A busy machine adds little to it. */
function processorTimeOf(args: readonly string[]): number {
  return timeProcess(findKeen(), args).processor;
}
