import type { DigitSet } from '../../puzzle/digitSet';
import type { CageRun, CandidateBoard } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import { shareOf } from '../reasons/options';
import { siftingOf } from '../reasons/sifting';
import type { Deduction, Technique } from '../technique';

/** An option of one cage shares a digit with every option of another cage in the same line. */
export const cagesClash: Technique = {
  id: 'cages-clash',
  name: 'Two cages in a line',
  level: 'hard',
  effort: 7,
  search(board, since, report) {
    const byLine = board.layout.lines.map((): CageRun[] => []);
    board.runsAffected(since).forEach((each) => {
      if (board.fewFillingsOf(each.cage)) byLine[each.run.line.id].push(each);
    });
    byLine.forEach((inLine) => {
      for (let one = 0; one < inLine.length; one++) {
        for (let other = 0; other < inLine.length; other++) {
          if (one !== other && hasClash(board, inLine[one], inLine[other]))
            report(clash(inLine[one], inLine[other]));
        }
      }
    });
  },
};

function hasClash(board: CandidateBoard, own: CageRun, other: CageRun): boolean {
  const theirs = setsOf(board, other);
  const ours = setsOf(board, own);
  if (!ours || !theirs) return false;
  for (let at = 0; at < ours.length; at++) if (meetsAll(ours[at], theirs)) return true;
  return false;
}

function setsOf(board: CandidateBoard, { cage, run }: CageRun): readonly DigitSet[] | undefined {
  const options = board.optionsOf(cage);
  return options?.areFew ? options.setsIn(run) : undefined;
}

function meetsAll(set: DigitSet, others: readonly DigitSet[]): boolean {
  for (let at = 0; at < others.length; at++) if ((others[at] & set) === 0) return false;
  return true;
}

function clashesWith(
  board: CandidateBoard,
  own: CageRun,
  other: CageRun,
): (filling: Filling) => boolean {
  const theirs = setsOf(board, other);
  return ({ inSegment }) => !!theirs && meetsAll(inSegment[own.run.index], theirs);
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
