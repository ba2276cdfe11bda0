import assert from 'node:assert/strict';
import { explainNext } from '../../../src/core/deduce/explain';
import { generate } from '../../../src/core/generate/generate';

export function generated(size, level, seed, choices = {}) {
  const made = generate({ size, level, seed: String(seed), ...choices });
  assert.ok(made.puzzle, made.problem);
  return made.puzzle;
}

export function emptyGrid({ size }) {
  return Array(size * size).fill(0);
}

/** No step may place a digit that one of the solutions lacks, or remove one that it has. */
export function assertSound(steps, solutions) {
  for (const { text, place, remove } of steps) {
    assert.ok(place.length + remove.length > 0, `idle: ${text}`);
    for (const solution of solutions) {
      for (const { cell, digit } of place) assert.equal(digit, solution[cell], text);
      for (const { cell, digit } of remove) assert.notEqual(digit, solution[cell], text);
    }
  }
}

/** Whole sentences with no gap where a word or a number should be, and something to look at. */
export function assertWorded(steps) {
  for (const { look, text, focus, beats } of steps) {
    for (const words of [look, ...beats.map((beat) => beat.text)]) {
      assert.match(words, /^[A-Z\d].*\.$/);
      assert.doesNotMatch(words, /undefined|NaN|Infinity|\(\)| {2}| [.,;]|\.\.|\d\.\d/);
    }
    assert.ok(focus.cells.length + focus.cages.length > 0, text);
  }
}

/** Takes hints until the grid is full, as a player without marks would, and gives each answer. */
export function playByHints(puzzle, start = emptyGrid(puzzle)) {
  const digits = [...start];
  const hints = [];
  while (digits.includes(0)) {
    const hint = explainNext(puzzle, digits, []);
    hints.push({ ...hint, before: [...digits] });
    assert.ok(hint.kind === 'steps' || hint.kind === 'choice', hint.kind);
    const { cell, digit } = hint.steps?.at(-1).place[0] ?? { ...hint, digit: hint.digits[0] };
    assert.equal(digits[cell], 0);
    digits[cell] = digit;
  }
  return { digits, hints };
}
