import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { mathdoku } from '../support/cli';
import { outsideFolder } from '../support/puzzles';

const folder = outsideFolder();
const entries = JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8'));

describe('outside puzzles, against their manifest', function () {
  this.timeout(10 * 60_000);

  for (const group of new Set(entries.map(({ file }) => path.dirname(file)))) {
    const members = entries.filter(({ file }) => path.dirname(file) === group);
    it(`${group}: ${members.length} files`, () => {
      for (const encoding of new Set(members.map((entry) => entry.encoding))) {
        const batch = members.filter((entry) => entry.encoding === encoding);
        const files = batch.map(({ file }) => path.join(folder, file));
        const answers = mathdoku([
          'solve',
          '--json',
          '--encoding',
          encoding ?? 'utf-8',
          ...files,
        ]).json();
        batch.forEach((entry, index) => assertAgrees(answers[index], entry));
      }
    });
  }
});

function assertAgrees(answer, { file, size, solutions, solution, error, line }) {
  if (error) {
    const isExpected = (found) => found.code === error && found.line === (line ?? found.line);
    return assert.ok(answer.diagnostics?.some(isExpected), file);
  }
  assert.deepEqual([file, answer.size, answer.solutions], [file, size, solutions]);
  if (solutions === 'unique') assert.equal(answer.solution, solution, file);
}
