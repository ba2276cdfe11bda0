import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generate } from '../../../src/core/generate/generate';
import { latinSeed, plainSeed, requestName } from '../../../src/core/generate/name';
import { check } from '../../support/arbitraries';

const EASY = { size: 4, level: 'easy', seed: 'tea' };

describe("a request's name", () => {
  it('has every choice that is not the default', () => {
    assert.equal(requestName(EASY), '4×4 easy tea');
    const choices = {
      operators: ['multiply', 'add'],
      givens: 0,
      largestCage: 3,
      manyCellSubtractDivide: true,
    };
    assert.equal(
      requestName({ ...EASY, ...choices }),
      '4×4 easy tea (+ × only, 0 givens, largest cage 3, − and ÷ any size)',
    );
  });

  it('has hidden signs, and digits that are not 1 to the size', () => {
    const nameWith = (choices) => requestName({ ...EASY, ...choices });
    assert.equal(
      nameWith({ hiddenOperators: true, digits: [9, 8, 7, 6] }),
      '4×4 easy tea (hidden signs, digits 6 to 9)',
    );
    assert.equal(nameWith({ digits: [2, 3, 5, 7] }), '4×4 easy tea (digits 2, 3, 5 and 7)');
    assert.equal(nameWith({ digits: [1, 2, 3, 4] }), '4×4 easy tea');
  });

  it('shows a seed that makes the same puzzle', () => {
    for (const seed of ['29/12/2026', 'why?  not', 'чай 🍵', 'e\u0301', 'long '.repeat(30)]) {
      const shown = requestName({ ...EASY, seed }).replace('4×4 easy ', '');
      for (const typed of [shown, latinSeed(seed)])
        assert.deepEqual(generate({ ...EASY, seed: typed }), generate({ ...EASY, seed }), typed);
    }
  });

  it('shows any seed in a form that fits a file name and stands for itself', () => {
    const unit = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 1 }),
      fc.constantFrom(...'{}416/ a'),
    );
    check(
      fc.property(fc.string({ unit, maxLength: 90, size: 'max' }), (seed) => {
        const plain = plainSeed(seed);
        assert.match(plain, /^[^\\/:*?"<>|\n]{0,40}$/u);
        assert.match(latinSeed(seed), /^[ -~¡-ÿ]*$/);
        assert.deepEqual([plainSeed(plain), plainSeed(latinSeed(seed))], [plain, plain]);
      }),
      500,
    );
  });

  it('keeps long seeds apart', () => {
    assert.notEqual(plainSeed(`${'a'.repeat(80)}1`), plainSeed(`${'a'.repeat(80)}2`));
  });
});
