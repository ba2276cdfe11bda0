import { ascending, labelOf, type Puzzle } from '../src/core/puzzle/puzzle';
import { upTo } from '../src/core/puzzle/grid';
import { holds } from '../src/core/puzzle/arithmetic';
import { valuesOf } from '../src/core/puzzle/rules';
import { solve } from '../src/core/solver/solve';
import { sum } from './measure';

/** A two-cell clue, and how many times as often its commonest pair came as its rarest. */
export interface Skew {
  readonly clue: string;
  readonly ratio: number;
}

/**
 * For puzzles of the same digits, most skewed first. It leaves out a clue that has only one pair, or
 * that came fewer than `leastPerPair` times for each, where chance would decide the ratio.
 */
export function skewsIn(puzzles: readonly Puzzle[], leastPerPair: number): Skew[] {
  const { size, values } = puzzles[0];
  const pairs = upTo(size).flatMap((high) => upTo(high).map((low) => [values[low], values[high]]));
  const tallies = new Map<string, Record<string, number>>();
  for (const puzzle of puzzles) {
    const solution = valuesOf(puzzle, solve(puzzle).solution ?? []);
    for (const cage of puzzle.cages.filter(({ cells }) => cells.length === 2)) {
      const tally =
        tallies.get(labelOf(cage)) ??
        Object.fromEntries(
          pairs.filter((pair) => holds(cage, pair)).map((pair) => [String(pair), 0]),
        );
      tally[String(ascending(cage.cells.map((cell) => solution[cell])))]++;
      tallies.set(labelOf(cage), tally);
    }
  }
  return [...tallies]
    .map(([clue, tally]) => ({ clue, counts: Object.values(tally) }))
    .filter(({ counts }) => counts.length > 1 && sum(counts) >= leastPerPair * counts.length)
    .map(({ clue, counts }) => ({ clue, ratio: Math.max(...counts) / Math.min(...counts) }))
    .sort((a, b) => b.ratio - a.ratio);
}
