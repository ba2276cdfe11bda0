// Where the player is in the course. It is plain data, which VS Code keeps while the tab is hidden.
import { computed, effect, signal } from '@preact/signals';
import type { Beat } from '../../src/core/deduce/step';
import { topicOf, type Topic } from '../../src/core/learn/course';
import type { Drill, DrillMove, Judgement, TopicLesson } from '../../src/core/learn/drill';
import type { CourseEvent, Progress } from '../../src/core/learn/progress';
import { progressIn } from '../../src/core/learn/suggestion';
import type { Cell } from '../../src/core/puzzle/puzzle';
import type { FromLearn, ToLearn } from '../../src/protocol/learn';

type Part = 'lesson' | 'drill';

export interface InLesson {
  readonly kind: 'lesson';
  readonly topic: string;
  readonly lesson: TopicLesson;
  /** The beat in sight. */
  readonly index: number;
}

export interface InDrill {
  readonly kind: 'drill';
  readonly topic: string;
  readonly drill: Drill;
  readonly cursor: Cell;
  readonly isHinted: boolean;
  readonly hasErred: boolean;
  /** What the last move was told. Without a move, the player asked for the answer. */
  readonly reply?: Pick<Judgement, 'verdict' | 'why'> & { readonly move?: DrillMove };
  readonly index: number;
}

export type Screen =
  | { readonly kind: 'course' }
  | {
      readonly kind: 'waiting';
      readonly topic: string;
      readonly part: Part;
      readonly failure?: string;
      /** It stays in sight meanwhile, so that the page does not flash. */
      readonly before?: InLesson | InDrill;
    }
  | InLesson
  | InDrill;

/** Raise it when `Screen` changes. A page that was left in another form opens at the course. */
const VERSION = 1;

const host = acquireVsCodeApi<{ version: number; screen: Screen }, FromLearn>();
const kept = host.getState();

export const screen = signal<Screen>(kept?.version === VERSION ? kept.screen : { kind: 'course' });
/** Absent until the host has read it. */
export const progress = signal<Progress | undefined>(undefined);
export const topic = computed(() =>
  screen.value.kind === 'course' ? undefined : topicOf(screen.value.topic),
);
export const beats = computed((): readonly Beat[] => {
  const now = screen.value;
  if (now.kind === 'lesson') return now.lesson.beats;
  return (now.kind === 'drill' && now.reply?.why) || [];
});

export function connect(): void {
  effect(() => host.setState({ version: VERSION, screen: screen.value }));
  window.addEventListener('message', (event: MessageEvent<ToLearn>) => receive(event.data));
  host.postMessage({ type: 'ready' });
  if (screen.value.kind === 'waiting') open(screen.value.topic, screen.value.part);
}

function receive(message: ToLearn): void {
  if (message.type === 'progress') return void (progress.value = message.progress);
  const now = screen.value;
  const { topic: id } = message;
  const awaited = now.kind === 'waiting' && now.topic === id ? now : undefined;
  if (message.type === 'practise' && awaited?.part !== 'drill') open(id, 'drill');
  if (message.type === 'failed' && awaited) screen.value = { ...awaited, failure: message.message };
  if (message.type === 'lesson' && awaited?.part === 'lesson')
    screen.value = { kind: 'lesson', topic: id, lesson: message.lesson, index: 0 };
  if (message.type === 'drill' && awaited?.part === 'drill') {
    const { drill } = message;
    const start = { cursor: drill.digits.indexOf(0), isHinted: false, hasErred: false, index: 0 };
    screen.value = { kind: 'drill', topic: id, drill, ...start };
  }
}

export function open(id: string, part: Part): void {
  const now = screen.value;
  const before = now.kind === 'lesson' || now.kind === 'drill' ? now : undefined;
  screen.value = { kind: 'waiting', topic: id, part, before };
  host.postMessage({ type: 'fetch', topic: id, part });
}

/** Opens the lesson, or the drills of a topic that the player has begun. */
export function study(chosen: Topic): void {
  const { isRead, right } = progressIn(progress.value ?? [], chosen);
  open(chosen.id, chosen.task && (isRead || right > 0) ? 'drill' : 'lesson');
}

export function showCourse(): void {
  screen.value = { kind: 'course' };
}

export function turnBeat(by: number): void {
  const now = screen.value;
  if ('index' in now && beats.value[now.index + by])
    screen.value = { ...now, index: now.index + by };
}

export function record(id: string, result: CourseEvent['result']): void {
  host.postMessage({ type: 'record', topic: id, result });
}

export function playPuzzle({ task }: Topic): void {
  if (task) host.postMessage({ type: 'play', technique: task.technique });
}
