import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Reader } from '../../../scripts/soak/reader';
import { explainAll, explainNext } from '../../../src/core/deduce/explain';
import { setOf } from '../../../src/core/puzzle/digitSet';
import { allCells, placeOf, upTo } from '../../../src/core/puzzle/grid';
import { LEVELS } from '../../../src/core/puzzle/level';
import { labelOf } from '../../../src/core/puzzle/puzzle';
import { solve } from '../../../src/core/solver/solve';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions, keepsRules } from '../../support/bruteForce';
import { digitsOf, fixtures, puzzleOf } from '../../support/puzzles';
import { AMBIGUOUS, IMPOSSIBLE, SMALL, SMALL_SOLUTION } from '../../support/small';
import { assertSound, assertWorded, emptyGrid, generated, playByHints } from './hinting';

const small = puzzleOf(SMALL);
const having = (solutions, digits) =>
  solutions.filter((solution) =>
    digits.every((digit, cell) => [0, solution[cell]].includes(digit)),
  );

describe('hints alone', () => {
  for (const level of LEVELS) {
    it(`finish ${level} puzzles, from an empty grid and from scattered digits`, () => {
      for (const seed of upTo(4)) {
        const puzzle = generated(6 + (seed >> 1), level, seed);
        const { solution } = solve(puzzle);
        const start = solution.map((digit, cell) => (seed % 2 && cell % 11 === 3 ? digit : 0));
        const { digits, hints } = playByHints(puzzle, start);
        assert.deepEqual(digits, solution);
        for (const { steps } of hints) {
          assertSound(steps, [solution]);
          assertWorded(steps);
          assert.equal(steps.flatMap(({ place }) => place).length, 1);
        }
      }
    });
  }

  it('end in a digit when a trial is retold on a board that knows less than where it was found', () => {
    const puzzle = puzzleOf(
      '9+ 1,2,7|1- 3,8|11+ 4,5,9,10|3/ 6,11|7+ 12,17|1- 13,14|1- 15,20|10+ 16,21,22|1- 18,23|10+ 19,24,25',
    );
    assert.deepEqual([playByHints(puzzle).digits], allSolutions(puzzle));
  });

  it('finish any small puzzle, and offer a choice only of digits that lead to a solution', () => {
    let choices = 0;
    check(
      fc.property(solvablePuzzles({ maxSize: 4, largestCage: 7 }), ({ puzzle }) => {
        const solutions = allSolutions(puzzle);
        const { digits, hints } = playByHints(puzzle);
        assert.ok(keepsRules(puzzle, digits));
        for (const hint of hints) {
          const open = having(solutions, hint.before);
          if (hint.kind === 'steps') assertSound(hint.steps, open);
          if (hint.kind !== 'choice') continue;
          choices++;
          assert.ok(hint.digits.length > 1);
          assert.deepEqual(hint.digits, [...new Set(open.map((each) => each[hint.cell]))].sort());
        }
      }),
      100,
    );
    assert.ok(choices > 0);
  });
});

describe('a hint', () => {
  it('names a wrong entry first, even one that breaks no rule yet', () => {
    assert.deepEqual(explainNext(small, digitsOf('43../..../..../...4'), []), {
      kind: 'wrong',
      cells: [0, 1],
    });
  });

  it('blames no more entries than it must when there are several solutions', () => {
    const { kind, cells } = explainNext(puzzleOf(AMBIGUOUS), digitsOf('1./.2'), []);
    assert.deepEqual([kind, cells.length], ['wrong', 1]);
  });

  it('says when the choice is free, when the grid is solved and when it cannot be', () => {
    const { text } = explainNext(puzzleOf(AMBIGUOUS), digitsOf('../..'), []);
    assert.match(text, /free choice: row \d, column \d can be 1 or 2/);
    assert.equal(explainNext(small, digitsOf(SMALL_SOLUTION), []).kind, 'solved');
    assert.equal(explainNext(puzzleOf(IMPOSSIBLE), digitsOf('../..'), []).kind, 'no-solution');
    assert.equal(explainAll(puzzleOf(IMPOSSIBLE)).end, 'no-solution');
  });

  it('takes the last cell of a line before anything harder', () => {
    const { steps } = explainNext(small, digitsOf('..../..../..../123.'), []);
    assert.deepEqual(
      steps.map(({ look, text, place }) => ({ look, text, place })),
      [
        {
          look: 'Look at row 4.',
          text: 'Row 4 has every digit but 4. So row 4, column 4 is 4.',
          place: [{ cell: 15, digit: 4 }],
        },
      ],
    );
  });

  it('never repeats a step whose marks the player has taken', () => {
    for (const level of ['medium', 'hard', 'expert', 'extreme']) {
      const puzzle = generated(6, level, 'marks');
      const [digits, marks] = [emptyGrid(puzzle), emptyGrid(puzzle)];
      // The reader keeps every elimination, and objects to one that is made again.
      const reader = new Reader(puzzle);
      while (digits.includes(0)) {
        const { steps } = explainNext(puzzle, digits, marks);
        reader.follow(steps);
        for (const { cell, digits: left } of steps.flatMap((step) => step.marks))
          marks[cell] = left;
        for (const { cell, digit } of steps.at(-1).place) digits[cell] = digit;
      }
    }
  });

  it('points out the marks that have lost the right digit', () => {
    const solution = digitsOf(SMALL_SOLUTION);
    const marks = solution.map((digit, cell) => setOf([cell % 5 === 0 ? (digit % 4) + 1 : digit]));
    assert.deepEqual(explainNext(small, emptyGrid(small).with(5, solution[5]), marks), {
      kind: 'wrong-marks',
      cells: [0, 10, 15],
    });
  });

  it('does not blame marks that keep to one of several solutions', () => {
    for (const digit of [1, 2]) {
      const { kind } = explainNext(puzzleOf(AMBIGUOUS), digitsOf('../..'), [setOf([digit])]);
      assert.equal(kind, 'choice');
    }
  });

  it('lights up, beat by beat, the cells, cages and lines that it names', () => {
    for (const level of LEVELS) {
      const puzzle = generated(6, level, 'focus');
      for (const { text, focus } of explainAll(puzzle).steps.flatMap(({ beats }) => beats)) {
        const lit = focus.cages.map((index) => labelOf(puzzle.cages[index]));
        for (const [, label] of text.matchAll(/(\d+[+−×÷]) cage/g))
          assert.ok(lit.includes(label), text);
        // "The 2− cage at row 4, column 1" names the cage, not the cell.
        const rest = text.toLowerCase().replace(/cage at row \d, column \d/g, '');
        for (const cell of allCells(6).filter((at) => rest.includes(placeOf(at, 6)))) {
          assert.ok(focus.cells.includes(cell), text);
        }
        for (const { kind, index } of focus.lines)
          assert.match(rest, new RegExp(`${kind}s? (\\d(, | and ))*${index + 1}`));
      }
    }
  });

  it('shows a trial as a chain from a false digit to a dead end', () => {
    const puzzle = generated(6, 'extreme', 'trial');
    const { beats, remove } = explainAll(puzzle).steps.find(({ level }) => level === 'extreme');
    assert.deepEqual(beats[0].supposed, remove);
    assert.match(beats[0].text, /^Suppose/);
    const { supposed, arrows } = beats.findLast((beat) => beat.supposed);
    assert.deepEqual(
      arrows.map(({ to }) => to),
      supposed.slice(1).map(({ cell }) => cell),
    );
    assert.match(beats.find((beat) => !beat.supposed).text, /^That is a dead end/);
  });
});

describe('very large cages', () => {
  const stress = (name) => fixtures('stress').find(({ file }) => file.includes(name));

  it('can put a puzzle beyond explaining, and then the search ends and says so', () => {
    const puzzle = puzzleOf(stress('8-unique-sum-02').text);
    assert.deepEqual(explainNext(puzzle, emptyGrid(puzzle), []), { kind: 'beyond' });
  });

  it('are explained soundly where they can be', () => {
    const { text, solution } = stress('9-unique-bigsum-01');
    const { steps, end } = explainAll(puzzleOf(text));
    assertSound(steps, [digitsOf(solution)]);
    assertWorded(steps);
    assert.equal(end, 'solved');
  });

  it('leave a free choice when one cage is the whole grid', () => {
    const puzzle = puzzleOf(`405+ ${allCells(9).map((cell) => cell + 1)}`);
    assert.deepEqual(
      explainNext(puzzle, emptyGrid(puzzle), []).digits,
      [1, 2, 3, 4, 5, 6, 7, 8, 9],
    );
  });
});
