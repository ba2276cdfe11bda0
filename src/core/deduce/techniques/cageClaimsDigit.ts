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
    const cages = board.cagesChanged(since);
    for (let index = 0; index < cages.length; index++) {
      const cage = cages[index];
      for (let at = 0; at < cage.runs.length; at++) {
        const run = cage.runs[at];
        if (board.isFull(run.cells)) continue;
        const claimed = claimedIn(board, cage, run);
        if (claimed && claimed & board.candidatesIn(run.outside)) report(claim(cage, run));
      }
    }
  },
};

function claimedIn(board: CandidateBoard, cage: ShapedCage, run: Segment): DigitSet {
  const options = board.optionsOf(cage);
  if (!options?.areFew) return zeroClaimedIn(board, cage, run);
  return options.fillings.length === 0 ? 0 : options.alwaysIn(run);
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
      run.outside.forEach((cell) => board.remove(cell, claimed));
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
