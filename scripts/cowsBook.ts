// `npm run cows-book [WIDTH]` makes src/core/cows/book.json again. It tries the WIDTH most promising
// guesses in every position, and keeps those that beat the greedy guess. It takes some minutes.
import fs from 'node:fs';
import { allSecrets, clueNumberFor, FOUND } from '../src/core/cows/field';
import { costOf, greedyGuess } from '../src/core/cows/greedy';

const WIDTH = Number(process.argv[2] ?? 14);
const MOST_GUESSES = 7;
/** By symmetry, every opening is like one of these. */
const OPENINGS = [1234, 1023];

interface Plan {
  readonly guess: number;
  /** The guesses needed, summed over the field. */
  readonly total: number;
}
const plans = new Map<string, Plan>();

/** The parts that a guess leaves, by clue, largest first. */
function split(field: readonly number[], guess: number): [clue: number, part: number[]][] {
  const parts = new Map<number, number[]>();
  for (const secret of field) {
    const clue = clueNumberFor(secret, guess);
    if (clue !== FOUND && !parts.get(clue)?.push(secret)) parts.set(clue, [secret]);
  }
  return [...parts].sort((a, b) => b[1].length - a[1].length);
}

/** No field does better than one hit at once, 13 at the second guess, and so on. */
function leastTotal(size: number): number {
  return size + Math.max(0, size - 1) + Math.max(0, size - 14) + Math.max(0, size - 183);
}

/** Guesses that split the field into parts of the same sizes are mostly mirror images. */
function promising(field: readonly number[]): number[] {
  const guesses = [greedyGuess(field)];
  if (costOf(guesses[0], field) <= field.length) return guesses;
  const ranked = allSecrets()
    .map((guess) => ({ guess, cost: costOf(guess, field) }))
    .sort((a, b) => a.cost - b.cost);
  const alike = field.length > 100 ? 1 : 3;
  const others = ranked.filter(({ cost }, index) => ranked[index - alike]?.cost !== cost);
  return [...guesses, ...others.slice(0, WIDTH).map(({ guess }) => guess)];
}

function plan(field: readonly number[], left: number, guesses?: number[]): Plan {
  if (left < Math.min(2, field.length)) return { guess: field[0], total: Infinity };
  if (field.length <= 2) return { guess: field[0], total: 2 * field.length - 1 };
  const key = `${left} ${String.fromCharCode(...field)}`;
  let best = plans.get(key);
  if (best) return best;
  best = { guess: field[0], total: Infinity };
  for (const guess of guesses ?? promising(field)) {
    const parts = split(field, guess).map(([, part]) => part);
    let total = parts.reduce((sum, part) => sum + leastTotal(part.length), field.length);
    for (const part of parts) {
      if (total < best.total) total += plan(part, left - 1).total - leastTotal(part.length);
    }
    if (total < best.total) best = { guess, total };
  }
  plans.set(key, best);
  return best;
}

function* entries(field: readonly number[], path: readonly string[]): Generator<[string, number]> {
  const { guess } = plan(field, MOST_GUESSES - path.length);
  if (path.length === 0 || guess !== greedyGuess(field)) yield [path.join(' '), guess];
  for (const [clue, part] of split(field, guess))
    yield* entries(part, [...path, `${guess}:${clue}`]);
}

const { total } = plan(allSecrets(), MOST_GUESSES, OPENINGS);
const book = Object.fromEntries(entries(allSecrets(), []));
fs.writeFileSync('src/core/cows/book.json', `${JSON.stringify(book, null, 2)}\n`);
console.log(`${total} guesses in all, ${(total / allSecrets().length).toFixed(4)} a secret`);
