import { allSecrets, CLUE_NUMBERS, clueNumberFor, FOUND } from './secrets';

/** For each number of possible secrets, about how many guesses they take in total. */
const COSTS = Float64Array.from({ length: 5000 }, (_, size) =>
  size < 3
    ? Math.max(0, 2 * size - 1)
    : Math.round(64 * size * (1.28 + 0.43 * Math.log(size))) / 64,
);
const counts = new Uint16Array(CLUE_NUMBERS);

/**
 * Estimates the guesses still needed after this one, summed over the secrets left. Lower is better.
 */
export function costOf(guess: number, secretsLeft: readonly number[]): number {
  counts.fill(0);
  for (const secret of secretsLeft) counts[clueNumberFor(secret, guess)]++;
  let cost = 0;
  for (let clue = 0; clue < FOUND; clue++) cost += COSTS[counts[clue]];
  return cost;
}

/** Returns the guess that best splits the secrets left, looking one guess ahead. */
export function greedyGuess(secretsLeft: readonly number[]): number {
  let best = secretsLeft[0];
  let lowest = Infinity;
  for (const guess of [...secretsLeft, ...allSecrets()]) {
    const cost = costOf(guess, secretsLeft);
    if (cost < lowest) [best, lowest] = [guess, cost];
    // Nothing beats a possible secret that tells all the others apart.
    if (lowest < secretsLeft.length) break;
  }
  return best;
}
