import { allDigits, lowestDigit } from '../../puzzle/digitSet';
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
    for (let id = 0; id < layout.lines.length; id++) {
      const line = layout.lines[id];
      if (!board.hasChanged(line, since)) continue;
      const { cells } = line;
      let somewhere = 0;
      let twice = 0;
      let entered = 0;
      for (let at = 0; at < cells.length; at++) {
        const set = candidates[cells[at]];
        twice |= somewhere & set;
        somewhere |= set;
        entered |= 1 << digits[cells[at]];
      }
      if (somewhere !== allDigits(layout.size)) board.broken = true;
      const once = somewhere & ~twice & ~entered;
      if (once === 0) continue;
      for (let at = 0; at < cells.length; at++) {
        const set = candidates[cells[at]] & once;
        if (set !== 0) report(lastPlace(line, cells[at], lowestDigit(set)));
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
