import assert from 'node:assert/strict';
import { readText } from '../../../src/core/formats/readText';
import { isUnfinished } from '../../../src/core/language/draft';
import { afterDrawing } from '../../../src/core/language/drawing';
import { fixesFor } from '../../../src/core/language/fixes';
import { format } from '../../../src/core/language/format';
import { shapesOf } from '../../../src/core/language/openClues';
import { parse } from '../../../src/core/language/parse';
import { allCells } from '../../../src/core/puzzle/grid';

const drawn = (text, cells, clue, symmetry) => afterDrawing(parse(text), { cells, clue, symmetry });

describe('an open clue', () => {
  it('bars play with the code bad-target, and leaves the shapes', () => {
    for (const text of ['? 1,2,4\n1 3\n', '?1,2,4\r\n1 3', '？ 4; 2; 1 # later\n1 3\n']) {
      const { draft } = readText(text).puzzles[0];
      assert.deepEqual(
        draft.diagnostics.map(({ code }) => code),
        ['bad-target'],
      );
      assert.deepEqual([draft.puzzle, isUnfinished(draft)], [undefined, true]);
      assert.deepEqual(shapesOf(draft).open, [[0, 1, 3]]);
    }
  });

  it('never hides a mistake, however many there are', () => {
    const lines = allCells(12).map((cell) => `? ${cell + 1}`);
    assert.equal(shapesOf(readText(lines.join('\n')).puzzles[0].draft).open.length, 144);
    for (const last of ['? 143', '? 144,x', '?', ''])
      assert.equal(shapesOf(parse(lines.with(143, last).join('\n'))), undefined, last);
  });

  it('is formatted and mended like any cage', () => {
    assert.equal(format(parse('1 3\n?4;2;1  # later\n')), '? 1,2,4 # later\n1 3\n');
    const apart = parse('? 1,4\n? 2\n? 3\n');
    const fault = apart.diagnostics.find(({ code }) => code === 'disconnected-cage');
    assert.equal(fixesFor(apart, fault)[0].text, '? 1\n? 4\n? 2\n? 3\n');
  });

  it('is drawn, cut down, given a clue and opened again', () => {
    assert.equal(drawn('# size 3\n', [1, 0], '?'), '# size 3\n? 1,2\n');
    assert.equal(drawn('# size 3\n? 1,2\n', [1, 2], '3+'), '# size 3\n? 1\n3+ 2,3\n');
    assert.equal(drawn('# size 3\n? 1,2 # a\n', [0, 1], '3+'), '# size 3\n3+ 1,2 # a\n');
    assert.equal(drawn('# size 3\n3+ 1,2 # a\n', [0, 1], '?'), '# size 3\n? 1,2 # a\n');
  });
});

describe('drawing with a symmetry', () => {
  const BLANK = '# size 3\n';
  it('adds the images with open clues', () => {
    assert.equal(drawn(BLANK, [0, 1], '3+', 'half'), `${BLANK}3+ 1,2\n? 8,9\n`);
    assert.equal(drawn(BLANK, [0, 3], '?', 'mirror'), `${BLANK}? 1,4\n? 3,6\n`);
    assert.equal(drawn(BLANK, [0, 1], '?', 'quarter'), `${BLANK}? 1,2\n? 3,6\n? 4,7\n? 8,9\n`);
  });

  it('joins a cage with an image that it overlaps', () => {
    assert.equal(drawn(BLANK, [0, 1], '6+', 'mirror'), `${BLANK}6+ 1,2,3\n`);
    assert.equal(drawn(BLANK, [1, 4], '?', 'quarter'), `${BLANK}? 2,4,5,6,8\n`);
  });

  it("keeps an image's clue, and removes images together", () => {
    const both = `${BLANK}3+ 1,2\n5+ 8,9\n`;
    assert.equal(drawn(both, [0, 1], '2x', 'half'), `${BLANK}2x 1,2\n5+ 8,9\n`);
    assert.equal(drawn(both, [0], '', 'half'), BLANK);
    assert.equal(drawn(`${BLANK}3+ 1,2\n5+ 6,9\n`, [0], '', 'half'), `${BLANK}5+ 6,9\n`);
  });
});
