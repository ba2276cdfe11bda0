import { allSecrets, CLUE_NUMBERS, clueNumberFor, FOUND } from './field';

/** About how many guesses a field of each size takes, summed over its secrets. */
const COSTS = Float64Array.from({ length: 5000 }, (_, size) =>
  size < 3
    ? Math.max(0, 2 * size - 1)
    : Math.round(64 * size * (1.28 + 0.43 * Math.log(size))) / 64,
);
const counts = new Uint16Array(CLUE_NUMBERS);

/** The guesses that a guess is expected to leave, over the whole field. Lower is better. */
export function costOf(guess: number, field: readonly number[]): number {
  counts.fill(0);
  for (const secret of field) counts[clueNumberFor(secret, guess)]++;
  let cost = 0;
  for (let clue = 0; clue < FOUND; clue++) cost += COSTS[counts[clue]];
  return cost;
}

/** The guess that splits the field best, looking one guess ahead. */
export function greedyGuess(field: readonly number[]): number {
  let best = field[0];
  let lowest = Infinity;
  for (const guess of [...field, ...allSecrets()]) {
    const cost = costOf(guess, field);
    if (cost < lowest) [best, lowest] = [guess, cost];
    // Nothing beats a possible secret that tells all the others apart.
    if (lowest < field.length) break;
  }
  return best;
}
