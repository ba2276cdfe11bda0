import assert from 'node:assert/strict';
import { allSolutions } from '../support/bruteForce';
import { mathdoku } from '../support/cli';
import { puzzleOf } from '../support/puzzles';
import { SMALL } from '../support/small';

const [KEPT] = SMALL.split('\n');
const LAYOUT = SMALL.replace(/\n\S+/g, '\n?');
const generate = (text, ...flags) => mathdoku(['generate', '--layout', '-', ...flags], text);

describe('mathdoku generate --layout', () => {
  it('fills the open clues, differently each time', () => {
    const run = generate(LAYOUT, '--level', 'easy', '--count', '3', '--seed', 'a', '--json');
    assert.deepEqual([run.status, run.stderr], [0, '']);
    assert.equal(new Set(run.json().map(({ text }) => text)).size, 3);
    for (const { size, level, text } of run.json()) {
      assert.deepEqual([size, level, text.replace(/\n\S+/g, '\n?')], [4, 'easy', LAYOUT]);
      assert.ok(text.startsWith(KEPT));
      assert.equal(allSolutions(puzzleOf(text)).length, 1);
    }
  });

  it('exits 1 and says why where it falls short', () => {
    const easier = generate('? 1\n? 2,3,4\n', '--level', 'hard', '--json');
    assert.deepEqual([easier.status, easier.json()[0].level], [1, 'easy']);
    assert.match(easier.stderr, /No hard puzzle .* This one is easy/);
    const swapping = generate('? 1,2\n? 3,4\n', '--level', 'easy');
    assert.deepEqual([swapping.status, swapping.stdout], [1, '']);
    assert.match(swapping.stderr, /columns 1 and 2 can always swap/);
    const faulty = generate('? 1,2\n? 2,3,4\n', '--level', 'easy');
    assert.match(`${faulty.status} ${faulty.stderr}`, /^1 -:\d.*duplicate-cell\]\n$/);
  });

  it('refuses options that would change the shapes', () => {
    for (const flags of [
      ['--size', '5'],
      ['--symmetry', 'half'],
    ])
      assert.equal(generate(LAYOUT, '--level', 'easy', ...flags).status, 2);
  });
});
