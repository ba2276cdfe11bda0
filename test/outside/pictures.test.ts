import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { mathdoku } from '../support/cli';
import { outsideFolder } from '../support/puzzles';

const folder = path.join(outsideFolder(), 'pictures');
const entries = JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8'));

describe("other people's pictures, against their manifest", function () {
  this.timeout(300_000);
  let misread;
  before(() => {
    const files = entries.map(({ image }) => image);
    const answers = mathdoku(['convert', '--json', '--to', 'mathdoku', ...files], '', {
      cwd: folder,
    }).json();
    assert.deepEqual(
      answers.map(({ file }) => file),
      files,
    );
    misread = entries
      .map((entry, index) => ({ ...entry, ...answers[index] }))
      .filter(({ text, puzzle }) => text !== puzzle);
  });

  function assertShareRead(kinds, share) {
    const isOfKind = ({ kind }) => kinds.includes(kind);
    const count = entries.filter(isOfKind).length;
    const missed = misread.filter(isOfKind).map(({ image }) => image);
    assert.ok(count > 0 && count - missed.length >= share * count, `misread: ${missed}`);
  }

  it('reads 90% of screenshots and drawings exactly', () =>
    assertShareRead(['screenshot', 'render'], 0.9));

  it('reads 75% of photos exactly', () => assertShareRead(['photo'], 0.75));

  it('is never sure of a wrong reading', () => {
    const sure = misread.filter(({ text, doubts }) => text && doubts.length === 0);
    assert.deepEqual(
      sure.map(({ image }) => image),
      [],
    );
  });
});
