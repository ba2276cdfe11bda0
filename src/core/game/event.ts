import * as v from 'valibot';
import { Action, MOVE } from './action';
import { Count, Day, listOf, nameOfStamp, STAMP } from './schema';
import { Version1Save } from './version1';

/** `elapsedMs` is the clock of the attempt that the writer was looking at. */
const ENVELOPE = { ...STAMP, attempt: v.string(), elapsedMs: Count };

/** Everything that can happen to a game. */
export const GameEvent = v.variant('kind', [
  /** The game is played from this text: the puzzle in its standard form, and its URI. */
  v.object({ ...ENVELOPE, kind: v.literal('text'), puzzle: v.string(), source: v.string() }),
  v.object({ ...ENVELOPE, kind: v.literal('move'), ...MOVE }),
  v.object({ ...ENVELOPE, kind: v.literal('undo'), moves: listOf(v.string()) }),
  /** It repeats the action, since another window's move may have ended what could be redone. */
  v.object({ ...ENVELOPE, kind: v.literal('redo'), move: v.string(), action: Action }),
  v.object({ ...ENVELOPE, kind: v.picklist(['checkpoint', 'help', 'pause', 'resume', 'time']) }),
  v.object({ ...ENVELOPE, kind: v.literal('daily'), day: Day }),
  v.object({ ...ENVELOPE, kind: v.literal('version1'), save: Version1Save }),
]);
export type GameEvent = v.InferOutput<typeof GameEvent>;

type WithoutEnvelope<E> = E extends GameEvent ? Omit<E, keyof typeof ENVELOPE> : never;

/** What a window has to say; the rest is filled in when it is recorded. */
export type EventBody = WithoutEnvelope<GameEvent>;

/** A game's first event is one of these. */
export function namesPuzzle(
  event: GameEvent,
): event is Extract<GameEvent, { kind: 'text' | 'version1' }> {
  return event.kind === 'text' || event.kind === 'version1';
}

/** It is the same in every window, and differs between two machines that each began the puzzle. */
export function winId(first: GameEvent, attempt: string): string {
  return `${nameOfStamp(first)}/${attempt}`;
}
