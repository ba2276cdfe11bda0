import assert from 'node:assert/strict';
import { TECHNIQUE_IDS } from '../../../src/core/deduce/techniqueIds';
import { COURSE } from '../../../src/core/learn/course';
import { judgeMove } from '../../../src/core/learn/drill';
import { makeLesson } from '../../../src/core/learn/lesson';
import { makeDrill } from '../../../src/core/learn/makeDrill';
import { digitsIn } from '../../../src/core/puzzle/digitSet';
import { allLines, cellsOfLine } from '../../../src/core/puzzle/grid';
import { allSolutions, keepsRules } from '../../support/bruteForce';
import { puzzleOf } from '../../support/puzzles';

/** Every move that the page allows, with its judgement. */
function judged(drill, kind) {
  const { values } = puzzleOf(drill.puzzle);
  return drill.digits.flatMap((entered, cell) =>
    (entered ? [] : drill.marks[cell] ? digitsIn(drill.marks[cell]) : values).map((digit) => ({
      cell,
      digit,
      ...judgeMove(drill, { kind, cell, digit }),
    })),
  );
}

const rightMoves = (drill, kind) =>
  new Set(
    judged(drill, kind)
      .filter(({ verdict }) => verdict === 'right')
      .map(({ cell, digit }) => `${cell}:${digit}`),
  );

const linesOf = ({ digits }) => {
  const size = Math.sqrt(digits.length);
  return allLines(size).map((line) => cellsOfLine(line, size));
};

describe('a drill', () => {
  it('is there for every technique, easiest first', () => {
    const taught = COURSE.map(({ id }) => id).filter((id) => !/^(rules|pencil-marks)$/.test(id));
    assert.deepEqual(taught, TECHNIQUE_IDS);
  });

  for (const { id, task } of COURSE.filter((topic) => topic.task)) {
    it(`of ${id} has a right move, and calls false just what the solution contradicts`, () => {
      // As the page gets it.
      const drill = JSON.parse(JSON.stringify(makeDrill(id, 'tea')));
      const { solution, digits, marks } = drill;
      assert.ok(keepsRules(puzzleOf(drill.puzzle), solution));
      solution.forEach((digit, cell) => {
        assert.ok([0, digit].includes(digits[cell]));
        assert.ok(marks[cell] === 0 || digitsIn(marks[cell]).includes(digit));
      });
      const moves = judged(drill, task.move);
      for (const { cell, digit, verdict, why } of moves) {
        assert.equal(verdict === 'false', (solution[cell] === digit) !== (task.move === 'place'));
        assert.ok(why.length > 0 && why.every(({ text }) => text !== ''));
      }
      assert.ok(
        moves.some(({ step, verdict }) => verdict === 'right' && step.technique === task.technique),
      );
    });
  }

  it('of one digit left takes just the cells whose row and column leave one', () => {
    for (const seed of 'abcde') {
      const drill = makeDrill('one-digit-left', seed);
      const expected = drill.digits.flatMap((entered, cell) => {
        const seen = linesOf(drill)
          .filter((line) => line.includes(cell))
          .flat();
        const left = [1, 2, 3, 4].filter((digit) => seen.every((at) => drill.digits[at] !== digit));
        return !entered && left.length === 1 ? `${cell}:${left[0]}` : [];
      });
      assert.deepEqual(rightMoves(drill, 'place'), new Set(expected));
    }
  });

  it('of a naked pair takes just the strikes of a pair, and has no lone candidate', () => {
    for (const seed of 'ab') {
      const drill = makeDrill('naked-pair', seed);
      const marks = drill.marks.map(digitsIn);
      const expected = linesOf(drill).flatMap((line) =>
        line.flatMap((cell) => {
          const twins = line.filter((other) => drill.marks[other] === drill.marks[cell]);
          if (marks[cell].length !== 2 || twins.length !== 2) return [];
          return line
            .filter((other) => !twins.includes(other))
            .flatMap((other) =>
              marks[other]
                .filter((digit) => marks[cell].includes(digit))
                .map((digit) => `${other}:${digit}`),
            );
        }),
      );
      assert.deepEqual(rightMoves(drill, 'strike'), new Set(expected));
      assert.ok(marks.every(({ length }) => length !== 1));
    }
  });

  it('depends on its seed alone', () => {
    const [first, other, again] = ['a', 'b', 'a'].map((seed) => makeDrill('cage-digits', seed));
    assert.deepEqual(first, again);
    assert.notEqual(first.puzzle, other.puzzle);
  });
});

describe('a lesson', () => {
  it('of the easy level comes a sentence at a time, and ends on digits of the solution', () => {
    for (const { id } of COURSE.filter(({ level }) => level === 'easy')) {
      const { puzzle, beats } = makeLesson(id);
      const [solution] = allSolutions(puzzleOf(puzzle));
      for (const { text, place = [] } of beats) {
        assert.doesNotMatch(text, /[.?!] /);
        for (const { cell, digit } of place) assert.equal(digit, solution[cell]);
      }
      assert.ok(beats.at(-1).place.length > 0, id);
    }
  });

  it('of the rules lights the cage whose clue it reads', () => {
    const { puzzle, beats } = makeLesson('rules');
    const lit = beats
      .filter(({ text }) => text.includes(' = '))
      .map(({ focus }) => [puzzleOf(puzzle).cages[focus.cages[0]].cells, focus.cells]);
    assert.equal(lit.length, 4);
    for (const [cage, cells] of lit) assert.deepEqual(cage, cells);
  });
});
