import { allDigits, lowestDigit, only } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import { needOf } from '../reasons/need';
import type { Deduction, Technique } from '../technique';

/** Only one cell of a line can take a digit. */
export const onePlaceLeft: Technique = {
  id: 'one-place-left',
  name: 'One place left',
  level: 'easy',
  effort: 2,
  search(board, since, report) {
    const { candidates, digits, layout } = board;
    for (const line of layout.lines) {
      if (!board.hasChanged(line, since)) continue;
      let somewhere = 0;
      let twice = 0;
      let entered = 0;
      for (const cell of line.cells) {
        twice |= somewhere & candidates[cell];
        somewhere |= candidates[cell];
        entered |= only(digits[cell]);
      }
      if (somewhere !== allDigits(layout.size)) board.broken = true;
      const once = somewhere & ~twice & ~entered;
      if (once === 0) continue;
      for (const cell of line.cells) {
        const set = candidates[cell] & once;
        if (set !== 0) report(lastPlace(line, cell, lowestDigit(set)));
      }
    }
  },
};

function lastPlace(line: GridLine, cell: Cell, digit: Digit): Deduction {
  return {
    technique: onePlaceLeft,
    reads: line.cells,
    places: { cell, digit },
    apply(board) {
      const places = board.placesFor(digit, line);
      if (places.length === 1 && places[0] === cell) board.place(cell, digit);
    },
    reason: ({ board, outcomes }) => ({
      kind: 'last-place',
      need: needOf(board, line, digit, outcomes),
    }),
  };
}
