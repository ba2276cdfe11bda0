import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Runs the built command line. */
export function mathdoku(parameters, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', ...parameters], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return {
    status,
    stdout,
    stderr,
    json: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-test-'));
process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

/** A folder that lasts as long as this process. */
export function scratchFolder() {
  return fs.mkdtempSync(path.join(scratch, 'folder-'));
}
