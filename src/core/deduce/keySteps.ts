// Which of the steps that lead to one digit carry an idea.
import { LEVELS } from '../puzzle/level';
import type { Inference } from './reasons/reason';

/** The hardest step. Among equals it is the last, for which the others prepare. */
export function keyOfHint(inferences: readonly Inference[]): Inference[] {
  const ranked = inferences.toSorted((a, b) => rankOf(a) - rankOf(b) || a.effort - b.effort);
  return ranked.slice(-1);
}

/** Every hard step, and the hardest of a way to a digit that is more than routine. */
export function keysOfWalkthrough(inferences: readonly Inference[]): Inference[] {
  const [key] = keyOfHint(inferences);
  const hard = inferences.filter((inference) => rankOf(inference) >= LEVELS.indexOf('hard'));
  return key.level !== 'easy' || inferences.length > 2 ? [key, ...hard] : [];
}

function rankOf({ level }: Inference): number {
  return LEVELS.indexOf(level);
}
