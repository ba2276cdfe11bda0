import assert from 'node:assert/strict';
import fc from 'fast-check';
import { doubtsAboutCages } from '../../../src/core/language/doubts';
import { afterDrawing } from '../../../src/core/language/drawing';
import { fixesFor } from '../../../src/core/language/fixes';
import { parse } from '../../../src/core/language/parse';
import { printCage } from '../../../src/core/language/print';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { SMALL } from '../../support/small';

const SECOND = '5+ 1,2\n18x 3,4,7\n8x 5,6\n5+ 8,12\n1- 9,13\n2- 10,11\n7+ 14,15,16\n';

const codes = (text) => parse(text).diagnostics.map(({ code }) => code);
const placed = (text) =>
  parse(text).diagnostics.map(({ code, span }) => `${code}@${span.line + 1}`);

function fixes(text) {
  const draft = parse(text);
  return fixesFor(draft, draft.diagnostics[0]);
}

describe('an unfinished puzzle', () => {
  it('has one message after each line of a 4×4', () => {
    for (const lines of [SMALL, SECOND].map((text) => text.trim().split('\n')))
      for (let count = 1; count < lines.length; count++)
        assert.deepEqual(codes(lines.slice(0, count).join('\n')), ['missing-cells']);
  });

  it('has no false error at any size, unless it reads as a whole smaller grid', () => {
    check(
      fc.property(solvablePuzzles({ minSize: 3, maxSize: 9, largestCage: 4 }), ({ puzzle }) => {
        for (let count = 1; count < puzzle.cages.length; count++) {
          const cages = puzzle.cages.slice(0, count);
          const cells = cages.flatMap((cage) => cage.cells);
          const isSquare = Math.max(...cells) < cells.length && Math.sqrt(cells.length) % 1 === 0;
          const text = cages.map(printCage).join('\n');
          if (!isSquare) assert.deepEqual(codes(text), ['missing-cells'], text);
        }
      }),
      100,
    );
  });

  it('claims no size that its cages do not show, and offers each that is possible', () => {
    assert.doesNotMatch(parse('5+ 1,2').diagnostics[0].message, /×/);
    assert.deepEqual(
      fixes('5+ 1,2').map(({ text }) => text),
      [3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((size) => `# size ${size}\n5+ 1,2`),
    );
  });

  it('offers the size that its cages show, until that is stated', () => {
    const text = '5+ 1,2\n18x 3,4,7';
    assert.match(parse(text).diagnostics[0].message, /4×4 puzzle is not finished: 11 cells/);
    const [first] = fixes(text);
    assert.equal(first.text, `# size 4\n${text}`);
    assert.ok(fixes(first.text).every(({ title }) => !title.includes('size')));
  });

  it('offers a larger size for a first row that reads as an impossible 2×2', () => {
    assert.match(parse('3+ 1,2\n7+ 3,4').diagnostics[0].message, /start of a larger puzzle/);
    assert.equal(fixes('3+ 1,2\n7+ 3,4')[0].title, 'State the size: 4×4');
  });
});

describe('a mistyped cell', () => {
  for (const [name, right] of [
    ['a whole puzzle', SECOND],
    ['an unfinished one', SECOND.split('\n').slice(0, 3).join('\n')],
  ]) {
    it(`is blamed on the earlier line if that is likelier, in ${name}`, () => {
      const text = right.replace('3,4,7', '3,4,6');
      assert.equal(placed(text)[0], 'duplicate-cell@2');
      assert.ok(placed(text).every((fault) => /^(duplicate-cell@2|missing-cells)/.test(fault)));
      assert.equal(fixes(text)[0].text, right);
    });
  }

  it('is blamed by the targets where both shapes would do', () => {
    // Cell 3 joins either cage, but 9+ cannot be made in two cells.
    assert.deepEqual(placed(SMALL.replace('4,8', '4,8,3')), ['duplicate-cell@2']);
    // The same for cell 2, with the line that needs it last.
    const swapped = SMALL.replace('9+ 1,2,3\n', '').replace('6,10', '6,10,2') + '9+ 1,2,3';
    assert.deepEqual(placed(swapped), ['duplicate-cell@3']);
  });

  it('is offered the free cell when it falls apart from its cage', () => {
    assert.equal(fixes('# size 4\n18x 3,4,6')[0].text, '# size 4\n18x 3,4,7');
  });
});

describe('a drawn cage', () => {
  const drawn = (text, cells, clue) => afterDrawing(parse(text), { cells, clue });
  const doubts = (text) => doubtsAboutCages(parse(text)).map(({ code }) => code);

  it('cannot be one cell with a sign', () => {
    assert.match(drawn('# size 4\n', [0], '12x').problem, /no sign/);
  });

  it('is flagged if no digits fill it, even beside the last free cell', () => {
    assert.deepEqual(doubts(drawn('# size 4\n', [0], '12')), ['impossible-cage']);
    assert.deepEqual(doubts(SMALL.replace('1,2,3', '1,2')), ['impossible-cage']);
    assert.deepEqual(doubts(SMALL), []);
  });

  it('is flagged when drawing over it leaves one cell and a sign', () => {
    assert.deepEqual(doubts(drawn('# size 4\n3+ 1,2\n', [1, 2], '5+')), ['operator-on-single']);
  });
});
