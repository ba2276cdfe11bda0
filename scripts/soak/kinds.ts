import { generate } from '../../src/core/generate/generate';
import { levelsFor, type Choices, type Request } from '../../src/core/generate/request';
import type { SeededRandom } from '../../src/core/generate/seededRandom';
import { neighboursOf } from '../../src/core/puzzle/grid';
import type { Level } from '../../src/core/puzzle/level';
import type { Operator } from '../../src/core/puzzle/operators';
import { makePuzzle, type Puzzle } from '../../src/core/puzzle/puzzle';
import { solve } from '../../src/core/solver/solve';

export interface Sample {
  readonly puzzle: Puzzle;
  /** The level that the generator promised. Absent if the puzzle was changed afterwards. */
  readonly level?: Level;
}

/** One way to make puzzles for the soak. */
export interface Kind {
  readonly name: string;
  /** How often it is drawn, against the other kinds. */
  readonly weight: number;
  make(random: SeededRandom, seed: string): Sample;
}

/** How often each size and level is drawn. Large and hard puzzles take many times as long. */
const SIZE_WEIGHTS = [0, 0, 2, 50, 105, 34, 5, 2, 1, 1];
const LEVEL_WEIGHTS: Record<Level, number> = {
  easy: 120,
  medium: 66,
  hard: 10,
  expert: 3,
  extreme: 1,
};

/** Sums leave the most open, so they call on the most techniques. */
const OPERATOR_SETS: readonly Operator[][] = [
  ['add'],
  ['add'],
  ['multiply'],
  ['add', 'subtract'],
  ['add', 'multiply'],
  ['multiply', 'divide'],
  ['add', 'subtract', 'multiply', 'divide'],
];

export const KINDS: readonly Kind[] = [
  { name: 'default', weight: 50, make: (random, seed) => generated(random, seed) },
  {
    name: 'choices',
    weight: 33,
    make: (random, seed) =>
      generated(random, seed, {
        operators: random.pick(OPERATOR_SETS),
        largestCage: random.pick([undefined, undefined, 5]),
        manyCellSubtractDivide: random.pick([false, true]),
      }),
  },
  {
    name: 'hard-sums',
    weight: 2,
    make: (_, seed) => sampleOf({ size: 5, level: 'hard', operators: ['add'], seed }),
  },
  {
    name: 'joined',
    weight: 10,
    make(random, seed) {
      const { puzzle } = generated(random, seed);
      return { puzzle: withCagesJoined(withCagesJoined(puzzle, random), random) };
    },
  },
  {
    name: 'mistyped',
    weight: 5,
    make(random, seed) {
      const { cages, ...rules } = generated(random, seed).puzzle;
      const at = random.below(cages.length);
      const mistyped = { ...cages[at], target: cages[at].target + 1n };
      return { puzzle: { ...rules, cages: cages.with(at, mistyped) } };
    },
  },
];

function generated(random: SeededRandom, seed: string, choices: Choices = {}): Sample {
  const size = random.weighted(SIZE_WEIGHTS);
  const levels = levelsFor(size, choices);
  const level = levels[random.weighted(levels.map((each) => LEVEL_WEIGHTS[each]))];
  return sampleOf({ size, level, seed, ...choices });
}

function sampleOf(request: Request): Sample {
  const made = generate(request);
  if ('problem' in made) throw new Error(`${made.problem} ${JSON.stringify(request)}`);
  return { puzzle: made.puzzle, level: request.level };
}

/** Joins two neighbouring cages into one sum, which often gives the puzzle more solutions. */
function withCagesJoined(puzzle: Puzzle, random: SeededRandom): Puzzle {
  const { size, cages } = puzzle;
  const { solution } = solve(puzzle);
  if (!solution) throw new Error('The puzzle whose cages were to be joined has no solution.');
  const cell = random.below(size * size);
  const pair = [cell, random.pick(neighboursOf(cell, size))];
  const joined = cages.filter(({ cells }) => pair.some((each) => cells.includes(each)));
  const cells = joined.flatMap((cage) => cage.cells);
  const target = BigInt(cells.reduce((sum, each) => sum + solution[each], 0));
  const others = cages.filter((cage) => !joined.includes(cage));
  return makePuzzle(puzzle, [...others, { operator: 'add', target, cells }]);
}
