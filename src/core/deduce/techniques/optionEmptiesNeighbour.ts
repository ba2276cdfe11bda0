import { countDigits, type DigitSet } from '../../puzzle/digitSet';
import { hasLine, type Segment } from '../../puzzle/lines';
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
    const affected = board.linesAffected(since);
    for (const cage of board.layout.cages) {
      for (const run of cage.runs) {
        if (!hasLine(affected, run.line) || board.isFull(run.cells)) continue;
        const inRun = board.candidatesIn(run.cells);
        for (const cell of run.line.cells) {
          const left = board.candidates[cell];
          if (left & ~inRun || run.cells.includes(cell)) continue;
          const count = countDigits(left);
          if (count < 2 || count > run.cells.length) continue;
          if (board.fewFillingsOf(cage)?.some(takesAll(run, left)))
            report(keepNeighbourOpen(cage, run, cell));
        }
      }
    }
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
