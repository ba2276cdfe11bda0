import * as v from 'valibot';
import { readGuess } from '../../core/cows/dialogue';

const Secret = v.pipe(
  v.number(),
  v.check((number) => readGuess(String(number)) !== undefined),
);
const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(4));
const Answered = v.object({ guess: Secret, cows: Count, bulls: Count });

export const StoredGuessing = v.object({
  version: v.literal(1),
  secret: Secret,
  /** An invalid guess is the text that was typed. */
  turns: v.array(v.union([Answered, v.string()])),
  end: v.optional(v.picklist(['won', 'gave up'])),
  helped: v.boolean(),
});
export type StoredGuessing = v.InferOutput<typeof StoredGuessing>;

export const StoredHolding = v.object({
  version: v.literal(1),
  answers: v.array(Answered),
  guess: v.optional(Secret),
  secret: v.optional(Secret),
});
export type StoredHolding = v.InferOutput<typeof StoredHolding>;
