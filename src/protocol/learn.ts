// The messages of the Learn page.
import * as v from 'valibot';
import { TECHNIQUE_IDS } from '../core/deduce/techniqueIds';
import type { Drill, TopicLesson } from '../core/learn/drill';
import { COURSE_RESULT, type Progress } from '../core/learn/progress';

export const FromLearn = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('fetch'), topic: v.string(), part: v.picklist(['lesson', 'drill']) }),
  v.object({ type: v.literal('record'), ...COURSE_RESULT }),
  v.object({ type: v.literal('play'), technique: v.picklist(TECHNIQUE_IDS) }),
]);
export type FromLearn = v.InferOutput<typeof FromLearn>;

export type ToLearn =
  | { readonly type: 'progress'; readonly progress: Progress }
  /** Go to this topic's drills. */
  | { readonly type: 'practise'; readonly topic: string }
  | { readonly type: 'lesson'; readonly topic: string; readonly lesson: TopicLesson }
  | { readonly type: 'drill'; readonly topic: string; readonly drill: Drill }
  | { readonly type: 'failed'; readonly topic: string; readonly message: string };
