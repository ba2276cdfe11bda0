import { countDigits, type DigitSet } from '../../puzzle/digitSet';
import type { Segment } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import { siftingOf } from '../reasons/sifting';
import type { Deduction, Technique } from '../technique';

/** An option of a cage would use up every digit that another cell of the line can take. */
export const optionEmptiesNeighbour: Technique = {
  id: 'option-empties-neighbour',
  name: 'An option empties a neighbour',
  level: 'medium',
  effort: 4,
  search(board, since, report) {
    board.runsAffected(since).forEach(({ cage, run }) => {
      const inRun = board.candidatesIn(run.cells);
      for (let at = 0; at < run.outside.length; at++) {
        const left = board.candidates[run.outside[at]];
        if (left & ~inRun || (left & (left - 1)) === 0) continue;
        if (countDigits(left) > run.cells.length) continue;
        const options = board.optionsOf(cage);
        if (options?.areFew && options.setsIn(run).some((set) => (left & ~set) === 0))
          report(keepNeighbourOpen(cage, run, run.outside[at]));
      }
    });
  },
};

function takesAll(run: Segment, digits: DigitSet): (filling: Filling) => boolean {
  return (filling) => (digits & ~filling.inSegment[run.index]) === 0;
}

function keepNeighbourOpen(cage: ShapedCage, run: Segment, neighbour: Cell): Deduction {
  return {
    technique: optionEmptiesNeighbour,
    reads: [...cage.cells, neighbour],
    apply(board) {
      const empties = takesAll(run, board.candidates[neighbour]);
      if (board.fewFillingsOf(cage)) board.keepFillings(cage, (filling) => !empties(filling));
    },
    lists: () => [cage],
    reason(occasion) {
      const empties = takesAll(run, occasion.board.candidates[neighbour]);
      const sifting = siftingOf(occasion, cage, [run.line], (filling) => !empties(filling));
      return { kind: 'neighbour', neighbour, sifting };
    },
  };
}
