import { only } from '../../puzzle/digitSet';
import type { ShapedCage } from '../cages/shapedCage';
import type { Deduction, Technique } from '../technique';

/** A one-cell cage states its digit. */
export const given: Technique = {
  id: 'given',
  name: 'Given',
  level: 'easy',
  effort: 0.1,
  search(board, since, report) {
    if (since > 0) return;
    for (const cage of board.layout.cages) {
      if (cage.operator !== 'given' || board.digits[cage.cells[0]] !== 0) continue;
      if (cage.target >= 1 && cage.target <= cage.size) report(stated(cage));
    }
  },
};

function stated(cage: ShapedCage): Deduction {
  const [cell] = cage.cells;
  const digit = Number(cage.target);
  return {
    technique: given,
    reads: [],
    places: { cell, digit },
    apply(board) {
      if (board.candidates[cell] & only(digit)) board.place(cell, digit);
    },
    tell: (say) => ({
      look: 'Look for a cage of one cell',
      reasons: [],
      conclusion: `${say.cell(cell)} is a cage by itself, so its clue is its digit: ${say.label(cage)}`,
    }),
  };
}
