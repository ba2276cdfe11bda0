import { lowestDigit, only } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { Deduction, Technique } from '../technique';

/** Every digit but one is ruled out of a cell. */
export const oneDigitLeft: Technique = {
  id: 'one-digit-left',
  name: 'One digit left',
  level: 'easy',
  effort: 1,
  search(board, since, report) {
    const { candidates, digits, layout } = board;
    const { size } = layout;
    for (let row = 0; row < size; row++) {
      if (!board.hasChanged(layout.lines[row], since)) continue;
      for (let cell = row * size; cell < (row + 1) * size; cell++) {
        if (digits[cell] !== 0) continue;
        const set = candidates[cell];
        if (set === 0 || set & (set - 1)) continue;
        const endsLine =
          board.countEmpty(layout.lines[row].cells) === 1 ||
          board.countEmpty(layout.columnAt[cell].cells) === 1;
        report(lastDigit(cell, lowestDigit(set), endsLine));
      }
    }
  },
};

function lastDigit(cell: Cell, digit: Digit, endsLine: boolean): Deduction {
  return {
    technique: oneDigitLeft,
    effort: endsLine ? 0.5 : 1,
    reads: [cell],
    places: { cell, digit },
    apply(board) {
      if (board.candidates[cell] === only(digit)) board.place(cell, digit);
    },
    reason: ({ shown }) => ({ kind: 'last-digit', cell, had: shown.marks[cell] }),
  };
}
