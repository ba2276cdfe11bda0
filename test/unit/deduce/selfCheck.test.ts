import assert from 'node:assert/strict';
import { explainAll, explainNext } from '../../../src/core/deduce/explain';
import { findHint } from '../../../src/core/deduce/hints/hint';
import { StepChecker } from '../../../src/core/deduce/hints/stepChecker';
import { given } from '../../../src/core/deduce/techniques/given';
import { generate } from '../../../src/core/generate/generate';
import { allCells } from '../../../src/core/puzzle/grid';
import { makePuzzle } from '../../../src/core/puzzle/puzzle';
import { solve } from '../../../src/core/solver/solve';
import { allSolutions } from '../../support/bruteForce';
import { puzzleOf } from '../../support/puzzles';
import { emptyGrid } from './hinting';

const OURS = { name: 'SelfCheckError', message: /bug in MathDoku/ };
const UNIQUE = puzzleOf('1 1|2 2|3 3|2 4|4+ 5,6|3 7|3+ 8,9');
const SEVERAL = puzzleOf('1 1|9+ 2,3,4|10+ 5,6,7,8|10+ 9,10,11,12|10+ 13,14,15,16');

describe('the step checker', () => {
  for (const [name, puzzle] of Object.entries({ 'one solution': UNIQUE, several: SEVERAL })) {
    it(`passes exactly the steps that hold in every solution, with ${name}`, () => {
      const solutions = allSolutions(puzzle);
      const checker = new StepChecker(puzzle, solve(puzzle));
      for (const cell of allCells(puzzle.size)) {
        for (let digit = 1; digit <= puzzle.size; digit++) {
          const having = solutions.filter((solution) => solution[cell] === digit).length;
          for (const [step, holds] of [
            [{ place: [{ cell, digit }], remove: [] }, having === solutions.length],
            [{ place: [], remove: [{ cell, digit }] }, having === 0],
          ]) {
            if (holds) assert.equal(checker.confirms([step]), true);
            else assert.throws(() => checker.confirms([step]), OURS);
          }
        }
      }
    });
  }

  it('does not pass a step that it has no budget to check', () => {
    const checker = new StepChecker(SEVERAL, { solutions: 'unknown' }, undefined, 0);
    assert.equal(checker.confirms([{ place: [], remove: [{ cell: 5, digit: 2 }] }]), false);
  });
});

describe('with a bug in a technique', () => {
  const { search } = given;
  afterEach(() => (given.search = search));

  /** Makes the easiest technique enter the digits that `pick` gives, with no reason. */
  function enterWithoutReason(pick) {
    given.search = (board, _since, report) =>
      pick(board).forEach((digit, cell) =>
        report({
          technique: given,
          reads: [],
          places: { cell, digit },
          apply: (target) => target.place(cell, digit),
          reason: () => ({ kind: 'last-digit', cell, had: 0 }),
        }),
      );
  }

  for (const [name, puzzle] of Object.entries({ 'one solution': UNIQUE, several: SEVERAL })) {
    it(`no wrong step is shown for a puzzle with ${name}`, () => {
      enterWithoutReason(() => [2]);
      const digits = emptyGrid(puzzle);
      assert.throws(() => explainAll(puzzle), OURS);
      assert.throws(() => explainNext(puzzle, digits, []), OURS);
      assert.throws(() => findHint(puzzle, { digits, order: [] }), OURS);
    });
  }

  it('no puzzle with several solutions is generated', () => {
    enterWithoutReason(({ emptyCells, layout }) =>
      emptyCells > 0 ? solve(makePuzzle(layout.rules, layout.cages)).solution : [],
    );
    const request = { size: 5, level: 'easy', operators: ['add'], givens: 0, largestCage: 5 };
    let withheld = 0;
    for (let seed = 0; seed < 20; seed++) {
      let made;
      try {
        made = generate({ ...request, seed: String(seed) });
      } catch (error) {
        assert.match(error.message, /withheld.*bug in MathDoku/);
        withheld++;
        continue;
      }
      assert.equal(allSolutions(made.puzzle, 2).length, 1);
    }
    assert.ok(withheld > 0);
  });
});
