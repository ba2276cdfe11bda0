import assert from 'node:assert/strict';
import fc from 'fast-check';
import { solvablePuzzles } from '../../support/arbitraries';
import { keepsRules } from '../../support/bruteForce';

export function verdictOf(solutions) {
  return ['none', 'unique'][solutions.length] ?? 'multiple';
}

/** The verdict is right, and comes with as many different, valid solutions as it promises. */
export function assertAnswer(puzzle, { solutions, solution, other }, verdict) {
  assert.equal(solutions, verdict);
  const given = [solution, other].filter(Boolean);
  assert.equal(verdictOf(given), verdict);
  assert.ok(given.every((digits) => keepsRules(puzzle, digits)));
  if (other) assert.notDeepEqual(other, solution);
}

/** Solvable puzzles in which a cage is now and then left out, or has its target a little off. */
export function nearPuzzles(options) {
  const rolls = fc.noBias(fc.noShrink(fc.infiniteStream(fc.nat(23))));
  return fc.tuple(solvablePuzzles(options), rolls).map(([{ puzzle }, stream]) => ({
    ...puzzle,
    cages: puzzle.cages.flatMap((cage) => {
      const { target } = cage;
      const roll = stream.next().value;
      if (roll < 2) return [];
      return { ...cage, target: [target + 1n, target * 2n, target / 2n][roll - 2] ?? target };
    }),
  }));
}
