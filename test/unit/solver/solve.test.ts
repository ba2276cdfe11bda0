import assert from 'node:assert/strict';
import fc from 'fast-check';
import { setOf } from '../../../src/core/puzzle/digitSet';
import { allCells, upTo } from '../../../src/core/puzzle/grid';
import { classicRules, makeRules } from '../../../src/core/puzzle/rules';
import { OPERATORS } from '../../../src/core/puzzle/operators';
import { findSolution, solve } from '../../../src/core/solver/solve';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions, keepsRules } from '../../support/bruteForce';
import { digitsOf, puzzleOf } from '../../support/puzzles';
import { assertAnswer, nearPuzzles, verdictOf } from './support';

const EXAMPLE = puzzleOf('9+ 1,2,3|2÷ 4,8|8x 5,9,13|4+ 6,10|4x 7,11|1- 12,16|1- 14,15');

describe('solve', () => {
  for (const variants of [false, true]) {
    const kind = variants ? 'variants' : 'classic puzzles';
    it(`agrees with brute force on ${kind}, also when targets are off and cages are left out`, () => {
      const met = new Set();
      check(
        fc.property(nearPuzzles({ largestCage: 7, variants }), (puzzle) => {
          const verdict = verdictOf(allSolutions(puzzle, 2));
          assertAnswer(puzzle, solve(puzzle), verdict);
          assert.equal(findSolution(puzzle).outcome, verdict === 'none' ? 'none' : 'found');
          met.add(verdict);
          for (const { operator, cells } of puzzle.cages) if (cells.length > 3) met.add(operator);
        }),
        600,
      );
      const signs = ['add', 'subtract', 'multiply', 'divide', ...(variants ? ['hidden'] : [])];
      assert.deepEqual(met, new Set(['none', 'unique', 'multiple', ...signs]));
    });
  }

  it('finds a solution of a large grid of any kind', () => {
    check(
      fc.property(
        solvablePuzzles({ minSize: 9, maxSize: 12, largestCage: 4, variants: true }),
        ({ puzzle }) => assert.ok(keepsRules(puzzle, findSolution(puzzle).solution)),
      ),
      60,
    );
  });

  it('has room for a largest grid that is full of pairs, or of larger cages', () => {
    const rules = makeRules([0, 6, 35, 11, 13, 17, 19, 23, 58, 93, 74, 82]);
    const solution = allCells(12).map((cell) => ((cell + Math.floor(cell / 12)) % 12) + 1);
    for (const length of [2, 3]) {
      const cages = upTo(144 / length).map((index) => {
        const cells = upTo(length).map((step) => index * length + step);
        const values = cells.map((cell) => BigInt(rules.values[solution[cell] - 1]));
        return { operator: 'multiply', target: values.reduce((a, b) => a * b), cells };
      });
      const puzzle = { ...rules, cages };
      assertAnswer(puzzle, solve(puzzle), 'multiple');
    }
  });

  it('keeps entries and candidates, as brute force does', () => {
    const perCell = (digit) => fc.array(fc.noBias(digit), { minLength: 16, maxLength: 16 });
    const puzzles = solvablePuzzles({ minSize: 4, maxSize: 4, largestCage: 8 });
    check(
      fc.property(
        puzzles,
        perCell(fc.nat(40)),
        perCell(fc.nat(24)),
        ({ puzzle }, rolls, struck) => {
          const entries = rolls.map((roll) => (roll > 4 ? 0 : roll));
          const candidates = struck.map((digit) => setOf([1, 2, 3, 4].filter((d) => d !== digit)));
          const allows = (digits) =>
            digits.every(
              (digit, cell) => digit !== struck[cell] && [0, digit].includes(entries[cell]),
            );
          const answer = solve(puzzle, { entries, candidates });
          assertAnswer(puzzle, answer, verdictOf(allSolutions(puzzle).filter(allows)));
          assert.ok([answer.solution, answer.other].filter(Boolean).every(allows));
        },
      ),
    );
  });

  it('finds no solution from entries that repeat a digit or lie outside the grid’s range', () => {
    const open = { ...classicRules(4), cages: [] };
    assert.equal(solve(open, { entries: digitsOf('1..1/..../..../....') }).solutions, 'none');
    assert.equal(solve(open, { entries: digitsOf('5.../..../..../....') }).solutions, 'none');
  });

  for (const rules of [classicRules(9), classicRules(12), makeRules(upTo(12).map((n) => 88 + n))]) {
    it(`holds the product of a whole grid of ${rules.values} exactly`, () => {
      const grid = (operator, target) => ({
        ...rules,
        cages: [{ operator, target, cells: allCells(rules.size) }],
      });
      const product = rules.values.map(BigInt).reduce((a, b) => a * b) ** BigInt(rules.size);
      for (const operator of ['multiply', 'hidden']) {
        assertAnswer(grid(operator, product), solve(grid(operator, product)), 'multiple');
        for (const target of [product + 1n, product * 2n, product * 11n, product / 7n, 0n]) {
          assert.equal(solve(grid(operator, target)).solutions, 'none');
        }
      }
    });
  }

  it('solves a − cage with too many fillings to list', () => {
    const rules = makeRules([...upTo(11), 99]);
    const row = (target) => ({
      ...rules,
      cages: [{ operator: 'subtract', target, cells: upTo(12) }],
    });
    assertAnswer(row(44n), solve(row(44n)), 'multiple');
    assert.equal(solve(row(43n)).solutions, 'none');
  });

  it('refutes targets of zero and targets past any word, for each operator and cage size', () => {
    for (const count of [1, 2, 3, 4, 7, 12, 40, 81]) {
      const cells = Array.from({ length: count }, (_, cell) => cell);
      for (const operator of count === 1 ? ['given'] : [...OPERATORS, 'hidden']) {
        const targets = [2n ** 29n, 2n ** 32n + 6n, 10n ** 400n];
        for (const target of operator === 'subtract' ? targets : [0n, ...targets]) {
          const answer = solve(
            { ...classicRules(9), cages: [{ operator, target, cells }] },
            { budget: 1e8 },
          );
          assert.equal(answer.solutions, 'none', `${target} ${operator} on ${count} cells`);
        }
      }
    }
  });

  it('gives the same answer for the same work, whatever was solved before', () => {
    check(
      fc.property(solvablePuzzles({ minSize: 6, maxSize: 8, largestCage: 9 }), ({ puzzle }) => {
        const first = solve(puzzle);
        solve(EXAMPLE);
        assert.deepEqual(solve(puzzle), first);
      }),
      30,
    );
  });
});
