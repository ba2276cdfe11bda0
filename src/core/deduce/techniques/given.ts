import { only } from '../../puzzle/digitSet';
import { digitOf, type Digit } from '../../puzzle/rules';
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
    board.layout.cages.forEach((cage) => {
      if (cage.operator !== 'given' || board.digits[cage.cells[0]] !== 0) return;
      const digit = digitOf(cage.rules, cage.target);
      if (digit !== 0) report(stated(cage, digit));
    });
  },
};

function stated(cage: ShapedCage, digit: Digit): Deduction {
  const cell = cage.cells[0];
  return {
    technique: given,
    reads: [],
    places: { cell, digit },
    apply(board) {
      if (board.candidates[cell] & only(digit)) board.place(cell, digit);
    },
    reason: () => ({ kind: 'given', cage }),
  };
}
