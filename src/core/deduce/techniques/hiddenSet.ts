import { countDigits, setOf, type DigitSet } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { CandidateBoard } from '../board/candidateBoard';
import { findLockedSets } from '../patterns/lockedSets';
import type { Deduction, Technique } from '../technique';

export const hiddenPair = hiddenSet(2, 'pair');
export const hiddenTriple = hiddenSet(3, 'triple');
export const hiddenQuad = hiddenSet(4, 'quad');

/** Some digits fit in only as many cells of a line, and so leave no room there for others. */
function hiddenSet(count: number, noun: string): Technique {
  const technique: Technique = {
    id: `hidden-${noun}`,
    name: `Hidden ${noun}`,
    level: 'medium',
    effort: 2 + count,
    search(board, since, report) {
      board.layout.lines.forEach((line) => {
        // With fewer empty cells, the others make a naked set that is no larger.
        if (!board.hasChanged(line, since) || board.countEmpty(line.cells) <= 2 * count) return;
        findLockedSets(board.positionsIn(line), count, (digits) =>
          report(confined(technique, line, setOf(digits))),
        );
      });
    },
  };
  return technique;
}

function confined(technique: Technique, line: GridLine, digits: DigitSet): Deduction {
  const placesOn = (board: CandidateBoard): Cell[] =>
    line.cells.filter((cell) => board.candidates[cell] & digits);
  return {
    technique,
    reads: line.cells,
    apply(board) {
      const cells = placesOn(board);
      if (cells.length > countDigits(digits)) return;
      for (const cell of cells) board.remove(cell, ~digits);
    },
    reason: ({ board }) => ({ kind: 'hidden-set', line, cells: placesOn(board), digits }),
  };
}
