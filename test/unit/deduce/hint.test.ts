import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findHint } from '../../../src/core/deduce/hints/hint';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { keepsRules } from '../../support/bruteForce';
import { digitsOf, puzzleOf } from '../../support/puzzles';
import { SMALL, SMALL_SOLUTION } from '../../support/small';

function hint(text, rows, selected) {
  const digits = digitsOf(rows);
  const order = digits.flatMap((digit, cell) => (digit ? cell : []));
  return findHint(puzzleOf(text), { digits, order }, selected);
}

describe('a hint', () => {
  it('is for the selected cell if that is empty or wrong', () => {
    assert.deepEqual(hint(SMALL, '1.../..../..../....', 5), { cell: 5, digit: 3 });
    assert.deepEqual(hint(SMALL, '1.../..../..../....', 0), { cell: 0, digit: 3 });
  });

  it('is otherwise for a wrong digit first', () => {
    assert.deepEqual(hint(SMALL, '3.../..../..../...1', 0), { cell: 15, digit: 4 });
  });

  it("follows the solution that fits the player's digits", () => {
    assert.deepEqual(hint('6+ 1,2,3,4', '1./..', 3), { cell: 3, digit: 1 });
    assert.deepEqual(hint('6+ 1,2,3,4', '2./..', 3), { cell: 3, digit: 2 });
  });

  it('says when there is nothing to give', () => {
    assert.deepEqual(hint(SMALL, SMALL_SOLUTION), { failure: 'solved' });
    assert.deepEqual(hint('7+ 1,2,3,4', '../..'), { failure: 'none' });
  });

  it('leads to a win from any board when followed', () => {
    check(
      fc.property(solvablePuzzles({ maxSize: 4 }), fc.nat(), ({ puzzle, solution }, roll) => {
        const digits = solution.map((_, cell) => (cell * roll) % (puzzle.size + 1));
        const order = digits.flatMap((digit, cell) => (digit ? cell : []));
        for (let hints = 0; hints < digits.length; hints++) {
          const { cell, digit } = findHint(puzzle, { digits, order });
          if (digit && !order.includes(cell)) order.push(cell);
          if (digit) digits[cell] = digit;
        }
        assert.ok(keepsRules(puzzle, digits));
      }),
      40,
    );
  });
});
