import { COURSE, topicOf, type Topic } from './course';
import type { Progress, TopicProgress } from './progress';

export const DRILLS_TO_LEARN = 3;

export function progressIn(progress: Progress, { id }: Topic): TopicProgress {
  return progress.find(({ topic }) => topic === id) ?? { topic: id, isRead: false, right: 0 };
}

export function isLearnt(progress: Progress, topic: Topic): boolean {
  const { isRead, right } = progressIn(progress, topic);
  return topic.task ? right >= DRILLS_TO_LEARN : isRead;
}

/**
 * The course goes on from the topic last worked on, so that nobody is sent back to what they
 * skipped while there is more ahead. When all is learnt, it offers what was practised longest ago.
 */
export function suggestedTopic(progress: Progress): Topic {
  const worked = progress.flatMap(({ topic }) => topicOf(topic) ?? []);
  const latest = worked.at(-1) ?? COURSE[0];
  const from = COURSE.indexOf(latest);
  const left = [...COURSE.slice(from), ...COURSE.slice(0, from)].filter(
    (topic) => !isLearnt(progress, topic),
  );
  const next = left.find((topic) => topic === latest || !topic.isRare) ?? left.at(0);
  return next ?? worked.find(({ task }) => task) ?? latest;
}
