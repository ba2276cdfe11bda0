import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { mathdoku } from '../support/cli';
import { outsideFolder } from '../support/puzzles';

const folder = path.join(outsideFolder(), 'foreign');
const entries = JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8'));

describe("other people's formats, against their manifest", function () {
  this.timeout(60_000);
  let answers;
  before(() => {
    const files = entries.map(({ file }) => file);
    answers = mathdoku(['convert', '--json', '--to', 'mathdoku', ...files], '', {
      cwd: folder,
    }).json();
  });

  for (const { file, expect, puzzles } of entries)
    it(`${file}: ${expect}`, () => {
      const own = answers.filter((answer) => answer.file === file);
      const faults = own.flatMap(({ diagnostics = [] }) => diagnostics);
      if (expect === 'seed')
        assert.match(faults.map(({ message }) => message).join(), /^This is a seed/);
      else if (expect === 'read-or-refuse' && faults.length > 0)
        assert.deepEqual(
          faults.map(({ code }) => code),
          ['unknown-format'],
        );
      else
        assert.deepEqual(
          own,
          puzzles.map((text) => ({ file, text, doubts: [] })),
        );
    });
});
