import { computed, signal } from '@preact/signals';
import { erase as eraseIn, toggleMark, type Action } from '../../src/core/game/action';
import { placeOf } from '../../src/core/puzzle/grid';
import type { Digit } from '../../src/core/puzzle/rules';
import { capitalised } from '../../src/core/puzzle/words';
import { noteMove } from './journal';
import { hint, message } from './moments';
import { cursor, selection } from './selection';
import { board, game, isPaused, settings, size, submit } from './snapshot';

export const notes = signal(false);
/** One digit cannot be the answer in several cells at once, so there it is always a mark. */
export const isMarking = computed(() => notes.value || selection.value.length > 1);

export function act(action: Action): void {
  if (!game.value || isPaused.value) return;
  message.value = undefined;
  hint.end();
  submit({ type: 'move', ...noteMove(game.value.id, action) });
}

export function pressDigit(digit: Digit): void {
  if (digit > size.value) return;
  if (!isMarking.value) return enter(cursor.value, digit);
  const cells = selection.value;
  if (cells.some((cell) => board.value.digits[cell] === 0))
    act(toggleMark(board.value, cells, digit));
  else if (cells.length > 1) message.value = 'Those cells all had digits. Marks go in empty cells.';
  else
    message.value = `${capitalised(placeOf(cells[0], size.value))} has a digit. Erase it first, or turn Notes off.`;
}

export function enter(cell: number, digit: Digit): void {
  act({ kind: 'enter', digits: [[cell, digit]], tidy: settings.value.tidyMarks });
}

export function erase(): void {
  act(eraseIn(board.value, selection.value));
}

export function toggleNotes(): void {
  notes.value = !notes.value;
  message.value = undefined;
}
