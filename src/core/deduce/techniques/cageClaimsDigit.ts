import type { DigitSet } from '../../puzzle/digitSet';
import { lineSetOf, type Segment } from '../../puzzle/lines';
import type { CandidateBoard } from '../board/candidateBoard';
import { zeroOf } from '../board/ruleTables';
import { needsZero, type ShapedCage } from '../cages/shapedCage';
import type { Deduction, Technique } from '../technique';
import { combinationsAmong, tellOptions } from '../../narrate/cageOptions';
import { nameLines, Narrator } from '../../narrate/narrator';
import { removedBy, tellOutcomes } from '../../narrate/outcomes';
import { tellWhereZeroIs } from '../../narrate/zero';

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
    tell(say, outcomes) {
      const digits = removedBy(outcomes);
      const isZero = digits === zeroClaimedIn(say.board, cage, run);
      const options = isZero
        ? tellWhereZeroIs(say, cage)
        : tellOptions(say, cage, ({ inSegment }) => !!(digits & ~inSegment[run.index]));
      const ways = isZero ? 1 : combinationsAmong(say.board.fewFillingsOf(cage) ?? []).length;
      const isStraight = run.cells.length === cage.cells.length;
      const anyway = ['', '', 'either way, '][ways] ?? 'in every case, ';
      const however = isStraight ? anyway : 'however it is arranged, ';
      const held = say.allOf(digits);
      return {
        look: `Look at what ${new Narrator(say.board).cageIn(cage, lineSetOf([run.line]))} takes from ${nameLines([run.line])}`,
        reasons: options,
        conclusion: `${however}the cage uses up the ${held} of ${say.line(run.line)}, so ${tellOutcomes(say, outcomes)}`,
      };
    },
  };
}
