import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { mathdoku } from '../support/cli';
import { outsideFolder } from '../support/puzzles';

const folder = path.join(outsideFolder(), 'variants');
const entries = JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8'));

describe('outside variants, against their manifest', () => {
  for (const kind of ['hidden', 'large']) {
    it(`solves the ${kind} ones`, () => {
      const members = entries.filter((entry) => entry.kind === kind);
      assert.ok(members.length > 1);
      const files = members.map(({ file }) => path.join(folder, file));
      const answers = mathdoku(['solve', '--json', ...files]).json();
      members.forEach(({ file, solutions, solution }, index) => {
        assert.equal(answers[index].solutions, solutions, file);
        if (solutions === 'unique') assert.equal(answers[index].solution, solution, file);
      });
    });
  }
});
