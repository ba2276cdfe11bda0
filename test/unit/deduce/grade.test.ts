import assert from 'node:assert/strict';
import fc from 'fast-check';
import { grade } from '../../../src/core/deduce/grade';
import { printPuzzle } from '../../../src/core/language/print';
import { upTo } from '../../../src/core/puzzle/grid';
import { LEVELS } from '../../../src/core/puzzle/level';
import { makePuzzle } from '../../../src/core/puzzle/puzzle';
import { classicRules } from '../../../src/core/puzzle/rules';
import { check } from '../../support/arbitraries';
import { puzzleOf } from '../../support/puzzles';
import { AMBIGUOUS, IMPOSSIBLE } from '../../support/small';
import { generated } from './hinting';

describe('a grade', () => {
  it('scores an easy puzzle by its fillings alone', () => {
    // The L has one filling, the 1− has four and the 4+ has two: 0 + 2 + 1 bits.
    const puzzle = puzzleOf('3x 1,2,4|1- 3,6|4+ 8,9|2 5|2 7');
    assert.deepEqual(grade(puzzle), { level: 'easy', score: 3 });
  });

  it("does not depend on the order of the file's lines", () => {
    for (const level of LEVELS) {
      const puzzle = generated(6, level, 'order');
      const lines = printPuzzle(puzzle).trim().split('\n');
      const shuffles = fc.shuffledSubarray(lines, { minLength: lines.length });
      check(
        fc.property(shuffles, (shuffled) => {
          assert.deepEqual(grade(puzzleOf(shuffled.join('\n'))), grade(puzzle));
        }),
        10,
      );
    }
  });

  it('keeps its level when the grid is turned', () => {
    const turn = (cell) => (cell % 7) * 7 + 6 - Math.floor(cell / 7);
    for (const level of LEVELS) {
      for (const seed of upTo(5)) {
        const { cages } = generated(7, level, seed);
        const turned = cages.map((cage) => ({ ...cage, cells: cage.cells.map(turn) }));
        assert.equal(grade(makePuzzle(classicRules(7), turned)).level, level);
      }
    }
  });

  it('scores each level higher than the one before, on the whole', () => {
    const totals = LEVELS.map((level) =>
      upTo(10).reduce((total, seed) => total + grade(generated(6, level, seed)).score, 0),
    );
    assert.deepEqual(
      totals,
      totals.toSorted((a, b) => a - b),
    );
  });

  it('is given to puzzles with several solutions or none', () => {
    assert.deepEqual(grade(puzzleOf(AMBIGUOUS)), { level: 'easy', score: 1 });
    assert.deepEqual(grade(puzzleOf(IMPOSSIBLE)), { level: 'easy', score: 1 });
  });
});
