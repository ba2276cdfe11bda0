import { only } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import type { Digit } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import { findLockedSets } from '../patterns/lockedSets';
import type { Deduction, Technique } from '../technique';

export const xWing = fish(2, 'X-wing');
export const swordfish = fish(3, 'Swordfish');
export const jellyfish = fish(4, 'Jellyfish');

/** Some rows allow a digit in only as many columns, and so supply it to them; or the other way. */
function fish(count: number, name: string): Technique {
  const technique: Technique = {
    id: name.toLowerCase(),
    name,
    level: 'expert',
    effort: 4 + 2 * count,
    search(board, _since, report) {
      const { lines, size } = board.layout;
      for (const parallel of [lines.slice(0, size), lines.slice(size)]) {
        const positions = parallel.map((line) => board.positionsIn(line));
        for (let digit = 1; digit <= size; digit++) {
          const crossings = positions.map((byDigit) => byDigit[digit]);
          findLockedSets(crossings, count, (indexes) => {
            const suppliers = indexes.map((index) => parallel[index]);
            report(supplied(technique, suppliers, digit));
          });
        }
      }
    },
  };
  return technique;
}

function supplied(technique: Technique, lines: readonly GridLine[], digit: Digit): Deduction {
  const reads = lines.flatMap((line) => line.cells);
  const crossingLines = (board: CandidateBoard): GridLine[] => {
    const across = lines[0].kind === 'row' ? board.layout.columnAt : board.layout.rowAt;
    const places = lines.flatMap((line) => board.placesFor(digit, line));
    return [...new Set(places.map((cell) => across[cell]))].sort((a, b) => a.id - b.id);
  };
  return {
    technique,
    reads,
    apply(board) {
      const crossing = crossingLines(board);
      if (crossing.length > lines.length) return;
      for (const { cells } of crossing) {
        for (const cell of cells) if (!reads.includes(cell)) board.remove(cell, only(digit));
      }
    },
    reason: ({ board }) => ({ kind: 'fish', digit, lines, crossing: crossingLines(board) }),
  };
}
