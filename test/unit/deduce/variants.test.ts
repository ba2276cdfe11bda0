import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Reader } from '../../../scripts/soak/reader';
import { applyTechniques } from '../../../src/core/deduce/applyTechniques';
import { CandidateBoard } from '../../../src/core/deduce/board/candidateBoard';
import { explainAll, explainNext } from '../../../src/core/deduce/explain';
import { grade } from '../../../src/core/deduce/grade';
import { cageLimits } from '../../../src/core/deduce/techniques/cageLimits';
import { techniquesUpTo } from '../../../src/core/deduce/tiers';
import { Narrator } from '../../../src/core/narrate/narrator';
import { Script } from '../../../src/core/narrate/script';
import { tellSign } from '../../../src/core/narrate/signs';
import { only } from '../../../src/core/puzzle/digitSet';
import { allCells, upTo } from '../../../src/core/puzzle/grid';
import { makePuzzle } from '../../../src/core/puzzle/puzzle';
import { classicRules, makeRules } from '../../../src/core/puzzle/rules';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions } from '../../support/bruteForce';
import { assertSound, assertWorded, emptyGrid, generated } from './hinting';

const cageOf = (target, operator, ...cells) => ({ target: BigInt(target), operator, cells });

/** A narrator for a grid whose other cells are each a cage that says nothing. */
function narratorOf(rules, cage) {
  const others = allCells(rules.size).filter((cell) => !cage.cells.includes(cell));
  const puzzle = makePuzzle(rules, [cage, ...others.map((cell) => cageOf(100, 'given', cell))]);
  return new Narrator(CandidateBoard.of(puzzle, { left: 0 }));
}

describe('explaining other kinds of puzzle', () => {
  it('is sound and well worded, against all the solutions', () => {
    check(
      fc.property(fc.noBias(solvablePuzzles({ variants: true })), ({ puzzle }) => {
        const solutions = allSolutions(puzzle, 200);
        const { steps, end } = explainAll(puzzle);
        assertSound(steps, solutions);
        assertWorded(steps);
        assert.equal(new Reader(puzzle).follow(steps).counts.undecided, 0);
        assert.equal(end, solutions.length === 1 ? 'solved' : 'choice');
      }),
      200,
    );
  });

  it('takes the same steps with 11, 22, 33…, and speaks only of those', () => {
    const powers = { given: 1, add: 1, subtract: 1, divide: 0 };
    const movesOf = ({ steps }) => steps.map(({ place, remove }) => ({ place, remove }));
    for (const level of ['medium', 'hard', 'expert', 'extreme']) {
      for (const seed of upTo(3)) {
        const classic = generated(7, level, seed);
        const scaled = makePuzzle(
          makeRules(classic.values.map((value) => 11 * value)),
          classic.cages.map((cage) => {
            const power = powers[cage.operator] ?? cage.cells.length;
            return { ...cage, target: cage.target * 11n ** BigInt(power) };
          }),
        );
        const walkthrough = explainAll(scaled);
        assert.deepEqual(movesOf(walkthrough), movesOf(explainAll(classic)));
        assert.deepEqual(grade(scaled), grade(classic));
        for (const { look, text } of walkthrough.steps) {
          const words = `${look} ${text}`
            .replace(/(row|column)s? \d\b((, | and | or )\d\b)*/gi, '')
            .replace(/\d÷|= \d\b|makes? \d\b/g, '');
          for (const number of words.match(/\d+/g) ?? []) assert.equal(number % 11, 0, text);
          assert.doesNotMatch(text, /\ba (11|88)\b/i);
        }
      }
    }
  });

  it('offers a free choice by its values', () => {
    const puzzle = makePuzzle(makeRules([0, 12]), [cageOf(24, 'add', 0, 1, 2, 3)]);
    const { digits, text } = explainNext(puzzle, emptyGrid(puzzle), []);
    assert.deepEqual(digits, [1, 2]);
    assert.match(text, /can be 0 or 12\.$/);
  });

  for (const [size, target, cells, expected] of [
    [9, 17, [0, 1], 'The two-cell 17 cage adds, since 17 is prime and more than any digit.'],
    [6, 30, [0, 1], 'The two-cell 30 cage multiplies, since 30 is too large for +, − or ÷.'],
    [
      6,
      14,
      [0, 1, 2],
      'The three-cell 14 cage adds, since 14 has the factor 7, which no digit has.',
    ],
    [
      6,
      18,
      [0, 1, 2],
      'The three-cell 18 cage multiplies, since three cells in a line add up to at most 15.',
    ],
    [6, 3, [0, 1], undefined],
    [6, 12, [0, 1, 2], undefined],
  ]) {
    it(`says ${expected ?? `nothing of the sign of ${cells.length} cells that make ${target}`}`, () => {
      const { board } = narratorOf(classicRules(size), cageOf(target, 'hidden', ...cells));
      const script = new Script(board);
      tellSign(script, board.cageAt(0));
      assert.equal(script.finish().beats[0]?.text, expected);
    });
  }

  it('says "an" before the values that begin with a vowel', () => {
    const say = narratorOf(makeRules([0, 1, 8, 11, 12, 18, 81]), cageOf(1, 'add', 0, 1));
    assert.equal(
      upTo(7)
        .map((index) => say.one(index + 1))
        .join(', '),
      'a 0, a 1, an 8, an 11, a 12, an 18, an 81',
    );
  });

  it('sees that a long product of 0 takes the 0 of its line', () => {
    const cells = allCells(7).slice(4);
    const puzzle = makePuzzle(makeRules(upTo(7)), [
      cageOf(0, 'multiply', 0, 1, 2, 3),
      cageOf(7 * 21 - 6, 'add', ...cells),
    ]);
    const board = CandidateBoard.of(puzzle, { left: 1e6 });
    applyTechniques(
      board,
      techniquesUpTo('medium').filter(({ id }) => id === 'cage-claims-digit'),
    );
    assert.deepEqual(board.placesFor(1, board.layout.rowAt[0]), [0, 1, 2, 3]);
  });

  for (const values of [upTo(12).map((index) => index + 1), upTo(12).map((index) => index + 88)]) {
    it(`is exact on one product of 144 cells of ${values[0]} to ${values[11]}`, () => {
      const product = values.reduce((total, value) => total * BigInt(value), 1n) ** 12n;
      const solution = allCells(12).map((cell) => 1 + ((cell + Math.floor(cell / 12)) % 12));
      const isPossible = (target, entries) => {
        const puzzle = makePuzzle(makeRules(values), [cageOf(target, 'multiply', ...allCells(12))]);
        const board = CandidateBoard.of(puzzle, { left: 1e7 }, entries);
        applyTechniques(board, [cageLimits]);
        return solution.every((digit, cell) => board.candidates[cell] & only(digit));
      };
      const halfFull = solution.map((digit, cell) => (cell < 72 ? digit : 0));
      for (const entries of [[], halfFull]) {
        assert.ok(isPossible(product, entries));
        assert.ok(!isPossible(product + 1n, entries));
      }
    });
  }
});
