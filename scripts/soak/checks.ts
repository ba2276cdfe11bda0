import assert from 'node:assert/strict';
import { explainAll, explainNext } from '../../src/core/deduce/explain';
import type { Step } from '../../src/core/deduce/step';
import type { SeededRandom } from '../../src/core/generate/seededRandom';
import { hasDigit, only } from '../../src/core/puzzle/digitSet';
import { allCells } from '../../src/core/puzzle/grid';
import { findMistakes } from '../../src/core/puzzle/mistakes';
import type { Digits } from '../../src/core/puzzle/rules';
import type { Answer } from '../../src/core/solver/solve';
import type { Sample } from './kinds';
import { Reader } from './reader';

/** A sample with the solver's answer. */
export interface Solved extends Sample {
  readonly answer: Answer;
}

/** The conclusions that brute force has reached, and those for which its search was too long. */
export const conclusions = { proved: 0, undecided: 0 };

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
    count(new Reader(puzzle).follow(walkthrough.steps));
    assert.equal(walkthrough.end === 'no-solution', answer.solutions === 'none');
    assert.equal(walkthrough.end === 'choice', answer.solutions === 'multiple');
    if (level) assert.deepEqual([walkthrough.end, walkthrough.level], ['solved', level]);
  },

  /** From a board with some right digits, and some pencil marks: first any, and then right ones. */
  hint({ puzzle, level, answer: { solution, solutions } }, random) {
    if (!solution) return;
    const digits = solution.map((digit) => (random.below(4) === 0 ? digit : 0));
    const anyDigit = (): number => only(1 + random.below(puzzle.size));
    const anyMarks = digits.map(() => (random.below(3) === 0 ? anyDigit() | anyDigit() : 0));
    const wrong = allCells(puzzle.size).filter(
      (cell) => !digits[cell] && anyMarks[cell] && !hasDigit(anyMarks[cell], solution[cell]),
    );
    if (solutions === 'unique' && wrong.length > 0) {
      const hint = explainNext(puzzle, digits, anyMarks);
      assert.deepEqual(hint, { kind: 'wrong-marks', cells: wrong });
    }

    const marks = anyMarks.map((set, cell) => set && set | only(solution[cell]));
    const hint = explainNext(puzzle, digits, marks);
    assert.ok(!['wrong', 'wrong-marks', 'no-solution'].includes(hint.kind), hint.kind);
    if (level) assert.equal(hint.kind, digits.includes(0) ? 'steps' : 'solved');
    if (hint.kind !== 'steps') return;
    assertSound(hint.steps, [solution]);
    // With several solutions, a hint leaves aside the marks that rule one out.
    if (solutions === 'unique') count(new Reader(puzzle, digits, marks).follow(hint.steps));
  },
};

function count({ counts }: Reader): void {
  conclusions.proved += counts.proved;
  conclusions.undecided += counts.undecided;
}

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
