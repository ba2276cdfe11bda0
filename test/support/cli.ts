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

/** A folder that lasts as long as this process. */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-test-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
