// Small puzzles are answered before the search reaches the thorough model, so it is tested here.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { allDigits, lowestDigit, only } from '../../../src/core/puzzle/digitSet';
import { linesOf } from '../../../src/core/puzzle/lines';
import { cageTotals } from '../../../src/core/solver/cageTotals';
import { digitValuesOf } from '../../../src/core/solver/digitValues';
import { AllDifferent } from '../../../src/core/solver/propagators/allDifferent';
import { Priority, SearchBoard } from '../../../src/core/solver/searchBoard';
import { setUpThoroughly } from '../../../src/core/solver/model';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions } from '../../support/bruteForce';
import { nearPuzzles } from './support';

/** With too few steps for a table, the cages fall back on their totals. */
const tableSteps = fc.constantFrom(1, 4000);

function emptyBoard(size) {
  const board = new SearchBoard();
  board.clear(size);
  board.state.fill(allDigits(size), 0, size ** 2);
  return board;
}

function boardFor(puzzle, steps) {
  const board = emptyBoard(puzzle.size);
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

for (const variants of [false, true]) {
  describe(`the thorough model, on ${variants ? 'variants' : 'classic puzzles'}`, () => {
    it('lets through exactly the solutions that brute force finds', () => {
      const puzzles = nearPuzzles({ minSize: 3, largestCage: 7, variants });
      check(
        fc.property(puzzles, tableSteps, (puzzle, steps) => {
          const board = boardFor(puzzle, steps);
          assert.deepEqual(board ? fullGrids(board) : [], allSolutions(puzzle));
        }),
        150,
      );
    });

    it('keeps a large grid’s solution while it is entered cell by cell', () => {
      const puzzles = solvablePuzzles({ minSize: 7, maxSize: 12, largestCage: 12, variants });
      check(
        fc.property(puzzles, tableSteps, fc.nat(143), ({ puzzle, solution }, steps, first) => {
          const board = boardFor(puzzle, steps);
          assert.ok(board);
          for (let turn = 0; turn < solution.length; turn++) {
            // Thirteen shares no factor with any size, so this visits every cell.
            const cell = (first + 13 * turn) % solution.length;
            assert.ok(board.narrow(cell, only(solution[cell])));
            assert.equal(board.propagate(), undefined);
          }
        }),
        100,
      );
    });
  });
}

describe('a cage stated as totals', () => {
  it('lets through exactly the solutions that brute force finds, whatever its sign', () => {
    const met = new Set();
    check(
      fc.property(nearPuzzles({ minSize: 3, maxSize: 4, variants: true }), (puzzle) => {
        const board = emptyBoard(puzzle.size);
        const rules = [
          ...linesOf(puzzle.size).lines.map(({ cells }) => new AllDifferent(cells)),
          ...puzzle.cages.map((cage) => cageTotals(cage, digitValuesOf(puzzle), board)),
        ];
        for (const rule of rules.filter(Boolean)) board.add(rule, Priority.Cheap);
        assert.deepEqual(rules.every(Boolean) ? fullGrids(board) : [], allSolutions(puzzle));
        for (const { operator, target, cells } of puzzle.cages) {
          if (cells.length > 2) met.add(`${target === 0n ? 0 : 'N'} ${operator}`);
        }
      }),
      600,
    );
    for (const sign of ['subtract', 'multiply', 'divide', 'hidden']) {
      assert.ok(met.has(`0 ${sign}`) && met.has(`N ${sign}`), sign);
    }
  });
});
