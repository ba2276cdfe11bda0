import assert from 'node:assert/strict';
import fc from 'fast-check';
import { holdsIn, resultIn } from '../../../src/core/generate/clues';
import { NAMED_DIGITS } from '../../../src/core/generate/digitSets';
import { generate } from '../../../src/core/generate/generate';
import { levelsFor } from '../../../src/core/generate/request';
import { holds, resultOf } from '../../../src/core/puzzle/arithmetic';
import { upTo } from '../../../src/core/puzzle/grid';
import { LEVELS } from '../../../src/core/puzzle/level';
import { OPERATORS } from '../../../src/core/puzzle/operators';
import { ascending } from '../../../src/core/puzzle/puzzle';
import { check } from '../../support/arbitraries';
import { cagesFor } from './cagesFor';

const atOfferedLevels = (size, choices) =>
  levelsFor(size, choices).map((level) => cagesFor({ size, level, seed: 'kinds', ...choices }));
const withoutGivens = (cages) => cages.filter(({ cells }) => cells.length > 1);

describe("the generator's arithmetic", () => {
  it('agrees with the table of operators', () => {
    const value = fc.oneof(fc.nat(3), fc.nat(12), fc.nat(99));
    check(
      fc.property(fc.array(value, { minLength: 2, maxLength: 6 }), (values) => {
        const cells = upTo(values.length);
        for (const operator of OPERATORS) {
          const [fast, target] = [resultIn(operator, cells, values), resultOf(operator, values)];
          assert.equal(Number.isInteger(fast) ? BigInt(fast) : undefined, target);
          const cage = { operator: 'hidden', target: target ?? 0n, cells };
          assert.equal(holdsIn(cage, values), holds(cage, values));
        }
      }),
      2000,
    );
  });
});

describe('generating hidden signs', () => {
  it('hides every sign, at each level on offer', () => {
    assert.deepEqual(levelsFor(6, { hiddenOperators: true }), LEVELS);
    for (const size of [2, 3, 4, 5, 6, 9]) {
      const cages = withoutGivens(atOfferedLevels(size, { hiddenOperators: true }).flat());
      assert.deepEqual([...new Set(cages.map(({ operator }) => operator))], ['hidden']);
    }
  });

  it('shows the − or ÷ of three cells or more, which a hidden sign cannot stand for', () => {
    const choices = { hiddenOperators: true, manyCellSubtractDivide: true };
    const shown = withoutGivens(atOfferedLevels(6, choices).flat()).filter(
      ({ operator }) => operator !== 'hidden',
    );
    assert.ok(shown.length > 0);
    for (const { operator, cells } of shown)
      assert.ok(/subtract|divide/.test(operator) && cells.length > 2);
  });
});

describe('generating other digits', () => {
  it('knows sets by name', () => {
    assert.deepEqual(Object.fromEntries(NAMED_DIGITS.map(({ name, at }) => [name, at(6)])), {
      'From 0': [0, 1, 2, 3, 4, 5],
      Odd: [1, 3, 5, 7, 9, 11],
      Primes: [2, 3, 5, 7, 11, 13],
      'Times tables': [6, 7, 8, 9],
    });
  });

  for (const { name, at } of NAMED_DIGITS) {
    it(`makes each level that it offers, with signs shown or hidden: ${name}`, () => {
      for (const digits of [3, 5, 7].map(at)) {
        for (const hiddenOperators of [false, true]) {
          const cages = atOfferedLevels(digits.length, { digits, hiddenOperators }).flat();
          assert.ok(cages.length > 0);
          assert.ok(cages.every(({ target }) => target <= 1000n));
        }
      }
    });
  }

  it('makes each level that it offers for any digits', () => {
    check(
      fc.property(
        fc.uniqueArray(fc.nat(99), { minLength: 2, maxLength: 6 }),
        fc.boolean(),
        (digits, hiddenOperators) =>
          atOfferedLevels(digits.length, { digits: ascending(digits), hiddenOperators }).length > 0,
      ),
      30,
    );
  });

  it('takes 1 to the size as no choice at all', () => {
    const request = { size: 5, level: 'hard', seed: 'a' };
    assert.deepEqual(generate({ ...request, digits: [5, 4, 3, 2, 1] }), generate(request));
  });

  it('has few targets of 0', () => {
    for (const level of LEVELS) {
      for (const seed of ['a', 'b', 'c']) {
        const cages = withoutGivens(cagesFor({ size: 7, level, seed, digits: upTo(7) }));
        assert.ok(cages.filter(({ target }) => target === 0n).length <= 2);
      }
    }
  });

  it('makes the times tables with × alone, at each level on offer', () => {
    const puzzles = atOfferedLevels(4, { digits: [6, 7, 8, 9], operators: ['multiply'] });
    assert.equal(puzzles.length, 2);
  });

  it('gives up on a search that finds nothing', () => {
    // Every difference of these names its two digits.
    const choices = { digits: [0, 1, 4, 9, 15, 22], operators: ['subtract'], givens: 4 };
    const { problem } = generate({ size: 6, level: 'medium', seed: 'a', ...choices });
    assert.match(problem, /^No medium 6×6 turned up/);
  });

  it('multiplies large digits when nothing else is allowed, in pairs', () => {
    const digits = [21, 22, 23, 24, 25];
    const cages = cagesFor({ size: 5, level: 'easy', seed: 'a', digits, operators: ['multiply'] });
    assert.ok(withoutGivens(cages).length >= 8);
    assert.ok(cages.every(({ cells }) => cells.length <= 2));
  });
});
