import { hasLine, type Segment } from '../../puzzle/lines';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import { shareOf } from '../reasons/options';
import { siftingOf } from '../reasons/sifting';
import type { Deduction, Technique } from '../technique';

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
    lists: () => [other.cage, cage],
    reason(occasion) {
      const clashes = clashesWith(occasion.board, own, other);
      return {
        kind: 'clash',
        rival: shareOf(occasion, other.cage, [run.line]),
        sifting: siftingOf(occasion, cage, [run.line], (filling) => !clashes(filling)),
      };
    },
  };
}
