import assert from 'node:assert/strict';
import { CandidateBoard } from '../../../src/core/deduce/board/candidateBoard';
import { allDigits, digitsIn, setOf } from '../../../src/core/puzzle/digitSet';
import { allCells } from '../../../src/core/puzzle/grid';
import { makePuzzle } from '../../../src/core/puzzle/puzzle';
import { classicRules } from '../../../src/core/puzzle/rules';
import { findSolution } from '../../../src/core/solver/solve';

const OPERATORS = { '+': 'add', '-': 'subtract', x: 'multiply', '/': 'divide', '': 'given' };

/** "23" is row 2, column 3. */
export function cellAt(place, size) {
  return (place[0] - 1) * size + (place[1] - 1);
}

/**
 * A few cages and marks on an otherwise open grid. A cage is "7+ 11 12". The marks go row by row,
 * parted by `/`: `.` is any digit, `25` is 2 or 5, `-25` is neither, and `=2` is an entered 2.
 */
export function positionOf({ size = 6, cages = [], marks = '' }) {
  const clued = cages.map((text) => {
    const [, target, sign, places] = /^(\d+)(\S?) (.*)$/.exec(text);
    const cells = places.split(' ').map((place) => cellAt(place, size));
    return { target: BigInt(target), operator: OPERATORS[sign], cells };
  });
  const rows = marks.split('/').map((row) => row.trim().split(' '));
  const tokens = allCells(size).map((cell) => rows[Math.floor(cell / size)]?.[cell % size] || '.');
  const candidates = tokens.map((token) => {
    const named = setOf([...token.replace(/\D/g, '')].map(Number));
    return /^[.-]/.test(token) ? allDigits(size) & ~named : named;
  });
  const entries = tokens.map((token) => (token[0] === '=' ? Number(token[1]) : 0));

  /** By the solver, which shares no code with the techniques. */
  const solutionWith = ({ cell = 0, digits = allDigits(size) } = {}) =>
    findSolution(makePuzzle(classicRules(size), clued), {
      candidates: candidates.with(cell, candidates[cell] & digits),
    }).solution;
  assert.ok(solutionWith(), 'the position has no solution');

  // A board needs every cell in a cage. This one is too large to list, and no bound rules it out.
  const cells = allCells(size).filter((cell) => !clued.some((cage) => cage.cells.includes(cell)));
  const mute = { operator: 'subtract', target: -1000n, cells };
  const board = CandidateBoard.of(
    makePuzzle(classicRules(size), [...clued, mute]),
    { left: 1e8 },
    entries,
  );
  candidates.forEach((set, cell) => board.remove(cell, ~set));
  return { board, solutionWith };
}

/** Every candidate that the first board has and the second has not. */
export function lostBetween(before, after) {
  return before.candidates.flatMap((set, cell) =>
    digitsIn(set & ~after.candidates[cell]).map((digit) => ({ cell, digit })),
  );
}
