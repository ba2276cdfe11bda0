import assert from 'node:assert/strict';
import { generate } from '../../../src/core/generate/generate';
import { levelsFor, whyNot } from '../../../src/core/generate/request';
import { printPuzzle } from '../../../src/core/language/print';
import { upTo } from '../../../src/core/puzzle/grid';
import { LEVELS } from '../../../src/core/puzzle/level';
import { OPERATORS } from '../../../src/core/puzzle/operators';
import { cagesFor } from './cagesFor';

const atEachLevel = (choices, size = 6) =>
  LEVELS.map((level) => cagesFor({ size, level, seed: 'choices', ...choices }));
const lengthsOf = (cages) => cages.map(({ cells }) => cells.length);

describe('the generator', () => {
  for (const size of [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]) {
    it(`makes each level that it offers for a ${size}×${size}, with one solution`, () => {
      const levels = levelsFor(size);
      assert.deepEqual(levels, size >= 6 ? LEVELS : LEVELS.slice(0, Math.max(1, levels.length)));
      for (const level of levels) {
        for (const seed of size <= 9 ? ['a', 'b', 'c', 'd'] : ['a']) {
          assert.ok(Math.max(...lengthsOf(cagesFor({ size, level, seed }))) <= 6);
        }
      }
    });
  }

  it('repeats a seed whatever it made in between, and varies with the seed', () => {
    const textsOf = (seeds) =>
      seeds.map((seed) => printPuzzle(generate({ size: 7, level: 'expert', seed }).puzzle));
    const seeds = ['', 'a', 'b', '2026-12-25', '2026-12-26', 'thé ☕'];
    const texts = textsOf(seeds);
    assert.deepEqual(textsOf(seeds.toReversed()), texts.toReversed());
    assert.equal(new Set(texts).size, seeds.length);
  });

  it('takes operators in any order as the same request', () => {
    const made = (...operators) => generate({ size: 6, level: 'hard', seed: 'a', operators });
    assert.deepEqual(made('multiply', 'add'), made('add', 'multiply'));
  });

  for (const operators of [['add'], ['multiply'], ['add', 'subtract'], ['multiply', 'divide']]) {
    it(`can keep to ${operators.join(' and ')}`, () => {
      for (const { operator } of atEachLevel({ operators }).flat()) {
        assert.ok([...operators, 'given'].includes(operator));
      }
    });
  }

  it('gives exactly the givens asked for', () => {
    for (const givens of [0, 3]) {
      for (const cages of atEachLevel({ givens })) {
        assert.equal(lengthsOf(cages).filter((length) => length === 1).length, givens);
      }
    }
    assert.equal(cagesFor({ size: 4, level: 'easy', seed: 'a', givens: 16 }).length, 16);
  });

  it('keeps to the largest cage, and uses the room', () => {
    for (const largestCage of [2, 3, 7]) {
      const lengths = lengthsOf(atEachLevel({ largestCage }, 7).flat());
      assert.ok(Math.max(...lengths) <= largestCage);
      assert.ok(Math.max(...lengths) >= Math.min(largestCage, 6));
    }
  });

  it('makes every level that it offers for each set of operators, in pairs or not', () => {
    for (const bits of upTo(16).slice(1)) {
      const operators = OPERATORS.filter((_, index) => bits & (1 << index));
      for (const choices of [{ operators }, { operators, largestCage: 2 }]) {
        const size = 4 + (bits % 3);
        const levels = levelsFor(size, choices);
        assert.ok(levels.includes('easy'));
        for (const level of levels) cagesFor({ size, level, seed: 'offered', ...choices });
      }
    }
  });

  it('makes each level with the most givens that it offers', () => {
    for (const level of LEVELS) {
      const givens = upTo(37).findLast((count) => levelsFor(6, { givens: count }).includes(level));
      const lengths = lengthsOf(cagesFor({ size: 6, level, seed: 'most', givens }));
      assert.equal(lengths.filter((length) => length === 1).length, givens);
    }
  });

  it('gives a beginner small cages and small targets', () => {
    for (const seed of upTo(200)) {
      const cages = cagesFor({ size: 4, level: 'easy', seed: `${seed}` });
      assert.ok(cages.every(({ cells, target }) => cells.length <= 3 && target <= 48n));
    }
  });

  it('has many-cell − and ÷ only when asked', () => {
    const hasAny = (choices) =>
      atEachLevel(choices)
        .flat()
        .some(({ operator, cells }) => /subtract|divide/.test(operator) && cells.length > 2);
    assert.deepEqual([hasAny({}), hasAny({ manyCellSubtractDivide: true })], [false, true]);
  });

  it('balances the operators, varies the cages and keeps the targets small', () => {
    for (const level of LEVELS) {
      const cages = upTo(30)
        .flatMap((seed) => cagesFor({ size: 7, level, seed: `${seed}` }))
        .filter(({ cells }) => cells.length > 1);
      for (const operator of OPERATORS) {
        const share = cages.filter((cage) => cage.operator === operator).length / cages.length;
        assert.ok(share > 0.08 && share < 0.45, `${level}: ${operator} has ${share}`);
      }
      const shapes = new Set(cages.map(({ cells }) => `${cells.map((cell) => cell - cells[0])}`));
      assert.ok(shapes.size >= 8);
      assert.ok(cages.every(({ target }) => target <= 1000n));
    }
  });
});

describe('a request that cannot be met', () => {
  for (const [request, reason] of [
    [{ size: 3, level: 'hard' }, /3×3 cannot be made hard\. It can be easy\./],
    [
      { size: 4, level: 'extreme' },
      /4×4 cannot be made extreme\. It can be easy, medium or hard\./,
    ],
    [{ size: 1 }, /2 to 12/],
    [{ size: 13 }, /2 to 12/],
    [{ size: 4.5 }, /2 to 12/],
    [{ digits: [0, 1, 2, 3] }, /6×6 grid needs 6 digits, and 4 were given/],
    [{ size: 3, digits: [1, 2, 2] }, /different whole numbers from 0 to 99/],
    [{ size: 3, digits: [1, 2, 100] }, /different whole numbers from 0 to 99/],
    [{ size: 3, digits: [2, 3, 5], operators: ['divide'] }, /None of these digits divides/],
    [{ operators: [] }, /at least one operator/],
    [{ givens: 37 }, /0 to 36 givens/],
    [{ givens: -1 }, /0 to 36 givens/],
    [{ largestCage: 1 }, /2 to 9 cells/],
    [{ givens: 35 }, /one cell over/],
    [{ size: 5, givens: 0, largestCage: 2 }, /cannot cover the other 25 cells/],
    [{ givens: 1, operators: ['subtract', 'divide'] }, /cannot cover the other 35 cells/],
    [{ size: 2, givens: 0 }, /second solution/],
    [{ givens: 0, operators: ['subtract'] }, /second solution/],
    [{ givens: 2, operators: ['divide'] }, /cannot be chosen/],
    [{ level: 'extreme', givens: 34 }, /extreme with these choices\. It can be easy\./],
    [{ level: 'hard', operators: ['divide'] }, /hard with these choices\. It can be easy\./],
    [{ size: 8, level: 'hard', operators: ['multiply'], largestCage: 2 }, /^An 8×8 cannot/],
  ]) {
    it(`is refused at once: ${JSON.stringify(request)}`, () => {
      const whole = { size: 6, level: 'easy', seed: 'a', ...request };
      assert.match(whyNot(whole), reason);
      assert.deepEqual(generate(whole), { problem: whyNot(whole) });
      assert.ok(!levelsFor(whole.size, whole).includes(whole.level));
    });
  }
});
