import { computed, signal } from '@preact/signals';
import { printPuzzle } from '../../src/core/language/print';
import { placeOf } from '../../src/core/puzzle/grid';
import { valueOf, type Digits } from '../../src/core/puzzle/rules';
import { host, run } from '../host';
import { message } from './moments';
import { enter } from './playing';
import { select } from './selection';
import type { Lesson } from '../lesson/slides';
import { board, draft, gameId, rules, size } from './snapshot';

interface Begun {
  readonly lesson: Lesson;
  readonly index: number;
  /** The game and the board that it is about. */
  readonly subject: string;
}

const puzzleText = computed(() => draft.value.puzzle && printPuzzle(draft.value.puzzle));
const begun = signal<Begun | undefined>(undefined);

/** A lesson lapses as soon as the board is no longer the one it explains. */
export const current = computed(() =>
  begun.value && begun.value.subject === subjectOf(begun.value.lesson, board.value.digits)
    ? begun.value
    : undefined,
);
export const slide = computed(() => current.value?.lesson.slides[current.value.index]);
/** The lesson has boards of its own, which stand in place of the player's. */
export const isWalking = computed(() => slide.value?.digits !== undefined);

/** Asking again for the lesson that is showing, as the palette's command does, goes on with it. */
export function begin(lesson: Lesson, digits: Digits): void {
  message.value = undefined;
  if (JSON.stringify(lesson) === JSON.stringify(current.value?.lesson)) forward();
  else begun.value = { lesson, index: 0, subject: subjectOf(lesson, digits) };
}

export function explain(): void {
  if (current.value) forward();
  else run('explain');
}

export function forward(): void {
  if (!current.value) return;
  const { lesson, index } = current.value;
  if (index < lesson.slides.length - 1) {
    begun.value = { ...current.value, index: index + 1 };
    // The next key is likely to be Backspace, and is meant for the wrong digit.
    if (lesson.wrong) select(lesson.wrong[0]);
  } else if (lesson.move) {
    const { cell, digit } = lesson.move;
    closeLesson();
    select(cell);
    enter(cell, digit);
    message.value = `${valueOf(rules.value, digit)} goes in ${placeOf(cell, size.value)}.`;
  }
}

export function jumpTo(index: number): void {
  if (current.value) begun.value = { ...current.value, index };
}

/** After the page was hidden, the host sends the lesson again, and it opens where it was. */
export function resume(lesson: Lesson): void {
  const place = host.restored.lesson;
  if (place && place.index < lesson.slides.length) begun.value = { lesson, ...place };
}

export function back(): void {
  if (current.value?.index) begun.value = { ...current.value, index: current.value.index - 1 };
}

export function closeLesson(): void {
  begun.value = undefined;
}

/** Marks count only where they are the fault, since a hint invites the player to change them. */
function subjectOf({ kind, wrong = [] }: Lesson, digits: Digits): string {
  const marks = kind === 'wrong-marks' ? wrong.map((cell) => board.value.marks[cell]) : [];
  return `${gameId.value} ${puzzleText.value} ${digits.join()} ${marks.join()}`;
}
