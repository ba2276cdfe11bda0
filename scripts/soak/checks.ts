import assert from 'node:assert/strict';
import { explainAll, explainNext } from '../../src/core/deduce/explain';
import type { Step } from '../../src/core/deduce/step';
import type { SeededRandom } from '../../src/core/generate/seededRandom';
import { only } from '../../src/core/puzzle/digitSet';
import { findMistakes } from '../../src/core/puzzle/mistakes';
import type { Digits } from '../../src/core/puzzle/rules';
import type { Answer } from '../../src/core/solver/solve';
import type { Sample } from './kinds';

/** A sample with the solver's answer. */
export interface Solved extends Sample {
  readonly answer: Answer;
}

/** Each is run on every puzzle, and throws if it finds a fault. */
export const CHECKS: Record<string, (solved: Solved, random: SeededRandom) => void> = {
  solving({ puzzle, level, answer }) {
    assert.notEqual(answer.solutions, 'unknown');
    if (level) assert.equal(answer.solutions, 'unique');
    if (answer.other) assert.notDeepEqual(answer.other, answer.solution);
    for (const solution of solutionsIn(answer)) {
      assert.ok(solution.every((digit) => digit >= 1 && digit <= puzzle.size));
      assert.deepEqual(findMistakes(puzzle, solution), []);
    }
  },

  'walk-through'({ puzzle, level, answer }) {
    const walkthrough = explainAll(puzzle);
    assertSound(walkthrough.steps, solutionsIn(answer));
    assert.equal(walkthrough.end === 'no-solution', answer.solutions === 'none');
    assert.equal(walkthrough.end === 'choice', answer.solutions === 'multiple');
    if (level) assert.deepEqual([walkthrough.end, walkthrough.level], ['solved', level]);
  },

  /** From a board with some right digits, and some pencil marks that may be wrong. */
  hint({ puzzle, level, answer: { solution } }, random) {
    if (!solution) return;
    const digits = solution.map((digit) => (random.below(4) === 0 ? digit : 0));
    const anyDigit = (): number => only(1 + random.below(puzzle.size));
    const marks = digits.map(() => (random.below(3) === 0 ? anyDigit() | anyDigit() : 0));
    const hint = explainNext(puzzle, digits, marks);
    if (hint.kind === 'steps') assertSound(hint.steps, [solution]);
    assert.ok(hint.kind !== 'wrong' && hint.kind !== 'no-solution', hint.kind);
    if (level) assert.equal(hint.kind, digits.includes(0) ? 'steps' : 'solved');
  },
};

function solutionsIn({ solution, other }: Answer): Digits[] {
  return [solution, other].filter((digits) => digits !== undefined);
}

function assertSound(steps: readonly Step[], solutions: readonly Digits[]): void {
  for (const { text, place, remove } of steps) {
    for (const solution of solutions) {
      for (const { cell, digit } of place) assert.equal(digit, solution[cell], text);
      for (const { cell, digit } of remove) assert.notEqual(digit, solution[cell], text);
    }
  }
}
