import type { Beat, Focus } from '../deduce/step';
import { topicOf } from './course';
import { hintOf, type TopicLesson } from './drill';
import { makeExample } from './makeDrill';
import { RULES } from './rules';

const NOTHING: Focus = { cells: [], cages: [], lines: [] };

/** The idea, and then one use of it. A topic always has the same lesson. */
export function makeLesson(id: string): TopicLesson {
  const topic = topicOf(id);
  if (!topic) throw new Error(`The course has no topic "${id}".`);
  if (!topic.task) return RULES;
  const { puzzle, digits, marks, uses } = makeExample(id);
  const { step } = uses[0];
  const beats = [
    ...topic.idea.map((text) => ({ text, focus: NOTHING })),
    hintOf(step),
    ...step.beats,
  ];
  return {
    puzzle,
    digits,
    marks,
    beats: topic.level === 'easy' ? beats.flatMap(bySentence) : beats,
  };
}

/** For a child, who has yet to meet candidates. A digit is drawn with the beat's last sentence. */
function bySentence({ text: whole, focus, place = [] }: Beat): Beat[] {
  return whole
    .split(/(?<=[.?!]) /)
    .map((text, index, { length }) => ({ text, focus, place: index === length - 1 ? place : [] }));
}
