import { batch } from '@preact/signals';
import type { LessonNotice } from '../../src/core/game/view';
import { placeOf } from '../../src/core/puzzle/grid';
import { valueOf } from '../../src/core/puzzle/rules';
import { counted } from '../../src/core/puzzle/words';
import type { ToView } from '../../src/protocol/toView';
import { host } from '../host';
import { lessonFrom, lessonFromReview, lessonFromWalkthrough, type Lesson } from '../lesson/slides';
import { dropClue } from './drawing';
import { forgetMove } from './journal';
import { back, begin, closeLesson, forward, resume } from './lesson';
import { celebration, changedCells, hint, message } from './moments';
import { notes } from './playing';
import { picture } from './picture';
import { select } from './selection';
import {
  board,
  draft,
  gameId,
  isEditing,
  isPaused,
  pending,
  rules,
  size,
  snapshot,
  takeSnapshot,
} from './snapshot';

const KEEPING_LESSON: readonly ToView['type'][] = ['snapshot', 'stored', 'explanation', 'turn'];

export function receive(received: ToView): void {
  batch(() => {
    if (!KEEPING_LESSON.includes(received.type)) closeLesson();
    apply(received);
  });
  if ('isHelp' in received) host.send({ type: 'helpShown' });
}

function apply(received: ToView): void {
  switch (received.type) {
    case 'snapshot': {
      const showing = (): string =>
        JSON.stringify([isEditing.value, board.value, gameId.value, draft.value.lines]);
      const [before, wasEditing] = [showing(), isEditing.value];
      takeSnapshot(received.snapshot);
      if (showing() !== before) {
        message.value = undefined;
        hint.end();
      }
      if (isPaused.value) closeLesson();
      if (isEditing.value !== wasEditing) dropClue();
      return;
    }
    case 'leave':
      for (const moment of [celebration, changedCells, hint]) moment.end();
      [snapshot.value, message.value, pending.value] = [undefined, undefined, []];
      notes.value = false;
      return select(0);
    case 'picture':
      picture.value = URL.createObjectURL(new Blob([received.png.slice()], { type: 'image/png' }));
      return;
    case 'message':
      message.value = received.text;
      return;
    case 'win':
      message.value = undefined;
      return celebration.show(true);
    case 'stored':
      return forgetMove(received.move);
    case 'turn':
      return received.way === 'back' ? back() : forward();
    case 'hint':
      select(received.hint.cell);
      message.value = `Hint: ${placeOf(received.hint.cell, size.value)} is ${valueOf(rules.value, received.hint.digit)}.`;
      return hint.show(received.hint);
    case 'changed': {
      const { text, cells } = received;
      if (cells.length === 1) select(cells[0]);
      message.value = `${text}: ${cells.length === 1 ? placeOf(cells[0], size.value) : counted(cells.length, 'cell')}.`;
      return changedCells.show(cells);
    }
    case 'explanation':
    case 'walkthrough':
    case 'review':
      return begin(
        lessonIn(received),
        received.type === 'explanation' ? received.digits : board.value.digits,
      );
    case 'lessonAgain':
      return resume(lessonIn(received.lesson));
  }
}

function lessonIn(notice: LessonNotice): Lesson {
  switch (notice.type) {
    case 'explanation':
      return lessonFrom(notice.explanation, size.value);
    case 'walkthrough':
      return lessonFromWalkthrough(notice.walkthrough, size.value);
    case 'review':
      return lessonFromReview(notice.review);
  }
}
