// Small puzzles are answered before the search reaches the thorough model, so it is tested here.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { allDigits, lowestDigit, only } from '../../../src/core/puzzle/digitSet';
import { SearchBoard } from '../../../src/core/solver/searchBoard';
import { setUpThoroughly } from '../../../src/core/solver/model';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions } from '../../support/bruteForce';
import { nearPuzzles } from './support';

/** With too few steps for a table, the cages fall back on their totals. */
const tableSteps = fc.constantFrom(1, 4000);

function boardFor(puzzle, steps) {
  const board = new SearchBoard();
  board.clear(puzzle.size);
  board.state.fill(allDigits(puzzle.size), 0, puzzle.size ** 2);
  return setUpThoroughly(puzzle, board, steps) ? board : undefined;
}

/** Every full grid that the propagators let through, in the order that brute force finds them. */
function fullGrids(board, depth = 0) {
  if (board.propagate()) return [];
  const sets = [...board.state.subarray(0, board.cellCount)];
  const cell = sets.findIndex((set) => set !== only(lowestDigit(set)));
  if (cell < 0) return [sets.map(lowestDigit)];
  const digit = only(lowestDigit(sets[cell]));
  board.save(depth);
  board.narrow(cell, digit);
  const withDigit = fullGrids(board, depth + 1);
  board.restore(depth);
  board.narrow(cell, ~digit);
  return [...withDigit, ...fullGrids(board, depth)];
}

describe('the thorough model', () => {
  it('lets through exactly the solutions that brute force finds', () => {
    check(
      fc.property(nearPuzzles({ minSize: 3, largestCage: 7 }), tableSteps, (puzzle, steps) => {
        const board = boardFor(puzzle, steps);
        assert.deepEqual(board ? fullGrids(board) : [], allSolutions(puzzle));
      }),
      150,
    );
  });

  it('keeps a large grid’s solution while it is entered cell by cell', () => {
    const puzzles = solvablePuzzles({ minSize: 7, maxSize: 9, largestCage: 12 });
    check(
      fc.property(puzzles, tableSteps, fc.nat(80), ({ puzzle, solution }, steps, first) => {
        const board = boardFor(puzzle, steps);
        assert.ok(board);
        for (let turn = 0; turn < solution.length; turn++) {
          // Eleven shares no factor with 49, 64 or 81, so this visits every cell.
          const cell = (first + 11 * turn) % solution.length;
          assert.ok(board.narrow(cell, only(solution[cell])));
          assert.equal(board.propagate(), undefined);
        }
      }),
      100,
    );
  });
});
