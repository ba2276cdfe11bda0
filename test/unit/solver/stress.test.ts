import assert from 'node:assert/strict';
import { makePuzzle } from '../../../src/puzzle/puzzle';
import { solve } from '../../../src/solver/solve';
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

describe('the stress set, turned and mirrored', () => {
  for (const { file, text, solutions, solution } of fixtures('stress')) {
    it(`${file} is ${solutions}`, () => {
      const { size, cages } = puzzleOf(text);
      for (const move of symmetriesOf(size)) {
        const moved = cages.map((cage) => ({ ...cage, cells: cage.cells.map(move) }));
        const puzzle = makePuzzle(size, moved);
        const answer = solve(puzzle);
        assertAnswer(puzzle, answer, solutions);
        if (!solution) continue;
        const movedBack = answer.solution.map((_, cell) => answer.solution[move(cell)]);
        assert.deepEqual(movedBack, digitsOf(solution));
      }
    });
  }
});
