import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const CLI = path.resolve('dist/cli.js');

/** Runs the built command line. `node` holds options for Node itself. */
export function mathdoku(parameters, input = '', { cwd = '.', node = [] } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, CLI, ...parameters], {
    cwd,
    timeout: 10 * 60_000,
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
