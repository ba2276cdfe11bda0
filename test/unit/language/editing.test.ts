import assert from 'node:assert/strict';
import fc from 'fast-check';
import { complete } from '../../../src/core/language/completion';
import { afterDrawing } from '../../../src/core/language/drawing';
import { fixesFor } from '../../../src/core/language/fixes';
import { format } from '../../../src/core/language/format';
import { hoverAt } from '../../../src/core/language/hover';
import { parse } from '../../../src/core/language/parse';
import { printClue, printPuzzle } from '../../../src/core/language/print';
import { editTo } from '../../../src/core/language/rewrite';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { fixtures } from '../../support/puzzles';
import { SMALL } from '../../support/small';

describe('quick fixes', () => {
  function fixes(text) {
    const draft = parse(text);
    return fixesFor(draft, draft.diagnostics[0]).map((fix) => fix.text);
  }

  for (const [slip, right, wrong] of [
    ['a duplicate', '4,8', '4,8,3'],
    ['a cell typed twice', '4,8', '4,8,8'],
    ['a cell out of range', '4,8', '4,88'],
    ['a word for a cell', '4,8', '4,eight'],
    ['a missing operator', '9+', '9'],
    ['a missing cell', '1,2,3', '1,2'],
  ]) {
    it(`mend ${slip}`, () => assert.ok(fixes(SMALL.replace(right, wrong)).includes(SMALL)));
  }

  it('comment out a title', () => {
    assert.deepEqual(fixes(`Monday\n${SMALL}`), [`# Monday\n${SMALL}`]);
  });

  it('split a disconnected cage, and add missing cages, leaving no diagnostic', () => {
    const joined = SMALL.replace('4,8', '4,8,14,15').replace('1- 14,15\n', '');
    for (const text of [joined, SMALL.replace('8x 5,9,13\n', '')])
      assert.deepEqual(parse(fixes(text).at(-1)).diagnostics, []);
  });
});

describe('Format Document', () => {
  const formatted = (text) => format(parse(text));

  it('writes the standard form of every way of typing', () => {
    for (const { text } of fixtures('typed').filter(({ file }) => !/title|comments/.test(file)))
      assert.equal(formatted(text), SMALL);
  });

  it('keeps comments with their lines', () => {
    assert.equal(
      formatted('# Monday\n\n# low\n3 + 4;3  # sure\n# high\n2* 2 1'),
      '# Monday\n\n# high\n2x 1,2\n# low\n3+ 3,4 # sure\n',
    );
  });

  it('leaves alone a line it cannot read', () => {
    assert.equal(formatted('2 *  2 1\n 3 %  4;3'), '2x 1,2\n 3 %  4;3\n');
  });

  it('loses no comment and no cage, and has nothing to do a second time', () => {
    const lines = [...SMALL.trim().split('\n'), '# a', '# b', '', '# c', '7% x'];
    check(
      fc.property(fc.shuffledSubarray(lines, { minLength: 6 }), (chosen) => {
        const once = formatted(chosen.join('\n'));
        const kept = (all) => all.filter(Boolean).sort();
        assert.deepEqual(kept(once.split('\n')), kept(chosen));
        assert.equal(formatted(once), once);
      }),
    );
  });
});

describe('hover', () => {
  const hover = (text, line, column) => hoverAt(parse(text), { line, column });

  it("lists a cage's digit sets", () => {
    assert.equal(hover(SMALL, 1, 0).text, '**2÷** in 2 cells: `1 2` · `2 4`');
  });

  it('counts them when there are many', () => {
    assert.match(hover('# size 9\n20+ 1,2,3,10', 1, 0).text, /: \d\d sets of digits$/);
  });

  it("gives a cell's row and column", () => {
    assert.match(hover(SMALL, 1, 5).text, /^\*\*Cell 8\*\*: row 2, column 4/);
  });
});

describe('completion', () => {
  it('offers the free cells next to the cage', () => {
    const draft = parse('# size 4\n3+ 1,2\n7+ 6,');
    assert.deepEqual(complete(draft, { line: 2, column: 5 }).cells, [4, 6, 9]);
  });

  it('offers nothing in a target or a comment', () => {
    const draft = parse('# size 4\n3+ 1,2 # 1,');
    assert.equal(complete(draft, { line: 1, column: 1 }), undefined);
    assert.equal(complete(draft, { line: 1, column: 11 }), undefined);
  });
});

describe('drawing', () => {
  const drawn = (text, cells, clue) => afterDrawing(parse(text), { cells, clue });

  it('relabels a cage and keeps its comment and layout', () => {
    assert.equal(drawn('  3+  2; 1 # top\n3+ 3,4', [0, 1], '2x'), '  2x  2; 1 # top\n3+ 3,4');
  });

  it('takes cells from the cages that held them', () => {
    assert.equal(drawn('# size 3\n6+ 1,2,3\n', [2, 5], '3x'), '# size 3\n6+ 1,2\n3x 3,6\n');
  });

  it('removes a cage, and writes the size down once the rest no longer show it', () => {
    assert.equal(drawn(SMALL, [3], ''), SMALL.replace('2÷ 4,8\n', ''));
    assert.equal(drawn('3+ 1,2\n15+ 3,4,5,6,7,8,9\n', [8], ''), '# size 3\n3+ 1,2\n');
  });

  it('refuses cells that do not join, and a clue with no operator', () => {
    assert.match(drawn('# size 3\n', [0, 4], '3+').problem, /edge to edge/);
    assert.match(drawn('# size 3\n', [0, 1], '3').problem, /needs \+/);
  });

  it('copies any puzzle, with each action an insertion alone', () => {
    check(
      fc.property(solvablePuzzles({ maxSize: 7 }), ({ puzzle }) => {
        let text = `# size ${puzzle.size}\n`;
        for (const cage of puzzle.cages.toReversed()) {
          const next = drawn(text, cage.cells, printClue(cage));
          const { from, to } = editTo(parse(text), next);
          assert.deepEqual(from, to);
          text = next;
        }
        assert.equal(text, `# size ${puzzle.size}\n${printPuzzle(puzzle)}`);
      }),
      30,
    );
  });
});
