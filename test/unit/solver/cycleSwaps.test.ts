import assert from 'node:assert/strict';
import fc from 'fast-check';
import { allDigits, only } from '../../../src/core/puzzle/digitSet';
import { columnOf, rowOf } from '../../../src/core/puzzle/grid';
import { swappedSolution } from '../../../src/core/solver/cycleSwaps';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions, keepsRules } from '../../support/bruteForce';

/** Whether two squares differ in only two rows, two columns or two digits. */
function isNear(square, other, size) {
  const changed = [...square.keys()].filter((cell) => square[cell] !== other[cell]);
  const keys = [
    (cell) => rowOf(cell, size),
    (cell) => columnOf(cell, size),
    (cell) => square[cell],
  ];
  return keys.some((key) => new Set(changed.map(key)).size === 2);
}

describe('a cycle swap', () => {
  it('gives only another solution, and finds one wherever brute force finds a near one', () => {
    const met = new Set();
    const puzzles = solvablePuzzles({ minSize: 3, maxSize: 5, largestCage: 4, variants: true });
    check(
      fc.property(puzzles, ({ puzzle, solution }) => {
        const open = solution.map(() => allDigits(puzzle.size));
        const other = swappedSolution(puzzle, solution, open);
        const near = allSolutions(puzzle).filter((each) => isNear(solution, each, puzzle.size));
        met.add(Math.min(near.length, 2));
        if (near.length === 0) assert.equal(other, undefined);
        if (other) assert.ok(keepsRules(puzzle, other) && isNear(solution, other, puzzle.size));
        // A cycle has four cells or more, so fewer than eight changes are one cycle.
        const changes = (each) => each.filter((digit, cell) => digit !== solution[cell]).length;
        if (near.some((each) => changes(each) < 8)) assert.ok(other);
        assert.equal(swappedSolution(puzzle, solution, solution.map(only)), undefined);
      }),
      200,
    );
    assert.deepEqual(met, new Set([0, 1, 2]));
  });
});
