import type { DigitSet } from '../../puzzle/digitSet';
import { hasLine, lineSetOf, type Segment } from '../../puzzle/lines';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import type { Deduction, Technique } from '../technique';
import { goesAgainst, tellOptions } from '../../narrate/cageOptions';
import { inNumberOrder, nameLines } from '../../narrate/narrator';

interface CageRun {
  readonly cage: ShapedCage;
  readonly run: Segment;
}

/** An option of one cage shares a digit with every option of another cage in the same line. */
export const cagesClash: Technique = {
  id: 'cages-clash',
  name: 'Two cages in a line',
  level: 'hard',
  effort: 7,
  narrows: true,
  search(board, since, report) {
    const affected = board.linesAffected(since);
    const byLine = board.layout.lines.map((): CageRun[] => []);
    for (const cage of board.layout.cages) {
      for (const run of cage.runs) {
        if (!hasLine(affected, run.line) || board.isFull(run.cells)) continue;
        if (board.fewFillingsOf(cage)) byLine[run.line.id].push({ cage, run });
      }
    }
    for (const cageRuns of byLine) {
      for (const own of cageRuns) {
        for (const other of cageRuns) {
          if (own === other) continue;
          const clashes = clashesWith(board, own, other);
          if (board.fewFillingsOf(own.cage)?.some(clashes)) report(clash(own, other));
        }
      }
    }
  },
};

function clashesWith(
  board: CandidateBoard,
  own: CageRun,
  other: CageRun,
): (filling: Filling) => boolean {
  const theirs = board.fewFillingsOf(other.cage);
  return ({ inSegment }) =>
    !!theirs?.every((filling) => filling.inSegment[other.run.index] & inSegment[own.run.index]);
}

function clash(own: CageRun, other: CageRun): Deduction {
  const { cage, run } = own;
  return {
    technique: cagesClash,
    reads: [...cage.cells, ...other.cage.cells],
    apply(board) {
      const clashes = clashesWith(board, own, other);
      if (board.fewFillingsOf(cage)) board.keepFillings(cage, (filling) => !clashes(filling));
    },
    tell(say, outcomes) {
      const [against, clashes] = [goesAgainst(cage, outcomes), clashesWith(say.board, own, other)];
      const setsOf = (fillings: readonly Filling[], { index }: Segment): DigitSet[] => [
        ...new Set(fillings.map(({ inSegment }) => inSegment[index])),
      ];
      const either = (sets: readonly DigitSet[]): string =>
        inNumberOrder(sets.map((set) => say.allOf(set))).join(', or ');
      const lost = setsOf(say.board.fewFillingsOf(cage)?.filter(against) ?? [], run);
      const theirs = setsOf(say.board.fewFillingsOf(other.cage) ?? [], other.run);
      return {
        look: `Look at two cages that compete for the digits of ${nameLines([run.line])}`,
        reasons: [
          ...tellOptions(say, cage, (filling) => against(filling) && !clashes(filling)),
          `in ${say.line(run.line)}, ${say.cageIn(other.cage, lineSetOf([run.line]))} must have ${either(theirs)}`,
          `it would have no option left if ${say.cage(cage)} took ${either(lost)}`,
        ],
      };
    },
  };
}
