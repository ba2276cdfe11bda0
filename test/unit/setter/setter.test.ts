import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { parse } from '../../../src/core/language/parse';
import { classicRules } from '../../../src/core/puzzle/rules';
import { Budget } from '../../../src/core/setter/budget';
import { changed } from '../../../src/core/setter/change';
import { findConflict } from '../../../src/core/setter/conflict';
import { examine } from '../../../src/core/setter/judge';
import { findGradedRepairs, findRepairs } from '../../../src/core/setter/repair';
import { diagnoseVerdict, previewOf, repairInText } from '../../../src/core/setter/report';
import { isCutShort } from '../../../src/core/setter/verdict';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions } from '../../support/bruteForce';
import { puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

/** Small puzzles, most of them with a target spoilt. */
const doubtfulPuzzles = fc
  .tuple(solvablePuzzles({ minSize: 3, maxSize: 4, largestCage: 4 }), fc.nat(), fc.bigInt(0n, 2n))
  .map(([{ puzzle }, roll, more]) => {
    const cage = puzzle.cages[roll % puzzle.cages.length];
    return changed(puzzle, [{ cage, into: [{ ...cage, target: cage.target + more }] }]);
  });
const canHold = (size, cages) => allSolutions({ ...classicRules(size), cages }, 1).length > 0;

describe('the verdict', () => {
  it('names a minimal conflict, or every cell that varies, as brute force finds', () => {
    const seen = new Set();
    check(
      fc.property(doubtfulPuzzles, (puzzle) => {
        const solutions = allSolutions(puzzle);
        const verdict = examine(puzzle);
        seen.add(verdict.solutions);
        assert.equal(verdict.solutions, ['none', 'unique'][solutions.length] ?? 'multiple');
        if (solutions.length === 0) {
          const cages = verdict.conflict.cages.map((index) => puzzle.cages[index]);
          assert.ok(!canHold(puzzle.size, cages));
          cages.forEach((_, index) => assert.ok(canHold(puzzle.size, cages.toSpliced(index, 1))));
        }
        if (solutions.length > 1) {
          const varies = (digit, cell) =>
            solutions.some((other) => other[cell] !== digit) ? cell : [];
          assert.deepEqual(verdict.ambiguity, {
            cells: solutions[0].flatMap(varies),
            complete: true,
          });
        }
      }),
      300,
    );
    assert.equal(seen.size, 3);
  });

  it('says so when the work runs out, and guesses nothing', () => {
    const text = fs.readFileSync('examples/3-long-evening.mathdoku', 'utf8');
    const verdict = examine(puzzleOf(text), 1e-9);
    assert.deepEqual(verdict, { solutions: 'unknown' });
    assert.ok(isCutShort(verdict));
    assert.equal(diagnoseVerdict(parse(text), verdict)[0].code, 'undecided');
    assert.equal(
      findConflict(puzzleOf(text.replace('14+ 3', '15+ 3')), new Budget(1e-9)).complete,
      false,
    );
  });

  it('points at the lines of the conflict', () => {
    const draft = parse('1 1\n# a comment\n1 2\n3+ 3,4');
    const [{ code, message, span, related }] = diagnoseVerdict(draft, examine(draft.puzzle));
    assert.equal(code, 'no-solution');
    assert.equal(message, 'No solution: the cages on lines 1 and 3 cannot both hold.');
    assert.deepEqual([span.line, related[0].span.line], [0, 2]);
  });
});

describe('a repair', () => {
  it('leaves exactly one solution, and changes one clue where that is enough', () => {
    const otherClues = (cage) =>
      (cage.operator === 'given' ? ['given'] : ['add', 'subtract', 'multiply', 'divide']).flatMap(
        (operator) =>
          Array.from({ length: 17 }, (_, target) => ({
            ...cage,
            operator,
            target: BigInt(target),
          })),
      );
    check(
      fc.property(doubtfulPuzzles, (puzzle) => {
        const isSound = (repair) => allSolutions(changed(puzzle, repair), 2).length === 1;
        const repairs = findRepairs(puzzle);
        assert.equal(repairs.length === 0, isSound([]));
        assert.ok(repairs.every(isSound));
        if (repairs.some((repair) => repair.length > 1 || repair[0].into.length > 1))
          for (const cage of puzzle.cages)
            assert.ok(!otherClues(cage).some((other) => isSound([{ cage, into: [other] }])));
      }),
      120,
    );
  });

  const coffee = fs.readFileSync('examples/2-coffee-break.mathdoku', 'utf8');
  for (const [slip, right, wrong] of [
    ['a dropped digit', '120x', '12x'],
    ['swapped digits', '48x', '84x'],
    ['a wrong operator', '6+', '6x'],
  ]) {
    it(`undoes ${slip} first, and keeps the comments`, () => {
      const draft = parse(coffee.replace(right, wrong));
      assert.equal(repairInText(draft, findRepairs(draft.puzzle)[0]).text, coffee);
    });
  }

  it('splits cages where no one clue is enough', () => {
    const draft = parse('18+ 1,2,3,4,5,6,7,8,9');
    const { text } = repairInText(draft, findRepairs(draft.puzzle)[0]);
    assert.equal(allSolutions(puzzleOf(text)).length, 1);
  });

  it('is previewed with its cages, its level and the givens that it adds', () => {
    const [relabel, split] = [SMALL.replace('8x', '88x'), '6+ 1,2,3,4'].map((text) =>
      previewOf(parse(text), findGradedRepairs(puzzleOf(text))[0]),
    );
    assert.deepEqual([relabel.text, relabel.cages], [SMALL, [[4, 8, 12]]]);
    assert.match(relabel.outcome, /is easy\.$/);
    // One given settles a 2×2.
    assert.match(split.outcome, /is easy, with 1 new given\.$/);
  });

  it('mends two slips at once', () => {
    const puzzle = puzzleOf(SMALL.replace('9+', '99+').replace('8x', '88x'));
    const [repair] = findRepairs(puzzle);
    assert.deepEqual(changed(puzzle, repair), puzzleOf(SMALL));
  });
});
