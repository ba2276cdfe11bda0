import { lightestArgument, type Argument, type Goal } from './argument';
import type { Board } from '../board/candidateBoard';
import type { Deduction, Tier } from '../technique';
import { Trail } from './deductionLog';

/** A digit that turns up a round or two later may still have the shorter argument. */
const EXTRA_ROUNDS = 2;
const MOST_GOALS = 16;

/** The lightest argument for any digit, from no harder a tier than some digit needs. */
export function argueNextDigit(board: Board, tiers: readonly Tier[]): Argument | undefined {
  const trail = new Trail(board);
  const goals = new Map<string, Goal>();
  let hardest = 0;
  let extraRounds = EXTRA_ROUNDS;
  for (let tier = 0; tier < tiers.length && board.work.left > 0 && !trail.board.broken;) {
    // Trials are too slow to look for once there is something to say.
    if (goals.size > 0 && (tier > hardest || tiers[tier][0].level === 'extreme')) break;
    hardest = Math.max(hardest, tier);
    const found = trail.search(tiers[tier]);
    const before = trail.board.candidates.slice();
    for (const deduction of found) {
      if (deduction.places && !goals.has(keyOf(deduction)))
        goals.set(keyOf(deduction), { deduction, before });
    }
    if (goals.size >= MOST_GOALS || (goals.size > 0 && tier === 0 && extraRounds-- === 0)) break;
    tier = trail.follow(found.filter(({ places }) => !places)) ? 0 : tier + 1;
  }
  if (goals.size === 0) return undefined;
  return lightestArgument(trail, [...goals.values()].slice(0, MOST_GOALS));
}

function keyOf({ technique, places, reads }: Deduction): string {
  return `${technique.id} ${places?.cell} ${reads[0]} ${reads[1]}`;
}
