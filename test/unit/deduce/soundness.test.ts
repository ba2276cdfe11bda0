import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CandidateBoard } from '../../../src/core/deduce/board/candidateBoard';
import { applyTechniques } from '../../../src/core/deduce/applyTechniques';
import { explainAll } from '../../../src/core/deduce/explain';
import { techniquesUpTo } from '../../../src/core/deduce/tiers';
import { only } from '../../../src/core/puzzle/digitSet';
import { upTo } from '../../../src/core/puzzle/grid';
import { LEVELS } from '../../../src/core/puzzle/level';
import { MAX_SIZE } from '../../../src/core/puzzle/rules';
import { solve } from '../../../src/core/solver/solve';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions } from '../../support/bruteForce';
import { assertSound, assertWorded, generated } from './hinting';

/** Gives each technique the same marks, checks that it spares the solution, and lists those that fired. */
function workAlone(techniques, { puzzle, solution }, struck, isSparse) {
  const start = CandidateBoard.of(puzzle, { left: 0 });
  solution.forEach((digit, cell) => {
    start.remove(cell, (struck[cell] | (isSparse ? struck.at(-1 - cell) : 0)) & ~only(digit));
  });
  return techniques.filter((technique) => {
    start.work.left = 100_000;
    const board = start.copy();
    applyTechniques(board, [technique]);
    const isIntact = solution.every((digit, cell) => board.allows({ cell, digit }));
    assert.ok(isIntact && !board.broken, technique.id);
    return board.clock !== start.clock;
  });
}

describe('no step removes a true digit or places a false one', () => {
  it('on random puzzles, against all their solutions', () => {
    const ends = new Set();
    check(
      fc.property(solvablePuzzles(), ({ puzzle }) => {
        const solutions = allSolutions(puzzle, 200);
        const { steps, end } = explainAll(puzzle);
        assertSound(steps, solutions);
        assertWorded(steps);
        assert.equal(end, solutions.length === 1 ? 'solved' : 'choice');
        ends.add(end);
      }),
      150,
    );
    assert.equal(ends.size, 2);
  });

  for (const level of LEVELS) {
    it(`on generated ${level} puzzles, whose hardest step is ${level}`, () => {
      for (const seed of upTo(8)) {
        const puzzle = generated(6 + (seed % 4), level, seed, { manyCellSubtractDivide: seed > 5 });
        const { steps, end } = explainAll(puzzle);
        assertSound(steps, [solve(puzzle).solution]);
        assertWorded(steps);
        assert.equal(end, 'solved');
        assert.equal(steps.flatMap(({ place }) => place).length, puzzle.size ** 2);
        assert.equal(LEVELS[Math.max(...steps.map((step) => LEVELS.indexOf(step.level)))], level);
      }
    });
  }

  it('on random marks in every kind of puzzle, to the largest size and with large cages', () => {
    const techniques = techniquesUpTo('extreme');
    const fired = new Set();
    const marks = fc.noBias(fc.array(fc.nat(8191), { minLength: 144, maxLength: 144 }));
    const puzzles = fc.oneof(
      ...[4, 20].map((largestCage) =>
        fc.noBias(solvablePuzzles({ minSize: 4, maxSize: MAX_SIZE, largestCage, variants: true })),
      ),
    );
    check(
      fc.property(puzzles, marks, fc.boolean(), (made, struck, isSparse) => {
        for (const technique of workAlone(techniques, made, struck, isSparse)) fired.add(technique);
      }),
      150,
    );
    assert.equal(fired.size, techniques.length);
  });

  // Easier techniques seldom leave the hard ones anything, so here each has random marks to itself.
  it('when each technique works alone on random marks', () => {
    const techniques = techniquesUpTo('extreme');
    const fired = new Set();
    const marks = fc.noBias(fc.array(fc.nat(1023), { minLength: 81, maxLength: 81 }));
    const puzzles = fc.noBias(solvablePuzzles({ minSize: 5, maxSize: 9, largestCage: 4 }));
    check(
      fc.property(puzzles, marks, fc.boolean(), (made, struck, isSparse) => {
        for (const technique of workAlone(techniques, made, struck, isSparse)) fired.add(technique);
      }),
      150,
    );
    assert.deepEqual(
      techniques.filter((technique) => !fired.has(technique)).map(({ id }) => id),
      [],
    );
  });
});
