import type { DigitSet } from '../../puzzle/digitSet';
import type { Segment } from '../../puzzle/lines';
import type { CandidateBoard } from '../board/candidateBoard';
import { zeroOf } from '../board/ruleTables';
import { needsZero, type ShapedCage } from '../cages/shapedCage';
import { removedBy, shareOf } from '../reasons/options';
import type { Deduction, Technique } from '../technique';

/** Every option of a cage puts a digit in one line, so the rest of that line cannot have it. */
export const cageClaimsDigit: Technique = {
  id: 'cage-claims-digit',
  name: 'A cage claims a digit',
  level: 'medium',
  effort: 2.5,
  search(board, since, report) {
    for (const cage of board.cagesChanged(since)) {
      for (const run of cage.runs) {
        if (board.isFull(run.cells)) continue;
        const claimed = claimedIn(board, cage, run);
        if (claimed && claimed & board.candidatesBeside(cage, run.line)) report(claim(cage, run));
      }
    }
  },
};

function claimedIn(board: CandidateBoard, cage: ShapedCage, run: Segment): DigitSet {
  const fillings = board.fewFillingsOf(cage);
  if (!fillings) return zeroClaimedIn(board, cage, run);
  if (fillings.length === 0) return 0;
  let claimed = ~0;
  for (const filling of fillings) claimed &= filling.inSegment[run.index];
  return claimed;
}

/** A product of 0 needs its 0, however many options it has. */
function zeroClaimedIn(board: CandidateBoard, cage: ShapedCage, run: Segment): DigitSet {
  if (!needsZero(cage)) return 0;
  const elsewhere = board.candidatesIn(cage.cells.filter((cell) => !run.cells.includes(cell)));
  return zeroOf(cage.rules) & ~elsewhere;
}

function claim(cage: ShapedCage, run: Segment): Deduction {
  return {
    technique: cageClaimsDigit,
    reads: cage.cells,
    apply(board) {
      const claimed = claimedIn(board, cage, run);
      for (const cell of run.line.cells) if (!run.cells.includes(cell)) board.remove(cell, claimed);
    },
    lists: () => [cage],
    reason(occasion) {
      const { board, outcomes } = occasion;
      const [line, digits] = [run.line, removedBy(outcomes)];
      const isZero = digits === zeroClaimedIn(board, cage, run);
      const share = isZero ? undefined : shareOf(occasion, cage, [line]);
      return { kind: 'claim', cage, line, digits, share };
    },
  };
}
