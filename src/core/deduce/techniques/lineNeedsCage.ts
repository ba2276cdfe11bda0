import { digitsIn, only, type DigitSet } from '../../puzzle/digitSet';
import type { Segment } from '../../puzzle/lines';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import { needOf } from '../reasons/need';
import { setIn } from '../reasons/options';
import { siftingOf } from '../reasons/sifting';
import type { Deduction, Technique } from '../technique';

/** A line's digit fits only inside one cage, so the cage's options without it go. */
export const lineNeedsCage: Technique = {
  id: 'line-needs-cage',
  name: 'A line needs the cage',
  level: 'medium',
  effort: 3.5,
  search(board, since, report) {
    board.runsAffected(since).forEach(({ cage, run }) => {
      if (neededFrom(board, cage, run) !== 0) report(need(cage, run));
    });
  },
};

/** The digits that the line can get only from the cage, and that some filling fails to give. */
function neededFrom(board: CandidateBoard, cage: ShapedCage, run: Segment): DigitSet {
  const needed = board.candidatesIn(run.cells) & ~board.candidatesIn(run.outside);
  if (needed === 0) return 0;
  const options = board.optionsOf(cage);
  return options?.areFew ? needed & ~options.alwaysIn(run) : 0;
}

function need(cage: ShapedCage, run: Segment): Deduction {
  const gives = (needed: DigitSet) => (filling: Filling) =>
    (needed & ~filling.inSegment[run.index]) === 0;
  return {
    technique: lineNeedsCage,
    reads: [...cage.cells, ...run.line.cells],
    apply(board) {
      if (!board.fewFillingsOf(cage)) return;
      board.keepFillings(cage, gives(neededFrom(board, cage, run)));
    },
    lists: () => [cage],
    reason(occasion) {
      const { board, outcomes } = occasion;
      const isEnough = (digits: DigitSet): boolean =>
        (board.fewFillingsOf(cage) ?? [])
          .filter(gives(digits))
          .every((filling) =>
            outcomes.every((out) => !(setIn(cage, filling, out.cell) & out.removed)),
          );
      // The line may need more digits of the cage than the outcomes rest on.
      let needed = neededFrom(board, cage, run);
      for (const digit of digitsIn(needed)) {
        const fewer = needed & ~only(digit);
        if (fewer !== 0 && isEnough(fewer)) needed = fewer;
      }
      return {
        kind: 'needs',
        needs: digitsIn(needed).map((digit) => needOf(board, run.line, digit)),
        sifting: siftingOf(occasion, cage, [run.line], gives(needed)),
      };
    },
  };
}
