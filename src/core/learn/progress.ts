import * as v from 'valibot';
import { STAMP } from '../game/schema';

/** A topic is a string, so that one from a later release is kept. */
export const COURSE_RESULT = {
  topic: v.string(),
  /** `right` is a drill done with no false move; `helped` is any other that was finished. */
  result: v.picklist(['read', 'right', 'helped']),
};
export const CourseEvent = v.object({ ...STAMP, ...COURSE_RESULT });
export type CourseEvent = v.InferOutput<typeof CourseEvent>;

export interface TopicProgress {
  readonly topic: string;
  readonly isRead: boolean;
  readonly right: number;
}

/** The topics that were worked on, the latest last. */
export type Progress = readonly TopicProgress[];

export function progressOf(events: readonly CourseEvent[]): Progress {
  const topics = new Map<string, TopicProgress>();
  for (const { topic, result } of events) {
    const { isRead = false, right = 0 } = topics.get(topic) ?? {};
    topics.delete(topic);
    topics.set(topic, {
      topic,
      isRead: isRead || result === 'read',
      right: right + Number(result === 'right'),
    });
  }
  return [...topics.values()];
}
