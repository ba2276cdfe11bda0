import assert from 'node:assert/strict';
import { makePuzzle } from '../../../src/core/puzzle/puzzle';
import { classicRules } from '../../../src/core/puzzle/rules';
import { findSolution, solve } from '../../../src/core/solver/solve';
import { digitsOf, fixtures, puzzleOf } from '../../support/puzzles';
import { assertAnswer } from './support';

/** Each of a square's eight symmetries, as the place to which it takes a cell. */
function symmetriesOf(size) {
  const flips = [(line) => line, (line) => size - 1 - line];
  return flips.flatMap((down) =>
    flips.flatMap((across) => [
      (cell) => down(Math.floor(cell / size)) * size + across(cell % size),
      (cell) => across(cell % size) * size + down(Math.floor(cell / size)),
    ]),
  );
}

describe('a small budget', () => {
  it('ends in the right verdict or in unknown, and never long after it is spent', () => {
    const met = new Set();
    for (const { file, text, solutions } of fixtures('stress')) {
      const puzzle = puzzleOf(text);
      for (const budget of [0, 5_000, 150_000]) {
        const answer = solve(puzzle, { budget });
        const { outcome } = findSolution(puzzle, { budget });
        met.add(answer.solutions).add(outcome);
        assert.ok(['unknown', solutions === 'none' ? 'none' : 'found'].includes(outcome), file);
        assert.ok(answer.work < budget + 500_000, file);
        if (answer.solutions === 'unknown') assert.ok(answer.work > budget, file);
        else assertAnswer(puzzle, answer, solutions);
      }
    }
    assert.deepEqual(met, new Set(['unknown', 'none', 'unique', 'multiple', 'found']));
  });
});

describe('the stress set, turned and mirrored', () => {
  for (const { file, text, solutions, solution } of fixtures('stress')) {
    it(`${file} is ${solutions}`, () => {
      const { size, cages } = puzzleOf(text);
      for (const move of symmetriesOf(size)) {
        const moved = cages.map((cage) => ({ ...cage, cells: cage.cells.map(move) }));
        const puzzle = makePuzzle(classicRules(size), moved);
        const answer = solve(puzzle);
        assertAnswer(puzzle, answer, solutions);
        if (!solution) continue;
        const movedBack = answer.solution.map((_, cell) => answer.solution[move(cell)]);
        assert.deepEqual(movedBack, digitsOf(solution));
      }
    });
  }
});
