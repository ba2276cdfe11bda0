import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readGameId, writeGameId } from '../../../src/core/formats/keen/gameId';
import { readText } from '../../../src/core/formats/readText';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { fixtures, puzzleOf } from '../../support/puzzles';

const ID = '4:b_7a_ba_a3,a9d2m8a4m4s1s1';
const puzzle = puzzleOf('9+ 1,2,3|2÷ 4,8|8x 5,9,13|4+ 6,10|4x 7,11|1- 12,16|1- 14,15');
const SAVE = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :4:Keen
PARAMS  :3:6dn
CPARAMS :3:4de
DESC    :25:${ID.slice(2)}
NSTATES :1:1
`;
const looksLikeKeen = (text) => readText(text).format === 'a Keen puzzle';
const wholeGrid = (clue, size) =>
  puzzleOf(`${clue} ${Array.from({ length: size * size }, (_, cell) => cell + 1)}`);

describe('reading a Keen game ID', () => {
  for (const [name, text] of [
    ['an ID', ID],
    ['letters after the size', ID.replace('4:', '4dxm:')],
    ['an ID wrapped over lines', `\uFEFF ${ID.slice(0, 9)}\r\n${ID.slice(9)}\n`],
    ['a save file', SAVE],
    ['a save file with CRLF', SAVE.replaceAll('\n', '\r\n')],
  ]) {
    it(`takes ${name}`, () => {
      assert.ok(looksLikeKeen(text));
      assert.deepEqual(readGameId(text), { puzzle });
    });
  }

  it('takes z as 26 open edges and a wall', () => {
    assert.deepEqual(readGameId('5:zm,a75'), { puzzle: wholeGrid('75+', 5) });
  });

  for (const [text, problem] of [
    ['', /not a Keen game ID/],
    ['6dx#123', /seed.*copy the game ID/],
    ['13:_,a1', /13×13.*2×2 to 12×12/],
    ['4:b_7a,a9', /too few walls/],
    ['4:_99999999999999999999,a9', /too many walls/],
    ['4:b_7A_ba_a3,a9', /"A"/],
    [ID.slice(0, -2), /7 cages but 6 clues/],
    [`${ID}a1`, /7 cages but 8 clues/],
    [ID.replace('d2', 'q2'), /Clue 2/],
    [`${ID}\n2`, /"2" follows this game ID/],
    [`${ID} 20\r\n`, /"20" follows this game ID/],
    [`${ID}\nenjoy`, /and no more/],
    [ID.replace('d2', 'd'), /Clue 2/],
    [ID.replace('a9', 's1'), /two cells only.*1− cage at row 1, column 1 has 3/],
    [SAVE.replace(':4:Keen', ':4:Solo'), /not by Keen/],
    [SAVE.slice(0, SAVE.indexOf('1\nNSTATES')), /DESC line/],
    [SAVE.replace('CPARAMS', 'OTHER'), /CPARAMS line/],
  ]) {
    it(`says what is wrong: ${problem.source}`, () =>
      assert.match(readGameId(text).problem, problem));
  }

  it('gives a problem or a whole grid for any damaged ID', () => {
    check(
      fc.property(fc.nat(ID.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, cut, put) => {
        const { puzzle, problem } = readGameId(ID.slice(0, at) + put + ID.slice(at + cut));
        if (puzzle)
          assert.equal(puzzle.cages.flatMap((cage) => cage.cells).length, puzzle.size ** 2);
        else assert.match(problem, /\.$/);
      }),
      2000,
    );
  });

  it('knows a seed for Keen, and no puzzle file', () => {
    assert.ok(looksLikeKeen('6dx#123') && looksLikeKeen('6#123'));
    const files = [...fixtures('typed'), ...fixtures('mistyped')].map(({ text }) => text);
    assert.deepEqual([...files, '2:4,8', '2: 4,8', '3#given', '8x#todo'].filter(looksLikeKeen), []);
  });
});

describe('writing a Keen game ID', () => {
  it('writes the form that Keen writes', () => assert.deepEqual(writeGameId(puzzle), { id: ID }));

  it('writes 25 open edges as y', () => {
    assert.deepEqual(writeGameId(wholeGrid('405+', 9)), { id: '9:y5s,a405' });
  });

  it('is undone by reading', () => {
    check(
      fc.property(solvablePuzzles({ minSize: 3, maxSize: 9, largestCage: 3 }), ({ puzzle }) => {
        const { id } = writeGameId(puzzle);
        fc.pre(id !== undefined);
        assert.deepEqual(readGameId(id), { puzzle });
      }),
    );
  });

  it('says what Keen cannot hold', () => {
    assert.match(writeGameId(wholeGrid('6+', 2)).problem, /no 2×2/);
    assert.match(writeGameId(wholeGrid('1÷', 3)).problem, /1÷ cage at row 1, column 1 has 9/);
    assert.match(writeGameId(wholeGrid(`${2 ** 29}x`, 5)).problem, /536870912× cage/);
    assert.ok(writeGameId(wholeGrid(`${2 ** 29 - 1}x`, 5)).id);
    assert.match(writeGameId({ ...puzzle, cages: puzzle.cages.slice(1) }).problem, /every cell/);
  });
});
