import assert from 'node:assert/strict';
import fc from 'fast-check';
import { holds, workingOf } from '../../../src/core/puzzle/arithmetic';
import { combinationsOf, isImpossible } from '../../../src/core/puzzle/combinations';
import { describeMistake, findMistakes, isSolved } from '../../../src/core/puzzle/mistakes';
import { OPERATORS } from '../../../src/core/puzzle/operators';
import { classicRules } from '../../../src/core/puzzle/rules';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { cageHolds, keepsRules } from '../../support/bruteForce';
import { digitsOf, puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

describe('a cage', () => {
  it('takes one digit less, or divided by, all the others', () => {
    assert.ok(holds({ operator: 'subtract', target: 1n }, [3, 6, 2]));
    assert.ok(holds({ operator: 'subtract', target: 0n }, [5, 3, 2]));
    assert.ok(holds({ operator: 'divide', target: 2n }, [2, 8, 2]));
    assert.ok(!holds({ operator: 'divide', target: 2n }, [5, 2]));
  });

  it('is exact at the product of a whole 9×9', () => {
    const digits = Array.from({ length: 81 }, (_, cell) => (cell % 9) + 1);
    assert.ok(holds({ operator: 'multiply', target: 362880n ** 9n }, digits));
    assert.ok(!holds({ operator: 'multiply', target: 362880n ** 9n + 1n }, digits));
  });

  it('holds exactly when the rules say so', () => {
    const digits = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 4 });
    const clue = fc.record({ operator: fc.constantFrom(...OPERATORS), target: fc.bigInt(0n, 12n) });
    check(
      fc.property(clue, digits, (clue, digits) => holds(clue, digits) === cageHolds(clue, digits)),
      3000,
    );
  });

  it('shows its working', () => {
    const working = (operator, target, digits) => workingOf({ operator, target }, digits);
    assert.equal(working('multiply', 36n, [6, 3, 3]), '6 × 3 × 3 is 54, not 36');
    assert.equal(working('subtract', 1n, [3, 4, 2]), '4 − 3 − 2 is −1, not 1');
    assert.equal(working('divide', 2n, [2, 5]), '5 ÷ 2 is a fraction, not 2');
  });

  it('has the digit sets that trying every filling finds', () => {
    const fillings = (count, size) =>
      count === 0
        ? [[]]
        : fillings(count - 1, size).flatMap((rest) =>
            Array.from({ length: size }, (_, digit) => [...rest, digit + 1]),
          );
    check(
      fc.property(
        solvablePuzzles({ variants: true }),
        fc.bigInt(0n, 2n),
        ({ puzzle: { cages, ...rules } }, more) => {
          const { size, values } = rules;
          for (const cage of cages.map((cage) => ({ ...cage, target: cage.target + more }))) {
            const clash = (a, b) =>
              a % size === b % size || Math.floor(a / size) === Math.floor(b / size);
            const sets = fillings(cage.cells.length, size)
              .filter((digits) =>
                cageHolds(
                  cage,
                  digits.map((digit) => values[digit - 1]),
                ),
              )
              .filter((digits) =>
                digits.every((digit, a) =>
                  digits
                    .slice(0, a)
                    .every((other, b) => other !== digit || !clash(cage.cells[a], cage.cells[b])),
                ),
              )
              .map((digits) => digits.sort().join(''));
            const { found } = combinationsOf(cage, rules);
            assert.deepEqual(
              found.map((digits) => digits.join('')),
              [...new Set(sets)].sort(),
            );
            assert.equal(isImpossible(cage, rules), sets.length === 0);
          }
        },
      ),
      150,
    );
  });
});

describe('mistakes', () => {
  const described = (rows) =>
    findMistakes(puzzleOf(SMALL), digitsOf(rows)).map((mistake) =>
      describeMistake(mistake, classicRules(4)),
    );

  it('are repeats in a line, and full cages that miss', () => {
    assert.deepEqual(described('3..3/..../..../3...'), [
      '3 is repeated in row 1',
      '3 is repeated in column 1',
    ]);
    assert.deepEqual(described('123./..../..../....'), [
      'In the cage at row 1, column 1, 1 + 2 + 3 is 6, not 9',
    ]);
  });

  it('spare a cage that is not full, even a hopeless one', () => {
    assert.deepEqual(described('12../..../..../....'), []);
  });

  it('are all that stands between a full grid and a win', () => {
    check(
      fc.property(solvablePuzzles(), fc.nat(), ({ puzzle, solution }, roll) => {
        const [a, b] = [1 + (roll % puzzle.size), 1];
        const swapped = solution.map((digit) => (digit === a ? b : digit === b ? a : digit));
        assert.equal(isSolved(puzzle, swapped), keepsRules(puzzle, swapped));
        assert.ok(!isSolved(puzzle, solution.with(roll % solution.length, 0)));
      }),
    );
  });
});
