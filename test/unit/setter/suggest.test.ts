import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { grade } from '../../../src/core/deduce/grade';
import { generate } from '../../../src/core/generate/generate';
import { shapesOf, withCluesOf } from '../../../src/core/language/openClues';
import { parse } from '../../../src/core/language/parse';
import { printPuzzle } from '../../../src/core/language/print';
import { LEVELS } from '../../../src/core/puzzle/level';
import { changed } from '../../../src/core/setter/change';
import { surveySolution } from '../../../src/core/setter/hardestStep';
import { findGradedRepairs } from '../../../src/core/setter/repair';
import { suggestClues } from '../../../src/core/setter/suggest';
import { solve } from '../../../src/core/solver/solve';
import { check, solvablePuzzles } from '../../support/arbitraries';
import { allSolutions } from '../../support/bruteForce';
import { puzzleOf } from '../../support/puzzles';

const COFFEE = fs.readFileSync('examples/2-coffee-break.mathdoku', 'utf8');
const opened = (text) => text.replace(/^\d+[-+x÷?]? /gm, '? ');
const suggested = (text, request = {}) =>
  suggestClues(shapesOf(parse(text)), { level: 'hard', seed: 'a', ...request });
const cellsOf = ({ cages }) => cages.map(({ cells }) => cells);

describe('suggested clues', () => {
  it('give each level on the same shapes', () => {
    for (const level of LEVELS) {
      const { puzzle } = suggested(opened(COFFEE), { level });
      assert.deepEqual(cellsOf(puzzle), cellsOf(puzzleOf(COFFEE)));
      assert.deepEqual([solve(puzzle).solutions, grade(puzzle).level], ['unique', level]);
    }
  });

  it('keep every shape and written clue of any kind of puzzle, and leave one solution', () => {
    const puzzles = solvablePuzzles({ minSize: 3, maxSize: 4, largestCage: 4, variants: true });
    let made = 0;
    check(
      fc.property(puzzles, fc.nat(), ({ puzzle: whole }, bits) => {
        const cages = whole.cages.filter((_, index) => (bits >> (2 * index)) % 4 === 0);
        const open = cellsOf({ cages: whole.cages.filter((cage) => !cages.includes(cage)) });
        const request = { level: 'easy', seed: `${bits}` };
        const { puzzle, level, obstacle } = suggestClues({ ...whole, cages, open }, request, 1e6);
        if (obstacle) return assert.ok(allSolutions(whole).length > 1 || !obstacle.isProved);
        made++;
        assert.deepEqual(cellsOf(puzzle), cellsOf(whole));
        assert.ok(cages.every((cage) => puzzle.cages.includes(cage)));
        assert.equal(allSolutions(puzzleOf(printPuzzle(puzzle))).length, 1);
        assert.equal(grade(puzzle).level, level);
      }),
      60,
    );
    assert.ok(made > 30);
  });

  it('repeat with the seed, and avoid earlier suggestions', () => {
    const text = (request) => printPuzzle(suggested(opened(COFFEE), request).puzzle);
    assert.equal(text({}), text({}));
    assert.notEqual(text({ earlier: [text({})] }), text({}));
  });

  it('keep to the operators, and can hide them', () => {
    const signs = (request) =>
      new Set(suggested(opened(COFFEE), request).puzzle.cages.map(({ operator }) => operator));
    assert.ok(!signs({ operators: ['add', 'multiply'] }).has('subtract'));
    assert.ok([...signs({ hiddenOperators: true })].every((sign) => /hidden|given/.test(sign)));
    assert.match(
      suggested(opened(COFFEE), { operators: ['subtract'] }).obstacle.reason,
      /do not fit/,
    );
  });

  it('go into the text, and leave the rest of it alone', () => {
    const draft = parse('# mine\n?1 # corner\n  3 + 2,4\n? 3\n');
    const { puzzle } = suggestClues(shapesOf(draft), { level: 'easy', seed: 'a' });
    assert.match(withCluesOf(draft, puzzle), /^# mine\n[12] 1 # corner\n {2}3 \+ 2,4\n[12] 3\n$/);
  });

  it('name the level reached where the one asked for cannot be had', () => {
    assert.equal(suggested('? 1\n? 2,3,4\n').level, 'easy');
  });

  it('are refused, with the cells, where two lines can always swap', () => {
    const { obstacle } = suggested('? 1,4\n? 2,3,5,6\n? 7\n? 8,9\n');
    assert.match(obstacle.reason, /rows 1 and 2 can always swap/);
    assert.deepEqual(obstacle.cells, [0, 1, 2, 3, 4, 5]);
  });

  it('are refused where the written clues conflict', () => {
    const { obstacle } = suggested('1 1\n1 2\n? 3,6\n? 4,5\n? 7,8,9\n');
    assert.match(obstacle.reason, /1 and 1 cannot both hold/);
    assert.deepEqual(obstacle.cells, [0, 1]);
  });

  it('show the cells that written clues leave in doubt', () => {
    const rest = [3, 4, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16].map((cell) => `? ${cell}\n`);
    const { obstacle } = suggested(`3+ 1,2\n3+ 5,6\n${rest.join('')}`);
    assert.deepEqual([obstacle.cells, obstacle.isProved], [[0, 1, 4, 5], undefined]);
  });
});

describe('the order of repairs', () => {
  const { puzzle: pinwheel } = generate({ size: 6, level: 'hard', seed: 'a', symmetry: 'quarter' });

  it('keeps the shapes where no one clue mends the puzzle', () => {
    // Sums on a square of 2×2 blocks, as a setter might start, leave many solutions.
    const digitAt = (cell) =>
      1 +
      (((cell % 2) ^ (Math.floor(cell / 6) % 2)) +
        2 * ((Math.floor(cell / 12) + Math.floor((cell % 6) / 2)) % 3));
    const lines = pinwheel.cages.map(({ cells }) => {
      const sum = cells.reduce((total, cell) => total + digitAt(cell), 0);
      return `${sum}${cells.length > 1 ? '+' : ''} ${cells.map((cell) => cell + 1)}`;
    });
    const sums = puzzleOf(lines.join('\n'));
    assert.equal(solve(sums).solutions, 'multiple');
    const repaired = findGradedRepairs(sums).map(({ repair }) => changed(sums, repair));
    assert.deepEqual(cellsOf(repaired[0]), cellsOf(pinwheel));
    for (const puzzle of repaired) assert.equal(solve(puzzle).solutions, 'unique');
  });
});

describe('the hardest step', () => {
  it('is the technique that a puzzle was made for, at cells not yet known', () => {
    const { puzzle } = generate({ size: 6, level: 'hard', seed: 'a', technique: 'line-total' });
    const { solution, hardest } = surveySolution(puzzle);
    assert.deepEqual([solution, hardest.name], [solve(puzzle).solution, 'Line total']);
    assert.ok(hardest.changed.length > 0);
    assert.ok(hardest.changed.every((cell) => !hardest.known.includes(cell)));
  });
});
