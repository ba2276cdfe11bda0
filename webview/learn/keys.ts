import { digitOfKey, nameOfKey } from '../keyboard';
import { cardOf } from './card';
import { help, isOver, makeMove, moveCursor } from './drilling';
import { beats, screen, showCourse, topic, turnBeat } from './state';

type Responses = Record<string, (() => void) | undefined>;

export function onKeyDown(event: KeyboardEvent): void {
  const now = screen.value;
  if (event.ctrlKey || event.metaKey || event.altKey || now.kind === 'course' || !topic.value)
    return;
  const key = nameOfKey(event);
  if (event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(key)) return;
  const take = cardOf(now, topic.value).primary?.take;
  const digit = digitOfKey(event);
  const canMove = now.kind === 'drill' && !isOver(now);
  const moving: Responses = canMove
    ? {
        ArrowLeft: () => moveCursor(now, -1, 0),
        ArrowRight: () => moveCursor(now, 1, 0),
        ArrowUp: () => moveCursor(now, 0, -1),
        ArrowDown: () => moveCursor(now, 0, 1),
      }
    : {};
  const reading: Responses =
    beats.value.length > 1 ? { ArrowLeft: () => turnBeat(-1), ArrowRight: () => turnBeat(1) } : {};
  const responses: Responses = {
    ...moving,
    ...reading,
    Enter: take,
    ' ': take,
    h: help,
    Escape: showCourse,
  };
  const respond = digit !== undefined && canMove ? () => makeMove(digit) : responses[key];
  if (!respond) return;
  event.preventDefault();
  respond();
}
