import assert from 'node:assert/strict';
import fc from 'fast-check';
import { newGame } from '../../../src/core/game/game';
import {
  enterLoneMarks,
  fillMarksFromCages,
  markDigitSet,
  nameOfDigitSet,
} from '../../../src/core/game/marking';
import { digitsIn } from '../../../src/core/puzzle/digitSet';
import { shareLine, upTo } from '../../../src/core/puzzle/grid';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { cageHolds } from '../../support/bruteForce';
import { enter, fill, mark, move, play, undo } from '../../support/playing';
import { digitsOf, puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

const fromCages = move((board, puzzle) => fillMarksFromCages(puzzle, board));
const marksAt = ({ board }, ...cells) => cells.map((cell) => digitsIn(board.marks[cell]).join(''));

describe('filling marks', () => {
  it('gives a given its own digit', () => {
    assert.deepEqual(marksAt(play([fill], newGame(puzzleOf('2 1|4+ 2,3,4'))), 0, 1), ['2', '12']);
  });

  it('from the cages leaves just the digits that some filling of the cage has', () => {
    check(
      fc.property(solvablePuzzles({ minSize: 3, largestCage: 4 }), ({ puzzle, solution }) => {
        const { size } = puzzle;
        const game = play([enter(0, solution[0]), fromCages], newGame(puzzle));
        for (const cage of puzzle.cages) {
          const fits = (filled, digit) =>
            filled.every(
              (other, at) =>
                other !== digit || !shareLine(cage.cells[at], cage.cells[filled.length], size),
            ) &&
            (!shareLine(0, cage.cells[filled.length], size) ||
              (digit === solution[0]) === (cage.cells[filled.length] === 0));
          const fillings = cage.cells
            .reduce(
              (all) =>
                all.flatMap((filled) =>
                  upTo(size).flatMap((below) =>
                    fits(filled, below + 1) ? [[...filled, below + 1]] : [],
                  ),
                ),
              [[]],
            )
            .filter((digits) => cageHolds(cage, digits));
          for (const [at, cell] of cage.cells.entries())
            if (cell > 0)
              assert.deepEqual(
                new Set(digitsIn(game.board.marks[cell])),
                new Set(fillings.map((digits) => digits[at])),
              );
        }
      }),
      60,
    );
  });

  it("from the cages narrows the player's own marks", () => {
    assert.deepEqual(marksAt(play([mark([5], 1), mark([5], 2), fromCages]), 5, 9), ['1', '13']);
  });
});

describe('a digit set', () => {
  const cage = puzzleOf(SMALL).cages[1];
  const strike = move(() => ({
    kind: 'strike',
    set: nameOfDigitSet(cage, [2, 4]),
    isStruck: true,
  }));

  it('that is struck out gives no marks, until that is undone', () => {
    assert.deepEqual(marksAt(play([strike, fromCages]), 3, 7), ['12', '12']);
    assert.deepEqual(marksAt(play([strike, undo, fromCages]), 3, 7), ['124', '124']);
  });

  it("becomes the cage's marks, where its digits can go", () => {
    const game = play([enter(0, 2), fill, move((board) => markDigitSet(cage, board, [2, 4]))]);
    assert.deepEqual(marksAt(game, 3, 7), ['4', '2']);
  });
});

it('lone marks become digits in one move', () => {
  const game = play([
    mark([0, 6], 3),
    mark([6], 1),
    mark([2], 2),
    move((board) => enterLoneMarks(board, true)),
  ]);
  assert.deepEqual(game.board.digits, digitsOf('3.2./..../..../....'));
  assert.ok(play([undo], game).board.digits.every((digit) => digit === 0));
});
