import { computed, signal } from '@preact/signals';
import { boardAfter, erase as eraseIn, toggleMark, type Action } from '../../src/core/game/action';
import { lookAlike, type Board } from '../../src/core/game/board';
import { only } from '../../src/core/puzzle/digitSet';
import { placeOf } from '../../src/core/puzzle/grid';
import { operatorsOf, signOf, type Operator } from '../../src/core/puzzle/operators';
import type { Cell } from '../../src/core/puzzle/puzzle';
import type { Digit } from '../../src/core/puzzle/rules';
import { capitalised, listOf } from '../../src/core/puzzle/words';
import { readNumberKey } from '../typing';
import { noteMove } from './journal';
import { hint, message } from './moments';
import { cursor, cursorCage, selection } from './selection';
import { board, game, isPaused, rules, settings, size, submit } from './snapshot';

/** A second key that comes within this time may be part of the same number. */
const SECOND_KEY_MS = 900;

export const notes = signal(false);
/** One digit cannot be the answer in several cells at once, so there it is always a mark. */
export const isMarking = computed(() => notes.value || selection.value.length > 1);
/** The cage at the cursor, if its sign is hidden. */
export const hiddenCage = computed(() => {
  const cage = cursorCage.value?.cage;
  return cage?.operator === 'hidden' ? cage : undefined;
});

/** The first key of what may be a number of two. */
interface FirstKey {
  readonly key: number;
  readonly at: number;
  readonly cells: readonly Cell[];
  readonly wasMarking: boolean;
  readonly before: Board;
  readonly after: Board;
  readonly move?: string;
}
let firstKey: FirstKey | undefined;

/** Returns the move's id. A move that `replaces` the one before is undone together with it. */
export function act(action: Action, replaces?: string): string | undefined {
  if (!game.value || isPaused.value) return undefined;
  message.value = undefined;
  hint.end();
  const sent = noteMove(game.value.id, { action, replaces });
  submit({ type: 'move', ...sent });
  return sent.move;
}

export function pressNumberKey(key: number): void {
  const first = isStillTyping(firstKey) ? firstKey : undefined;
  const { digit, completes, mayGoOn } = readNumberKey(rules.value, key, first?.key);
  const before = board.value;
  let move: string | undefined;
  if (completes && first) replaceFirstKey(first, digit);
  else if (digit > 0) move = pressDigit(digit);
  else if (key === 0) erase();
  const typed = { key, at: performance.now(), cells: selection.value, wasMarking: isMarking.value };
  firstKey = mayGoOn ? { ...typed, before, after: board.value, move } : undefined;
}

export function pressDigit(digit: Digit): string | undefined {
  firstKey = undefined;
  if (!isMarking.value) return enter(cursor.value, digit);
  const cells = selection.value;
  if (cells.some((cell) => board.value.digits[cell] === 0))
    return act(toggleMark(board.value, cells, digit));
  message.value =
    cells.length > 1
      ? 'Those cells all had digits. Marks go in empty cells.'
      : `${capitalised(placeOf(cells[0], size.value))} has a digit. Erase it first, or turn Notes off.`;
  return undefined;
}

export function enter(cell: Cell, digit: Digit, replaces?: string): string | undefined {
  return act({ kind: 'enter', digits: [[cell, digit]], tidy: settings.value.tidyMarks }, replaces);
}

export function erase(): void {
  act(eraseIn(board.value, selection.value));
}

export function toggleNotes(): void {
  notes.value = !notes.value;
  message.value = undefined;
}

/** Pencils a sign into the cursor's cage, or rubs it out if it is there. */
export function pencilSign(operator: Operator | undefined): void {
  const cage = hiddenCage.value;
  if (!cage) return;
  const [cell] = cage.cells;
  const allowed = operatorsOf('hidden', cage.cells.length);
  if (operator && !allowed.includes(operator))
    message.value = `A cage of more than two cells hides only ${listOf(allowed.map(signOf), 'or')}.`;
  else
    act({
      kind: 'sign',
      cell,
      operator: board.value.signs[cell] === operator ? undefined : operator,
    });
}

/** Goes through the signs that the cage may hide, and then back to none. */
export function pencilNextSign(): void {
  const cells = hiddenCage.value?.cells ?? [];
  const allowed = operatorsOf('hidden', cells.length);
  const pencilled = board.value.signs[cells[0]];
  pencilSign(allowed.at(pencilled ? allowed.indexOf(pencilled) + 1 : 0));
}

function isStillTyping(first: FirstKey | undefined): boolean {
  return (
    first !== undefined &&
    performance.now() - first.at < SECOND_KEY_MS &&
    first.cells === selection.value &&
    first.wasMarking === isMarking.value &&
    lookAlike(first.after, board.value)
  );
}

/** Does what the whole number would have done, and takes back what its first key did. */
function replaceFirstKey({ before, after, cells, move }: FirstKey, digit: Digit): void {
  if (!isMarking.value) return void enter(cursor.value, digit, move);
  const wanted = boardAfter(before, toggleMark(before, cells, digit)).marks;
  const changes = (cell: Cell): number => (before.marks[cell] ^ after.marks[cell]) | only(digit);
  const empty = cells.filter((cell) => before.digits[cell] === 0);
  const add = empty.map((cell): [Cell, number] => [cell, wanted[cell] & changes(cell)]);
  const remove = empty.map((cell): [Cell, number] => [cell, ~wanted[cell] & changes(cell)]);
  if (empty.length > 0) act({ kind: 'mark', add, remove }, move);
}
