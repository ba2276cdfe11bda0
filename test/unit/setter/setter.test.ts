import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { parse } from '../../../src/core/language/parse';
import { allCells } from '../../../src/core/puzzle/grid';
import { makePuzzle } from '../../../src/core/puzzle/puzzle';
import { makeRules } from '../../../src/core/puzzle/rules';
import { Budget } from '../../../src/core/setter/budget';
import { changed } from '../../../src/core/setter/change';
import { findConflict } from '../../../src/core/setter/conflict';
import { examine } from '../../../src/core/setter/judge';
import { findGradedRepairs } from '../../../src/core/setter/repair';
import { diagnoseVerdict, previewOf, repairInText } from '../../../src/core/setter/report';
import { isCutShort } from '../../../src/core/setter/verdict';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions, cageHolds } from '../../support/bruteForce';
import { puzzleOf } from '../../support/puzzles';
import { SMALL } from '../../support/small';

/** Small puzzles of every kind, most of them with a target spoilt. */
const doubtfulPuzzles = fc
  .tuple(
    fc.oneof(
      ...[false, true].map((variants) =>
        solvablePuzzles({ minSize: 3, maxSize: 4, largestCage: 4, variants }),
      ),
    ),
    fc.nat(),
    fc.bigInt(0n, 2n),
  )
  .map(([{ puzzle }, roll, more]) => {
    const cage = puzzle.cages[roll % puzzle.cages.length];
    return changed(puzzle, [{ cage, into: [{ ...cage, target: cage.target + more }] }]);
  });
const canHold = (puzzle, cages) => allSolutions({ ...puzzle, cages }, 1).length > 0;

const SHOWN_SIGNS = ['add', 'subtract', 'multiply', 'divide'];

/** Whether some clue with one of these signs, put on the cage, leaves exactly one solution. */
function isMendedBy(puzzle, cage, signs) {
  const rest = allSolutions({ ...puzzle, cages: puzzle.cages.filter((other) => other !== cage) });
  const fillings = rest.map((digits) => cage.cells.map((cell) => puzzle.values[digits[cell] - 1]));
  const targets = fillings.flatMap((values) => {
    const [sum, product] = [values.reduce((a, b) => a + b), values.reduce((a, b) => a * b)];
    const largest = Math.max(...values);
    return [0, sum, product, 2 * largest - sum, (largest * largest) / product];
  });
  return [...new Set(targets)]
    .filter((target) => Number.isInteger(target) && target >= 0)
    .flatMap((target) => signs.map((operator) => ({ operator, target: BigInt(target) })))
    .some((clue) => fillings.filter((values) => cageHolds(clue, values)).length === 1);
}

const findRepairs = (puzzle) => findGradedRepairs(puzzle).map(({ repair }) => repair);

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
          assert.ok(!canHold(puzzle, cages));
          cages.forEach((_, index) => assert.ok(canHold(puzzle, cages.toSpliced(index, 1))));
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
      500,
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
  it('leaves exactly one solution, changes one clue where that is enough, and hides what it can', () => {
    const met = new Set();
    check(
      fc.property(doubtfulPuzzles, (puzzle) => {
        const isSound = (repair) => allSolutions(changed(puzzle, repair), 2).length === 1;
        const repairs = findRepairs(puzzle);
        assert.equal(repairs.length === 0, isSound([]));
        assert.ok(repairs.every(isSound));
        if (repairs.length === 0) return;
        const [[{ cage, into }, ...more]] = repairs;
        const isRebuilt = more.length > 0 || into.length > 1;
        const isShown = cage.operator === 'hidden' && into[0].operator !== 'hidden';
        if (isRebuilt) {
          for (const each of puzzle.cages) assert.ok(!isMendedBy(puzzle, each, SHOWN_SIGNS));
          for (const change of repairs[0].filter((each) => each.cage.operator === 'hidden'))
            assert.ok(change.into.every(({ operator }) => ['hidden', 'given'].includes(operator)));
        } else if (isShown) assert.ok(!isMendedBy(puzzle, cage, ['hidden']));
        met.add(isRebuilt ? 'rebuilt' : isShown ? 'shown' : into[0].operator);
      }),
      240,
    );
    for (const kind of ['rebuilt', 'hidden', 'given', 'add']) assert.ok(met.has(kind), kind);
  });

  it('keeps a hidden sign hidden, and writes it with its question mark', () => {
    const right = SMALL.replace('9+', '9?');
    const draft = parse(right.replace('9?', '19?'));
    const { title, text } = repairInText(draft, findRepairs(draft.puzzle)[0]);
    assert.match(title, /^Change 19\? to 9\? on line \d$/);
    assert.equal(text, right);
    const [{ message }] = diagnoseVerdict(draft, examine(draft.puzzle));
    assert.equal(message, 'No solution: the 19? cage cannot hold.');
  });

  it('undoes a slip in a 12×12 of other digits', () => {
    const rules = makeRules([0, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 97]);
    const valueAt = (cell) => BigInt(rules.values[(cell + Math.floor(cell / 12)) % 12]);
    const givens = allCells(12).map((cell) => ({
      operator: 'given',
      target: valueAt(cell),
      cells: [cell],
    }));
    const cage = { operator: 'hidden', target: 23n * 29n * 97n, cells: [9, 10, 11] };
    const right = makePuzzle(rules, givens.toSpliced(9, 3, cage));
    const wrong = changed(right, [{ cage, into: [{ ...cage, target: cage.target / 10n }] }]);
    assert.deepEqual(changed(wrong, findRepairs(wrong)[0]), right);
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
