import { readOperator } from '../src/core/language/signs';
import { isCovered } from './focus';
import { canRun, host, run } from './host';
import { digitOfKey, nameOfKey } from './keyboard';
import { isHelpOpen } from './panels/Help';
import * as drawing from './state/drawing';
import { back, closeLesson, current, explain, forward, isWalking } from './state/lesson';
import { erase, hiddenCage, pencilSign, pressNumberKey, toggleNotes } from './state/playing';
import { cursor, cursorCage, moveCursor, select, selection } from './state/selection';
import { game, isEditing, isPaused, size, snapshot } from './state/snapshot';

type Response = (() => void) | undefined;

/** Undo and redo are not here: they are key bindings, which the user can change. */
export function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (isCovered() || !snapshot.value) return;
  if (event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key)) return;
  const key = nameOfKey(event);
  const inMode = isEditing.value ? whileEditing : isWalking.value ? whileWalking : whilePlaying;
  const respond =
    signKey(key, event) ?? inMode(key, digitOfKey(event)) ?? anywhere(key, event.shiftKey);
  if (!respond) return;
  event.preventDefault();
  respond();
}

/** On AZERTY and Czech keyboards, the keys that give - and + with no Shift are digits. */
function signKey(key: string, { code, shiftKey }: KeyboardEvent): Response {
  const operator = code.startsWith('Digit') && !shiftKey ? undefined : readOperator(key);
  const canPencil = game.value && !isWalking.value && hiddenCage.value;
  return operator && canPencil ? () => pencilSign(operator) : undefined;
}

function whilePlaying(key: string, digit: number | undefined): Response {
  if (!game.value) return undefined;
  if (key === 'p') return () => run('pause');
  if (isPaused.value) return undefined;
  if (digit !== undefined) return () => pressNumberKey(digit);
  const responses: Record<string, Response> = {
    Backspace: erase,
    Delete: erase,
    n: toggleNotes,
    ' ': toggleNotes,
    h: canRun('hint') ? () => run('hint') : undefined,
    e: canRun('explain') ? explain : undefined,
    Escape: current.value && closeLesson,
  };
  return responses[key];
}

function whileWalking(key: string): Response {
  const responses: Record<string, Response> = {
    ArrowRight: forward,
    e: forward,
    ' ': forward,
    ArrowLeft: back,
    Escape: closeLesson,
  };
  return responses[key];
}

function whileEditing(key: string, digit: number | undefined): Response {
  // Signs first: on many layouts they share their keys with digits.
  const operator = readOperator(key);
  if (operator) return () => drawing.typeOperator(operator);
  if (digit !== undefined) return () => drawing.typeDigit(digit);
  const isTyping = drawing.typedClue.value !== '';
  const responses: Record<string, Response> = {
    Enter: drawing.drawCage,
    Backspace: drawing.deleteTyped,
    Delete: drawing.removeCage,
    // With nothing to draw, ? asks for help.
    '?': isTyping || selection.value.length > 1 ? () => drawing.typeOperator('hidden') : undefined,
    Escape: isTyping ? drawing.dropClue : undefined,
  };
  return responses[key];
}

function anywhere(key: string, extend: boolean): Response {
  const line = cursorCage.value?.span.line;
  const move = (across: number, down: number) => (): void => moveCursor(across, down, extend);
  const responses: Record<string, Response> = {
    ArrowLeft: move(-1, 0),
    ArrowRight: move(1, 0),
    ArrowUp: move(0, -1),
    ArrowDown: move(0, 1),
    Home: () => moveCursor(-size.value, 0, false),
    End: () => moveCursor(size.value, 0, false),
    Escape: () => select(cursor.value),
    t: line === undefined ? undefined : () => host.send({ type: 'showLine', line }),
    '?': () => (isHelpOpen.value = true),
  };
  return responses[key];
}
