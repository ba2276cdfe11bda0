import { allDigits, digitsIn, only } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { ShapedCage } from '../cages/shapedCage';
import { needOf } from '../reasons/need';
import { fitOf } from '../reasons/survey';
import type { Deduction, Technique } from '../technique';

/** Every way in which the board plainly cannot be finished. */
export function deadEndsOn(board: CandidateBoard, technique: Technique): Deduction[] {
  const { cages, lines, size } = board.layout;
  const deadEnd = (
    reads: readonly Cell[],
    holds: (board: CandidateBoard) => boolean,
    reason: Deduction['reason'],
  ): Deduction => ({
    technique,
    effort: 1,
    reads,
    apply(tried) {
      if (holds(tried)) tried.broken = true;
    },
    reason,
  });
  const noDigit = (cell: Cell): Deduction =>
    deadEnd(
      [cell],
      ({ candidates }) => candidates[cell] === 0,
      ({ shown }) => ({ kind: 'last-digit', cell, had: shown.marks[cell] }),
    );
  const noPlace = (line: GridLine, digit: Digit): Deduction =>
    deadEnd(
      line.cells,
      (tried) => (tried.candidatesIn(line.cells) & only(digit)) === 0,
      (occasion) => ({ kind: 'no-place', need: needOf(occasion.board, line, digit) }),
    );
  const noOption = (cage: ShapedCage): Deduction =>
    deadEnd(
      cage.cells,
      (tried) => isStuck(tried, cage),
      (occasion) => fitOf(occasion, cage),
    );

  const found: Deduction[] = [];
  board.candidates.forEach((set, cell) => set === 0 && found.push(noDigit(cell)));
  for (const line of lines) {
    const missing = allDigits(size) & ~board.candidatesIn(line.cells);
    if (missing !== 0) found.push(...digitsIn(missing).map((digit) => noPlace(line, digit)));
  }
  for (const cage of cages) if (isStuck(board, cage)) found.push(noOption(cage));
  return found;
}

function isStuck(board: CandidateBoard, cage: ShapedCage): boolean {
  return board.optionsOf(cage)?.fillings.length === 0;
}
