import { easiestArgument, type Argument, type Goal } from './argument';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Deduction, Tier } from '../technique';
import { DeductionLog } from './deductionLog';

/** A digit that turns up a round or two later may still have the shorter argument. */
const EXTRA_ROUNDS = 2;
const MOST_GOALS = 16;

/**
 * Returns the easiest argument for any digit. It uses a harder tier only if the easier ones give no
 * digit.
 */
export function argueNextDigit(
  board: CandidateBoard,
  tiers: readonly Tier[],
): Argument | undefined {
  const log = new DeductionLog(board);
  const goals = new Map<string, Goal>();
  let hardest = 0;
  let extraRounds = EXTRA_ROUNDS;
  for (let tier = 0; tier < tiers.length && board.work.left > 0 && !log.board.broken;) {
    // Trials are slow, so they are skipped once any digit has been found.
    if (goals.size > 0 && (tier > hardest || tiers[tier][0].level === 'extreme')) break;
    hardest = Math.max(hardest, tier);
    const found = log.search(tiers[tier]);
    const before = log.board.candidates.slice();
    for (const deduction of found) {
      if (deduction.places && !goals.has(keyOf(deduction)))
        goals.set(keyOf(deduction), { deduction, before });
    }
    if (goals.size >= MOST_GOALS || (goals.size > 0 && tier === 0 && extraRounds-- === 0)) break;
    tier = log.follow(found.filter(({ places }) => !places)) ? 0 : tier + 1;
  }
  if (goals.size === 0) return undefined;
  return easiestArgument(log, [...goals.values()].slice(0, MOST_GOALS));
}

function keyOf({ technique, places, reads }: Deduction): string {
  return `${technique.id} ${places?.cell} ${reads[0]} ${reads[1]}`;
}
