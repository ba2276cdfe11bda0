// Drives OR-Tools CP-SAT, the peer for puzzles with large cages.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import type { Timed } from './timing';

export interface Settings {
  /** Whether CP-SAT uses its linear relaxation. */
  readonly linear: boolean;
  /** The processor time after which it gives up on one puzzle. */
  readonly seconds: number;
}

export function askCpSat(puzzles: readonly Puzzle[], { linear, seconds }: Settings): Timed[] {
  const input = JSON.stringify(
    { puzzles, linearization: linear ? 1 : 0, seconds },
    (_, value: unknown) => (typeof value === 'bigint' ? `${value}` : value),
  );
  const output = execFileSync(findPython(), ['bench/solver/cpsat.py'], { input, encoding: 'utf8' });
  return JSON.parse(output) as Timed[];
}

/** A Python that has OR-Tools. The first call may install one. */
function findPython(): string {
  const folder = path.join(os.homedir(), '.cache', 'mathdoku', 'ortools');
  const python = process.env.ORTOOLS_PYTHON ?? path.join(folder, 'bin', 'python');
  if (process.env.ORTOOLS_PYTHON === undefined && !fs.existsSync(python)) {
    const create = [
      'create',
      '-y',
      '-p',
      folder,
      '--override-channels',
      '-c',
      'conda-forge',
      'ortools-python',
    ];
    spawnSync('micromamba', create, { stdio: 'inherit' });
  }
  if (spawnSync(python, ['-c', 'import ortools']).status !== 0) {
    throw new Error(
      'CP-SAT is missing: install micromamba, or set ORTOOLS_PYTHON to a Python that has ortools.',
    );
  }
  return python;
}
