// `npm run cows-book [WIDTH]` makes src/core/cows/book.json again. It tries the WIDTH most promising
// guesses in every position, and keeps those that beat the greedy guess. It takes some minutes.
import fs from 'node:fs';
import { allSecrets, clueNumberFor, FOUND } from '../src/core/cows/secrets';
import { costOf, greedyGuess } from '../src/core/cows/greedy';

const WIDTH = Number(process.argv[2] ?? 14);
const MOST_GUESSES = 7;
/** By symmetry, every opening is like one of these. */
const OPENINGS = [1234, 1023];

interface Plan {
  readonly guess: number;
  /** The guesses needed, summed over the secrets left. */
  readonly total: number;
}
const plans = new Map<string, Plan>();

/** The parts that a guess leaves, by clue, largest first. */
function split(secretsLeft: readonly number[], guess: number): [clue: number, part: number[]][] {
  const parts = new Map<number, number[]>();
  for (const secret of secretsLeft) {
    const clue = clueNumberFor(secret, guess);
    if (clue !== FOUND && !parts.get(clue)?.push(secret)) parts.set(clue, [secret]);
  }
  return [...parts].sort((a, b) => b[1].length - a[1].length);
}

/** At best one secret is found at once, 13 at the second guess, and so on. */
function leastTotal(size: number): number {
  return size + Math.max(0, size - 1) + Math.max(0, size - 14) + Math.max(0, size - 183);
}

/** Guesses that split the secrets into parts of the same sizes are mostly mirror images. */
function promising(secretsLeft: readonly number[]): number[] {
  const guesses = [greedyGuess(secretsLeft)];
  if (costOf(guesses[0], secretsLeft) <= secretsLeft.length) return guesses;
  const ranked = allSecrets()
    .map((guess) => ({ guess, cost: costOf(guess, secretsLeft) }))
    .sort((a, b) => a.cost - b.cost);
  const alike = secretsLeft.length > 100 ? 1 : 3;
  const others = ranked.filter(({ cost }, index) => ranked[index - alike]?.cost !== cost);
  return [...guesses, ...others.slice(0, WIDTH).map(({ guess }) => guess)];
}

function plan(secretsLeft: readonly number[], left: number, guesses?: number[]): Plan {
  if (left < Math.min(2, secretsLeft.length)) return { guess: secretsLeft[0], total: Infinity };
  if (secretsLeft.length <= 2) return { guess: secretsLeft[0], total: 2 * secretsLeft.length - 1 };
  const key = `${left} ${String.fromCharCode(...secretsLeft)}`;
  let best = plans.get(key);
  if (best) return best;
  best = { guess: secretsLeft[0], total: Infinity };
  for (const guess of guesses ?? promising(secretsLeft)) {
    const parts = split(secretsLeft, guess).map(([, part]) => part);
    let total = parts.reduce((sum, part) => sum + leastTotal(part.length), secretsLeft.length);
    for (const part of parts) {
      if (total < best.total) total += plan(part, left - 1).total - leastTotal(part.length);
    }
    if (total < best.total) best = { guess, total };
  }
  plans.set(key, best);
  return best;
}

function* entries(
  secretsLeft: readonly number[],
  path: readonly string[],
): Generator<[string, number]> {
  const { guess } = plan(secretsLeft, MOST_GUESSES - path.length);
  if (path.length === 0 || guess !== greedyGuess(secretsLeft)) yield [path.join(' '), guess];
  for (const [clue, part] of split(secretsLeft, guess))
    yield* entries(part, [...path, `${guess}:${clue}`]);
}

const { total } = plan(allSecrets(), MOST_GUESSES, OPENINGS);
const book = Object.fromEntries(entries(allSecrets(), []));
fs.writeFileSync('src/core/cows/book.json', `${JSON.stringify(book, null, 2)}\n`);
console.log(`${total} guesses in all, ${(total / allSecrets().length).toFixed(4)} a secret`);
