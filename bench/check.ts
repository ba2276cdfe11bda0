// `mathdoku check` on a folder of small puzzles, beside a program that only reads the files.
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { printPuzzle } from '../src/core/language/print';
import { generated } from './generated';
import { freshSeed, median, millisecondsOf } from './measure';
import { printTable } from './table';

const FILES = 10_000;
const RUNS = 3;
const READ_ALL = "for (const name of fs.readdirSync('.')) fs.readFileSync(name, 'utf8')";

export function run(): void {
  execSync('npm run build', { stdio: 'ignore' });
  const seed = freshSeed();
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-bench-'));
  const seconds = (...parameters: string[]): number => {
    const once = (): unknown => execFileSync(process.execPath, parameters, { cwd });
    return median(Array.from({ length: RUNS }, () => millisecondsOf(once))) / 1000;
  };
  try {
    for (let file = 0; file < FILES; file++) {
      const level = file % 2 ? 'easy' : 'medium';
      const puzzle = generated({ size: 4 + (file % 3), level, seed: `${seed} ${file}` });
      fs.writeFileSync(path.join(cwd, `${file}.mathdoku`), printPuzzle(puzzle));
    }
    printTable(
      `${FILES} files of 4×4 to 6×6, seed ${seed}: the median of ${RUNS} new processes`,
      ['Program', 'Seconds'],
      [
        ['Node, only reading them', seconds('-e', READ_ALL)],
        ['mathdoku check', seconds(path.resolve('dist/cli.js'), 'check', '.')],
      ],
    );
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}
