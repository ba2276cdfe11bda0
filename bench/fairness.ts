// Whether a player could guess the digits of a two-cell cage from its clue.
import { levelsFor } from '../src/core/generate/request';
import { upTo } from '../src/core/puzzle/grid';
import { LEVELS, type Level } from '../src/core/puzzle/level';
import { sizeName } from '../src/core/puzzle/words';
import { generated } from './generated';
import { freshSeed } from './measure';
import { skewsIn } from './pairTally';
import { printTable } from './table';

/** By size. Large grids have more pairs in a puzzle, and take longer. */
const COUNTS = { 4: 600, 5: 500, 6: 500, 7: 500, 8: 500, 9: 500, 12: 200 };
const LEAST_PER_PAIR = 50;

export function run(): void {
  const seed = freshSeed();
  printTable(
    `The most skewed two-cell clue that came ${LEAST_PER_PAIR} times for each pair, seed ${seed}`,
    ['Size', 'Puzzles', ...LEVELS],
    Object.entries(COUNTS).map(([size, count]) => [
      sizeName(Number(size)),
      count,
      ...levelsFor(Number(size)).map((level) => worstSkew(Number(size), level, count, seed)),
    ]),
  );
}

function worstSkew(size: number, level: Level, count: number, seed: string): string {
  const puzzles = upTo(count).map((index) => generated({ size, level, seed: `${seed} ${index}` }));
  const [{ clue, ratio }] = skewsIn(puzzles, LEAST_PER_PAIR);
  return `${ratio.toFixed(2)} (${clue})`;
}
