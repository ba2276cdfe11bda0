import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse } from '../../../src/core/language/parse';
import { printPuzzle } from '../../../src/core/language/print';
import { readText } from '../../../src/core/formats/readText';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { fixtures, puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

/** Each diagnostic as its code and the text that it underlines. */
function underlined(text) {
  const { diagnostics, lines } = parse(text);
  return diagnostics.map(({ code, span }) => [code, lines[span.line]?.slice(span.start, span.end)]);
}

describe('the parser', () => {
  it('reads cages, with cells counted from 0', () => {
    assert.deepEqual(parse('1 4\n4x 3,1,2').puzzle, {
      size: 2,
      values: [1, 2],
      cages: [
        { target: 4n, operator: 'multiply', cells: [0, 1, 2] },
        { target: 1n, operator: 'given', cells: [3] },
      ],
    });
  });

  for (const { file, text } of fixtures('typed')) {
    it(`reads ${file} as the clean file`, () => {
      assert.equal(printPuzzle(parse(text).puzzle), SMALL);
    });
  }

  it('reads old Mac line ends, full-width digits and a Windows-1252 dash', () => {
    for (const text of [
      SMALL.replaceAll('\n', '\r'),
      SMALL.replace('9+', '９＋'),
      SMALL.replaceAll('-', '\u0096'),
    ])
      assert.equal(printPuzzle(parse(text).puzzle), SMALL);
  });

  for (const { file, text, error, line } of fixtures('mistyped')) {
    it(`reports ${error} in ${file}`, () => {
      const { puzzle, diagnostics } = parse(text);
      assert.equal(puzzle, undefined);
      const found = diagnostics.filter(({ code }) => code === error);
      assert.ok(found.some(({ span }) => line === undefined || span.line + 1 === line));
    });
  }

  for (const [right, wrong, code, part] of [
    ['4,8', '4,37', 'cell-out-of-range', '37'],
    ['4,8', '4,3', 'duplicate-cell', '3'],
    ['4,8', '4,eight', 'bad-cell', 'eight'],
    ['1,2,3', '1,2', 'missing-cells', ''],
    ['2÷', '2.5÷', 'bad-target', '2.5'],
    ['2÷', '2%', 'unknown-operator', '%'],
    ['2÷', '2', 'missing-operator', '2'],
    ['2÷ 4,8', '2÷', 'no-cells', '2÷'],
    ['2÷', '2\uFFFD', 'wrong-encoding', '\uFFFD'],
    ['2÷', '7÷', 'impossible-cage', '7÷'],
    ['2÷ 4,8', '1+ 4\n2 8', 'operator-on-single', '+'],
    ['9+', 'Monday puzzle\n9+', 'title-line', 'Monday puzzle'],
    ['1,2,3\n2÷ 4,8', '1,2,3,8\n1 4', 'disconnected-cage', '8'],
  ]) {
    it(`gives one slip one ${code}, under the part that is wrong`, () => {
      assert.deepEqual(underlined(SMALL.replace(right, wrong)), [[code, part]]);
    });
  }

  it('finds a cage impossible for its shape alone', () => {
    assert.deepEqual(underlined(SMALL.replace('4x', '9x')), [['impossible-cage', '9x']]);
  });

  it('links a duplicate to the earlier use', () => {
    const [{ span, related }] = parse(SMALL.replace('4,8', '4,8,3')).diagnostics;
    assert.deepEqual([span.line, related[0].span], [1, { line: 0, start: 7, end: 8 }]);
  });

  it('lists the missing cells', () => {
    assert.match(parse(SMALL.replace('4+ 6,10\n', '')).diagnostics[0].message, /cells 6 and 10/);
  });

  it('takes the size from a comment', () => {
    assert.equal(parse('# size 6\n3+ 1,2').size, 6);
  });

  it('refuses a text past 64 KiB, and shows at most 100 diagnostics', () => {
    assert.ok(parse(SMALL.padEnd(64 * 1024 - 1)).puzzle);
    assert.deepEqual(underlined(SMALL.padEnd(64 * 1024)), [['too-large', undefined]]);
    assert.equal(parse(SMALL + '3+ 1,2\n'.repeat(500)).diagnostics.length, 100);
  });

  it('never throws, and underlines only what is there', () => {
    const pieces = fc.constantFrom(...'0123456789+-x÷/,;#. \n\r\0', '# size ', '81', '4:', 'a9');
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: pieces, size: 'medium' }),
    );
    check(
      fc.property(texts, (text) => {
        const { puzzle, diagnostics, lines } = readText(text).puzzles[0].draft;
        assert.equal(
          !puzzle,
          diagnostics.some(({ severity }) => severity === 'error'),
        );
        for (const { span } of diagnostics)
          assert.ok(span.start <= span.end && span.end <= (lines[span.line]?.length ?? 0));
      }),
      3000,
    );
  });

  it('reads back what is printed, in any order of lines', () => {
    check(
      fc.property(solvablePuzzles({ maxSize: 9, largestCage: 12 }), ({ puzzle }) => {
        const text = printPuzzle(puzzle);
        assert.deepEqual(parse(text).diagnostics, []);
        assert.deepEqual(puzzleOf(text), puzzle);
        assert.deepEqual(puzzleOf(text.split('\n').reverse().join('\n')), puzzle);
      }),
    );
  });
});
