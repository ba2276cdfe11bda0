// The generator beside Keen's, level for level, and what the puzzles of both look like. Then the
// kinds that Keen cannot make, beside our own classic 9×9.
import { randomInt } from 'node:crypto';
import { generate } from '../src/core/generate/generate';
import { describeChoices } from '../src/core/generate/name';
import type { Recipe } from '../src/core/generate/recipe';
import { upTo } from '../src/core/puzzle/grid';
import { LEVELS, type Level } from '../src/core/puzzle/level';
import { OPERATORS, signOf } from '../src/core/puzzle/operators';
import type { Cage, Puzzle } from '../src/core/puzzle/puzzle';
import { sizeName } from '../src/core/puzzle/words';
import { generateIds, KEEN_LEVELS, puzzleOfId, timeGeneration, type KeenLevel } from './keen';
import { median, processorTimeOf, sum } from './measure';
import { printTable, ratio, type Row } from './table';

const SIZES = [8, 9];
const COUNT = 200;
const OTHER_COUNT = 40;
const OTHER_KINDS: readonly Recipe[] = [
  { size: 9, level: 'hard' },
  { size: 9, level: 'hard', hiddenOperators: true },
  { size: 9, level: 'hard', digits: upTo(9) },
  { size: 10, level: 'hard' },
  { size: 11, level: 'hard' },
  ...LEVELS.map((level) => ({ size: 12, level })),
  { size: 12, level: 'hard', hiddenOperators: true, digits: upTo(12) },
];
const KEEN = Object.keys(KEEN_LEVELS) as KeenLevel[];

interface Batch {
  readonly size: number;
  readonly level: Level;
  readonly puzzles: readonly Puzzle[];
  readonly ours: readonly number[];
  readonly keen: readonly number[];
}

export function run(): void {
  const batches = SIZES.flatMap((size) => LEVELS.map((level) => timeBatch(size, level)));
  printTable(
    `Processor milliseconds to generate and grade a puzzle, ${COUNT} of each kind, with no warm-up`,
    ['Puzzle', 'Mean', 'Slowest', "Keen's mean", "Keen's slowest", 'Faster by'],
    [
      ...batches.map((batch) => timesOf(`${sizeName(batch.size)} ${batch.level}`, [batch])),
      timesOf('All', batches),
    ],
  );

  const size = SIZES[SIZES.length - 1];
  printTable(
    `The cages of a ${sizeName(size)}`,
    ['Level', '1 cell', '2', '3', '4+', ...OPERATORS.map(signOf), 'Largest target'],
    [
      ...batches
        .filter((batch) => batch.size === size)
        .map(({ level, puzzles }) => looksOf(level, puzzles)),
      looksOf("Keen's hard", generateIds(size, 'hard', COUNT).map(puzzleOfId)),
    ],
  );

  const seed = randomInt(2 ** 32).toString(36);
  printTable(
    `Processor milliseconds for other kinds, ${OTHER_COUNT} of each from the fresh seed ${seed}, warm`,
    ['Puzzle', 'Median', 'Slowest', 'Peak MB so far'],
    OTHER_KINDS.map((recipe) => timeKind(recipe, seed)),
  );
}

function timeKind(recipe: Recipe, seed: string): Row {
  const times = upTo(OTHER_COUNT).map((index) =>
    processorTimeOf(() => puzzleFor(recipe, `${seed} ${index}`)),
  );
  const name = [`${sizeName(recipe.size)} ${recipe.level}`, describeChoices(recipe)];
  const peak = process.resourceUsage().maxRSS / 1024;
  return [name.filter(Boolean).join(', '), median(times), Math.max(...times), peak];
}

function puzzleFor(recipe: Recipe, seed: string): Puzzle {
  const made = generate({ ...recipe, seed });
  if ('problem' in made) throw new Error(made.problem);
  return made.puzzle;
}

function timeBatch(size: number, level: Level): Batch {
  const puzzles: Puzzle[] = [];
  const ours = upTo(COUNT).map((index) =>
    processorTimeOf(() => puzzles.push(puzzleFor({ size, level }, `bench ${index}`))),
  );
  const keen = timeGeneration(size, KEEN[LEVELS.indexOf(level)], COUNT);
  return { size, level, puzzles, ours, keen };
}

function timesOf(name: string, batches: readonly Batch[]): Row {
  const ours = batches.flatMap((batch) => batch.ours);
  const keen = batches.flatMap((batch) => batch.keen);
  const spread = (times: number[]): number[] => [sum(times) / times.length, Math.max(...times)];
  return [name, ...spread(ours), ...spread(keen), ratio(sum(keen), sum(ours))];
}

function looksOf(name: string, puzzles: readonly Puzzle[]): Row {
  const cages = puzzles.flatMap((puzzle) => puzzle.cages);
  const share = (counts: (cage: Cage) => boolean): string =>
    `${Math.round((100 * cages.filter(counts).length) / cages.length)}%`;
  return [
    name,
    ...[1, 2, 3, 4].map((count) => share(({ cells }) => Math.min(cells.length, 4) === count)),
    ...OPERATORS.map((operator) => share((cage) => cage.operator === operator)),
    Math.max(...cages.map(({ target }) => Number(target))),
  ];
}
