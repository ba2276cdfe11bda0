import { generate } from '../../src/core/generate/generate';
import { levelsFor, type Choices, type Request } from '../../src/core/generate/request';
import type { SeededRandom } from '../../src/core/generate/seededRandom';
import { valuesIn } from '../../src/core/puzzle/arithmetic';
import { neighboursOf } from '../../src/core/puzzle/grid';
import type { Level } from '../../src/core/puzzle/level';
import { operatorsOf, sumOf, type Operator } from '../../src/core/puzzle/operators';
import { makePuzzle, type Puzzle } from '../../src/core/puzzle/puzzle';
import { solve } from '../../src/core/solver/solve';
import { anyDigits, anyVariant } from './variants';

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
const SIZE_WEIGHTS = [0, 0, 8, 160, 400, 150, 30, 12, 6, 6, 2, 2, 2];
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
  { name: 'default', weight: 20, make: (random, seed) => generated(random, seed, () => ({})) },
  {
    name: 'hidden-signs',
    weight: 12,
    make: (random, seed) => generated(random, seed, () => ({ hiddenOperators: true })),
  },
  {
    name: 'digits',
    weight: 15,
    make: (random, seed) =>
      generated(random, seed, (size) => ({ digits: anyDigits(size, random) })),
  },
  {
    name: 'choices',
    weight: 30,
    make: (random, seed) =>
      generated(random, seed, (size) => ({
        ...anyVariant(size, random),
        operators: random.pick(OPERATOR_SETS),
        largestCage: random.pick([undefined, undefined, 5]),
        manyCellSubtractDivide: random.pick([false, true]),
      })),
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
      const puzzle = anyPuzzle(random, seed);
      return { puzzle: withCagesJoined(withCagesJoined(puzzle, random), random) };
    },
  },
  {
    name: 'some-signs-hidden',
    weight: 6,
    make(random, seed) {
      const puzzle = anyPuzzle(random, seed);
      const cages = puzzle.cages.map((cage) => {
        const canHide = operatorsOf('hidden', cage.cells.length).some(
          (each) => each === cage.operator,
        );
        return canHide && random.below(2) === 0 ? { ...cage, operator: 'hidden' as const } : cage;
      });
      return { puzzle: makePuzzle(puzzle, cages) };
    },
  },
  {
    name: 'mistyped',
    weight: 5,
    make(random, seed) {
      const { cages, ...rules } = anyPuzzle(random, seed);
      const at = random.below(cages.length);
      const mistyped = { ...cages[at], target: cages[at].target + 1n };
      return { puzzle: { ...rules, cages: cages.with(at, mistyped) } };
    },
  },
];

function anyPuzzle(random: SeededRandom, seed: string): Puzzle {
  return generated(random, seed, (size) => anyVariant(size, random)).puzzle;
}

function generated(random: SeededRandom, seed: string, choose: (size: number) => Choices): Sample {
  const size = random.weighted(SIZE_WEIGHTS);
  const choices = choose(size);
  const levels = levelsFor(size, choices);
  if (levels.length === 0) return generated(random, seed, choose);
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
  const target = sumOf(valuesIn({ cells }, solution, puzzle));
  const others = cages.filter((cage) => !joined.includes(cage));
  return makePuzzle(puzzle, [...others, { operator: 'add', target, cells }]);
}
