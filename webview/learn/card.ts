// What the card beside the board says and offers, for each screen of a topic.
import type { Beat } from '../../src/core/deduce/step';
import { COURSE, type Topic } from '../../src/core/learn/course';
import { hintOf } from '../../src/core/learn/drill';
import {
  DRILLS_TO_LEARN,
  isLearnt,
  progressIn,
  suggestedTopic,
} from '../../src/core/learn/suggestion';
import { help, select } from './drilling';
import { open, progress, record, study, turnBeat } from './state';
import type { InDrill, InLesson, Screen } from './state';

interface CardButton {
  readonly text: string;
  readonly take: () => void;
}

export interface Card {
  readonly tone: 'plain' | 'right' | 'true' | 'false';
  readonly heading?: string;
  readonly text?: string;
  readonly beat?: Beat;
  readonly note?: string;
  /** What Enter does. */
  readonly primary?: CardButton;
  readonly secondary?: CardButton;
}

const HOW_TO_MOVE = {
  place: 'Choose a cell, then its digit.',
  strike: 'Choose a cell, then the candidate to strike.',
};

export function cardOf(now: Exclude<Screen, { kind: 'course' }>, topic: Topic): Card {
  if (now.kind === 'lesson') return lessonCard(now, topic);
  if (now.kind === 'drill')
    return now.reply ? replyCard(now, now.reply, topic) : taskCard(now, topic);
  if (!now.failure) return { tone: 'plain', note: 'Setting up the board…' };
  return {
    tone: 'false',
    heading: `The ${now.part} could not be made`,
    text: now.failure,
    primary: { text: 'Try again', take: () => open(topic.id, now.part) },
  };
}

function lessonCard({ lesson, index }: InLesson, topic: Topic): Card {
  function finish(): void {
    record(topic.id, 'read');
    if (topic.task) open(topic.id, 'drill');
    else study(COURSE[COURSE.indexOf(topic) + 1]);
  }
  const primary =
    index < lesson.beats.length - 1
      ? { text: 'Next', take: () => turnBeat(1) }
      : { text: topic.task ? 'Your turn' : 'Go on', take: finish };
  return { tone: 'plain', beat: lesson.beats[index], primary };
}

function taskCard({ drill, isHinted }: InDrill, { task }: Topic): Card {
  // The hint comes before the task, since a small card may not have room for both.
  const words = isHinted
    ? { beat: hintOf(drill.uses[0].step), note: task?.text }
    : { text: task?.text, note: task && HOW_TO_MOVE[task.move] };
  return {
    tone: 'plain',
    ...words,
    secondary: { text: isHinted ? 'Show me' : 'Hint', take: help },
  };
}

function replyCard(now: InDrill, reply: NonNullable<InDrill['reply']>, topic: Topic): Card {
  const { verdict, why, move } = reply;
  const beat = why[now.index];
  if (verdict !== 'right') {
    const heading = verdict === 'true' ? 'True, but look for another move' : 'Not quite';
    const primary = { text: 'Try again', take: () => select(now.cursor) };
    return { tone: verdict, heading, beat, primary };
  }
  const another = { text: 'Another', take: () => open(topic.id, 'drill') };
  if (!move) {
    const next = { text: 'Next', take: () => turnBeat(1) };
    const primary = now.index < why.length - 1 ? next : another;
    return { tone: 'plain', heading: 'The answer', beat, primary };
  }
  const known = progress.value ?? [];
  const suggested = suggestedTopic(known);
  if (!isLearnt(known, topic) || suggested === topic)
    return { tone: 'right', heading: 'Right!', beat, primary: another };
  const onward = { text: 'Next topic', take: () => study(suggested) };
  // Someone who has stayed on a topic after learning it wants more of the same.
  return progressIn(known, topic).right === DRILLS_TO_LEARN && !now.hasErred
    ? {
        tone: 'right',
        heading: 'Right! You have learnt this one.',
        beat,
        primary: onward,
        secondary: another,
      }
    : { tone: 'right', heading: 'Right!', beat, primary: another, secondary: onward };
}
