// The messages of the Statistics page. The host's only message is the `Statistics` themselves.
import * as v from 'valibot';
import { Count, Day } from '../core/game/schema';
import { VARIANT } from '../core/game/statistics';
import { LEVELS } from '../core/puzzle/level';

export const FromStatistics = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('playDay'), day: Day }),
  v.object({ type: v.literal('playLike'), size: Count, level: v.picklist(LEVELS), ...VARIANT }),
]);
export type FromStatistics = v.InferOutput<typeof FromStatistics>;
