import fc from 'fast-check';
import { boardAfter } from '../../src/core/game/action';
import { newHistory, record } from '../../src/core/game/history';

export const enter = (cell, digit, tidy = true) => ({ kind: 'enter', cell, digit, tidy });
export const mark = (cells, digit) => ({ kind: 'mark', cells, digit });

/** The history after these actions, on a 4×4 unless `from` is of another size. */
export function play(all, from = newHistory(4)) {
  const size = Math.sqrt(from.board.digits.length);
  return all.reduce(
    (history, action) => record(history, boardAfter(history.board, size, action)),
    from,
  );
}

/** Any run of actions on a 4×4. */
export function actions() {
  const [cell, digit] = [fc.nat(15), fc.integer({ min: 1, max: 4 })];
  const cells = fc.uniqueArray(cell, { minLength: 1, maxLength: 4 });
  const action = fc.oneof(
    fc.tuple(cell, digit, fc.boolean()).map((parts) => enter(...parts)),
    fc.tuple(cells, digit).map((parts) => mark(...parts)),
    fc.record({ kind: fc.constant('erase'), cells }),
    fc.constant({ kind: 'fillMarks' }),
  );
  return fc.array(action, { maxLength: 40, size: 'max' });
}
