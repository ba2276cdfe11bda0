// The generator beside Keen's, level for level, and what the puzzles of both look like. Then the
// kinds that Keen cannot make, beside our own classic 9×9.
import { execSync } from 'node:child_process';
import path from 'node:path';
import { describeChoices } from '../src/core/generate/name';
import type { Recipe } from '../src/core/generate/recipe';
import { upTo } from '../src/core/puzzle/grid';
import { LEVELS, type Level } from '../src/core/puzzle/level';
import { OPERATORS, signOf } from '../src/core/puzzle/operators';
import type { Cage, Puzzle } from '../src/core/puzzle/puzzle';
import { sizeName } from '../src/core/puzzle/words';
import { generated } from './generated';
import {
  findKeen,
  generateIds,
  KEEN_LEVELS,
  puzzleOfId,
  timeGeneration,
  type KeenLevel,
} from './keen';
import { freshSeed, median, processorTimeOf, sum, timeProcess } from './measure';
import { printTable, ratio, type Row } from './table';

const SIZES = [8, 9];
const KINDS = SIZES.flatMap((size) => LEVELS.map((level) => ({ size, level })));
const COUNT = 100;
const WARM_UP = 100;
const COLD_COUNT = 20;
const OTHER_COUNT = 20;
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
  const seed = freshSeed();
  printColdStarts(seed);

  for (const index of upTo(WARM_UP))
    for (const kind of KINDS) generated({ ...kind, seed: `warm-up ${index}` });
  const batches = KINDS.map(({ size, level }) => timeBatch(size, level, seed));
  printTable(
    `Processor milliseconds to generate and grade a puzzle, ${COUNT} of each kind after ${WARM_UP} to warm up, seed ${seed}`,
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
      looksOf("Keen's hard", generateIds(size, 'hard', COUNT, seed).map(puzzleOfId)),
    ],
  );

  printTable(
    `Processor milliseconds for other kinds, ${OTHER_COUNT} of each from the seed ${seed}, warm`,
    ['Puzzle', 'Median', 'Slowest', 'Peak MB so far'],
    OTHER_KINDS.map((recipe) => timeKind(recipe, seed)),
  );
}

/** The real command line, from its start to its end. */
function printColdStarts(seed: string): void {
  execSync('npm run build', { stdio: 'ignore' });
  const runs = KINDS.map(({ size, level }) => {
    const options = Object.entries({ size, level, seed, count: COLD_COUNT });
    const flags = options.map(([name, value]) => `--${name}=${value}`);
    const request = `${size}${KEEN_LEVELS[keenLevelOf(level)]}#${seed}`;
    return {
      name: `${sizeName(size)} ${level}`,
      ours: timeProcess(process.execPath, [path.resolve('dist/cli.js'), 'generate', ...flags]),
      keen: timeProcess(findKeen(), ['--generate', `${COLD_COUNT}`, request]),
    };
  });
  const rowOf = (name: string, some: typeof runs): Row => [
    name,
    ...(['processor', 'elapsed'] as const).flatMap((clock) => {
      const ours = sum(some.map((each) => each.ours[clock]));
      const keen = sum(some.map((each) => each.keen[clock]));
      return [ours, keen, ratio(keen, ours)];
    }),
  ];
  printTable(
    `Milliseconds for ${COLD_COUNT} puzzles in a new process, seed ${seed}`,
    ['Puzzle', 'Processor', "Keen's", 'Faster by', 'Elapsed', "Keen's", 'Faster by'],
    [...runs.map((each) => rowOf(each.name, [each])), rowOf('All', runs)],
  );
}

function keenLevelOf(level: Level): KeenLevel {
  return KEEN[LEVELS.indexOf(level)];
}

function timeKind(recipe: Recipe, seed: string): Row {
  const times = upTo(OTHER_COUNT).map((index) =>
    processorTimeOf(() => generated({ ...recipe, seed: `${seed} ${index}` })),
  );
  const name = [`${sizeName(recipe.size)} ${recipe.level}`, describeChoices(recipe)];
  const peak = process.resourceUsage().maxRSS / 1024;
  return [name.filter(Boolean).join(', '), median(times), Math.max(...times), peak];
}

function timeBatch(size: number, level: Level, seed: string): Batch {
  const puzzles: Puzzle[] = [];
  const ours = upTo(COUNT).map((index) =>
    processorTimeOf(() => puzzles.push(generated({ size, level, seed: `${seed} ${index}` }))),
  );
  const keen = timeGeneration(size, keenLevelOf(level), COUNT, seed);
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
