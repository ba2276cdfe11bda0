import assert from 'node:assert/strict';
import fc from 'fast-check';
import { writeGameId } from '../../../src/core/formats/keen/gameId';
import { afterDrawing } from '../../../src/core/language/drawing';
import { fixesFor } from '../../../src/core/language/fixes';
import { format } from '../../../src/core/language/format';
import { hoverAt } from '../../../src/core/language/hover';
import { parse } from '../../../src/core/language/parse';
import { printBlank, printPuzzle, printSolution } from '../../../src/core/language/print';
import { rulesFor } from '../../../src/core/print/rules';
import { svgOf } from '../../../src/core/print/svg';
import { describeMistake, findMistakes, isSolved } from '../../../src/core/puzzle/mistakes';
import { makeRules } from '../../../src/core/puzzle/rules';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { keepsRules } from '../../support/bruteForce';
import { puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

const CAGES = '2? 1,2\n1 3\n0x 4,5,7\n3? 6,8,9\n';
const FROM_ZERO = `digits 0,1,2\n${CAGES}`;
const codes = (text) => parse(text).diagnostics.map(({ code }) => code);
const fixes = (text) => fixesFor(parse(text), parse(text).diagnostics[0]);

describe('a variant', () => {
  it('reads back as it is written, at any size', () => {
    check(
      fc.property(solvablePuzzles({ variants: true, maxSize: 12 }), ({ puzzle }) => {
        const draft = parse(printPuzzle(puzzle));
        assert.deepEqual([draft.puzzle, draft.diagnostics], [puzzle, []]);
      }),
      80,
    );
  });

  for (const line of [
    'Digits: 0 1 2',
    'digits 0-2',
    'DIGITS = 2, 0, 1,',
    'digits 0 – 2',
    'digits 0 to 2',
    'digits {0;1;2}',
    'digits 0, 1 and 2',
    'digits0..2',
  ])
    it(`may begin "${line}", which formats as the standard form`, () => {
      assert.equal(format(parse(`${line}\n${CAGES}`)), FROM_ZERO);
    });

  it('needs no line for the digits 1 to N, and keeps a title that begins with the word', () => {
    assert.equal(format(parse(`digits 1-4\n${SMALL}`)), SMALL);
    assert.deepEqual(codes(`Digits and Sums\n${SMALL}`), ['title-line']);
  });

  for (const [text, cause] of [
    [`digits 0,1\n${CAGES}`, /2 digits, but a 3×3 grid needs 3/],
    [`digits 0-3\n${CAGES}`, /4 digits, but a 3×3/],
    [`# size 3\ndigits 0-3\n${CAGES}`, /4 digits, but a 3×3/],
    [`digits 0,1,1\n${CAGES}`, /1 is listed twice/],
    [`digits -1,0,1\n${CAGES}`, /"-1" cannot be a digit/],
    [`digits 0,1,100\n${CAGES}`, /0 to 99/],
    [`digits 0-99999999999\n${CAGES}`, /0 to 99/],
    [`digits 0,1.5,2\n${CAGES}`, /"1.5"/],
    [`digits a,b,c\n${CAGES}`, /"a"/],
    [`digits odd\n${CAGES}`, /"odd"/],
    [`Digits 0 to 2 only\n${CAGES}`, /"only"/],
    [`digits 0-12\n${CAGES}`, /13 digits/],
    [`digits 0-2\n${FROM_ZERO}`, /already listed on line 1/],
    [`${CAGES}digits 0-2\n`, /above the cages/],
  ])
    it(`gets one diagnostic for digits that make no sense: ${cause.source}`, () => {
      assert.deepEqual(codes(text), ['bad-digits']);
      assert.match(parse(text).diagnostics[0].message, cause);
    });

  it('takes its size from its digits while it is unfinished', () => {
    const draft = parse('digits 6-9\n13+ 1,2\n17+ 3,4\n');
    assert.deepEqual(
      [draft.size, draft.diagnostics.map(({ code }) => code)],
      [4, ['missing-cells']],
    );
    assert.equal(
      afterDrawing(draft, { cells: [4, 8], clue: '42?' }),
      'digits 6-9\n13+ 1,2\n17+ 3,4\n42? 5,9\n',
    );
  });

  it('is drawn from a blank grid of its digits', () => {
    assert.equal(printBlank(makeRules([3, 1, 2])), '# size 3\n');
    const blank = parse(printBlank(makeRules([9, 8, 7, 6])));
    assert.equal(afterDrawing(blank, { cells: [0, 1], clue: '42x' }), 'digits 6,7,8,9\n42x 1,2\n');
  });

  it('takes a target alone as a hidden sign, only where every sign is hidden', () => {
    const draw = (text) => afterDrawing(parse(`# size 3\n${text}`), { cells: [3, 4], clue: '5' });
    assert.equal(draw('3? 1,2\n3 3\n'), '# size 3\n3? 1,2\n3 3\n5? 4,5\n');
    for (const text of ['3 3\n', '3? 1,2\n3x 3,6\n']) assert.match(draw(text).problem, /needs \+/);
  });

  it('comes of hiding one forgotten sign, or all', () => {
    const forgotten = FROM_ZERO.replaceAll('?', '');
    assert.deepEqual(codes(forgotten), ['missing-operator', 'missing-operator']);
    const texts = fixes(forgotten).map(({ text }) => text);
    assert.deepEqual(texts.slice(-2), [forgotten.replace('2 1,2', '2? 1,2'), FROM_ZERO]);
  });

  it('has no open clue', () =>
    assert.deepEqual(codes(FROM_ZERO.replace('2?', '?')), ['bad-target']));

  it('shows its own digits in a hover, a mistake, a solution and a picture', () => {
    const puzzle = puzzleOf('digits 7,11|18? 1,2|77? 3,4');
    assert.match(hoverAt(parse(printPuzzle(puzzle)), { line: 1, column: 0 }).text, /`7 11`/);
    assert.deepEqual(
      findMistakes(puzzle, [2, 2, 0, 0]).map((mistake) => describeMistake(mistake, puzzle)),
      [
        '11 is repeated in row 1',
        'In the cage at row 1, column 1, 11 and 11 do not make 18 with +, −, × or ÷',
      ],
    );
    assert.equal(printSolution([1, 2, 2, 1], puzzle), '7,11/11,7');
    assert.match(svgOf(puzzle), />18<.*>Digits 7 and 11</s);
  });

  it('states its own rules', () => {
    assert.match(
      rulesFor([puzzleOf(FROM_ZERO)]).join(' '),
      /digits 0 to 2.*no sign is shown.*A 0 can be divided/,
    );
    assert.doesNotMatch(rulesFor([puzzleOf(SMALL)]).join(' '), /no sign|A 0/);
  });

  it('is solved just when brute force says so', () => {
    const met = new Set();
    check(
      fc.property(
        solvablePuzzles({ variants: true }),
        fc.nat(4),
        fc.nat(4),
        ({ puzzle, solution }, a, b) => {
          const [one, other] = [a, b].map((digit) => 1 + (digit % puzzle.size));
          const digits = solution.map((digit) =>
            digit === one ? other : digit === other ? one : digit,
          );
          assert.equal(isSolved(puzzle, digits), keepsRules(puzzle, digits));
          met.add(keepsRules(puzzle, digits));
        },
      ),
      400,
    );
    assert.equal(met.size, 2);
  });

  it('cannot go to Keen, which says why', () => {
    assert.match(writeGameId(puzzleOf(SMALL.replace('9+', '9?'))).problem, /hidden signs/);
    assert.match(writeGameId(puzzleOf(FROM_ZERO.replaceAll('?', '+'))).problem, /0 to 2/);
  });
});
