import assert from 'node:assert/strict';
import { grade } from '../../../src/core/deduce/grade';
import { generate } from '../../../src/core/generate/generate';
import { printPuzzle } from '../../../src/core/language/print';
import { upTo } from '../../../src/core/puzzle/grid';
import { solve } from '../../../src/core/solver/solve';
import { allSolutions } from '../../support/bruteForce';
import { puzzleOf } from '../../support/puzzles';

/** The cages of a puzzle that reads back from its file, has one solution and is of its level. */
export function cagesFor(request) {
  const made = generate(request);
  const name = JSON.stringify(request);
  assert.ok(made.puzzle, `${name}: ${made.problem}`);
  const puzzle = puzzleOf(printPuzzle(made.puzzle));
  assert.deepEqual(puzzle, made.puzzle, name);
  assert.deepEqual(puzzle.values, request.digits ?? upTo(request.size + 1).slice(1));
  if (puzzle.size <= 5) assert.equal(allSolutions(puzzle).length, 1, name);
  else assert.equal(solve(puzzle).solutions, 'unique', name);
  assert.deepEqual(grade(puzzle), { level: request.level, score: made.grade.score }, name);
  assert.equal(made.grade.level, request.level);
  return puzzle.cages;
}
