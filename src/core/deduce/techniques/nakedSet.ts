import { countDigits } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import { findLockedSets } from '../patterns/lockedSets';
import type { Deduction, Technique } from '../technique';

export const nakedPair = nakedSet(2, 'pair');
export const nakedTriple = nakedSet(3, 'triple');
export const nakedQuad = nakedSet(4, 'quad');

/** Some cells of a line have only as many digits between them, and so use them all up. */
function nakedSet(count: number, noun: string): Technique {
  const technique: Technique = {
    id: `naked-${noun}`,
    name: `Naked ${noun}`,
    level: 'medium',
    effort: 1 + count,
    search(board, since, report) {
      board.layout.lines.forEach((line) => {
        if (!board.hasChanged(line, since) || board.countEmpty(line.cells) < 2 * count) return;
        const sets = line.cells.map((cell) => board.candidates[cell]);
        findLockedSets(sets, count, (positions) => {
          const cells = positions.map((position) => line.cells[position]);
          report(usedUp(technique, line, cells));
        });
      });
    },
  };
  return technique;
}

function usedUp(technique: Technique, line: GridLine, cells: readonly Cell[]): Deduction {
  return {
    technique,
    reads: cells,
    apply(board) {
      const digits = board.candidatesIn(cells);
      if (countDigits(digits) > cells.length) return;
      for (const cell of line.cells) if (!cells.includes(cell)) board.remove(cell, digits);
    },
    reason: ({ board }) => ({ kind: 'naked-set', line, cells, digits: board.candidatesIn(cells) }),
  };
}
