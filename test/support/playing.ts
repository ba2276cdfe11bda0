import fc from 'fast-check';
import { erase, toggleMark } from '../../src/core/game/action';
import { newGame } from '../../src/core/game/game';
import { fillMarks } from '../../src/core/game/marking';
import { step } from '../../src/core/game/step';
import { digitsOf, puzzleOf } from './puzzles';
import { SMALL } from './small';

let counter = 0;

// Each of these gives the event that a player makes when looking at a game.
export const move = (actionOn) => (game) => ({
  kind: 'move',
  move: `m${++counter}`,
  action: actionOn(game.board, game.puzzle),
});
export const enter = (cell, digit, tidy = true) =>
  move(() => ({ kind: 'enter', digits: [[cell, digit]], tidy }));
export const mark = (cells, digit) => move((board) => toggleMark(board, cells, digit));
export const rubOut = (...cells) => move((board) => erase(board, cells));
export const fill = move((board, puzzle) => fillMarks(puzzle, board));
export const restart = move(() => ({ kind: 'restart' }));
export const undo = ({ done }) => ({ kind: 'undo', moves: done ? [done.move.id] : [] });
export const redo = ({ undone }) =>
  undone ? { kind: 'redo', move: undone.move.id, action: undone.move.action } : { kind: 'time' };
export const just = (body) => () => body;
export const typing = (rows) =>
  digitsOf(rows).flatMap((digit, cell) => (digit ? enter(cell, digit) : []));

export function stamped(body, game) {
  return { counter: ++counter, writer: 'w', attempt: game.attempt.id, elapsedMs: 0, ...body };
}

/** The game after these, on the small 4×4 unless `from` is another. */
export function play(all, from = newGame(puzzleOf(SMALL))) {
  return all.reduce((game, eventOn) => step(game, stamped(eventOn(game), game)), from);
}

/** Any run of moves on a 4×4. */
export function moves() {
  const [cell, digit] = [fc.nat(15), fc.integer({ min: 1, max: 4 })];
  const cells = fc.uniqueArray(cell, { minLength: 1, maxLength: 4 });
  const one = fc.oneof(
    fc.tuple(cell, digit, fc.boolean()).map((parts) => enter(...parts)),
    fc.tuple(cells, digit).map((parts) => mark(...parts)),
    cells.map((chosen) => rubOut(...chosen)),
    fc.constant(fill),
  );
  return fc.array(one, { maxLength: 40, size: 'max' });
}
