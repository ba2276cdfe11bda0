import { countDigits, type DigitSet } from '../../puzzle/digitSet';
import { hasLine, lineSetOf, type Segment } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import type { Deduction, Technique } from '../technique';
import { goesAgainst, tellOptions } from '../../narrate/cageOptions';
import { nameLines, Narrator } from '../../narrate/narrator';

/** An option of a cage would use up every digit that another cell of the line can take. */
export const optionEmptiesNeighbour: Technique = {
  id: 'option-empties-neighbour',
  name: 'An option empties a neighbour',
  level: 'medium',
  effort: 4,
  narrows: true,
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
    tell(say, outcomes) {
      const left = say.board.candidates[neighbour];
      const [against, empties] = [goesAgainst(cage, outcomes), takesAll(run, left)];
      const all = ['', '', 'both '][countDigits(left)] ?? 'all of ';
      return {
        look: `Look at how ${new Narrator(say.board).cageIn(cage, lineSetOf([run.line]))} affects the rest of ${nameLines([run.line])}`,
        reasons: [
          ...tellOptions(say, cage, (filling) => against(filling) && !empties(filling)),
          `${say.cell(neighbour)} must be ${say.anyOf(left)}, so the cage cannot put ${all}${say.allOf(left)} in ${say.line(run.line)}`,
        ],
      };
    },
  };
}
