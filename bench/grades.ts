// How well the score agrees with a publisher's levels. MATHDOKU_GRADED names a folder of puzzle
// files, each called after its level: easiest-1.mathdoku, easy-…, medium-…, hard-….
import fs from 'node:fs';
import path from 'node:path';
import { arithmeticOf, grade } from '../src/core/deduce/grade';
import { layOut } from '../src/core/deduce/board/cageLayout';
import { parse } from '../src/core/language/parse';
import { LEVELS, type Level } from '../src/core/puzzle/level';
import { median, sum } from './measure';
import { printTable } from './table';

const PUBLISHED = ['easiest', 'easy', 'medium', 'hard'];

interface Graded {
  /** An index into the publisher's levels. */
  readonly published: number;
  readonly level: Level;
  readonly score: number;
  readonly arithmetic: number;
}

const MEASURES: Record<string, (graded: Graded) => number> = {
  Score: ({ score }) => score,
  "Fillings alone (Gauguin's measure)": ({ arithmetic }) => arithmetic,
  'Level alone': ({ level }) => LEVELS.indexOf(level),
};

export function run(): void {
  const folder = process.env.MATHDOKU_GRADED;
  if (!folder) {
    console.log('\nGrades were not measured: set MATHDOKU_GRADED to a folder of graded puzzles.');
    return;
  }
  const all = fs
    .readdirSync(folder)
    .filter((file) => file.endsWith('.mathdoku'))
    .map((file) => gradeFile(path.join(folder, file)));
  const byLevel = PUBLISHED.map((_, index) => all.filter(({ published }) => published === index));
  const missing = PUBLISHED.find((_, index) => byLevel[index].length === 0);
  if (missing) throw new Error(`${folder} has no ${missing}-….mathdoku`);

  const harder = PUBLISHED.slice(1);
  const published = all.map((graded) => graded.published);
  printTable(
    `Agreement with the publisher on ${all.length} puzzles, and the share of pairs put in order`,
    ['Measure', 'Rank correlation', ...harder.map((name, at) => `${PUBLISHED[at]} < ${name}`)],
    Object.entries(MEASURES).map(([name, measure]) => [
      name,
      rankCorrelation(published, all.map(measure)).toFixed(2),
      ...harder.map((_, at) => {
        const share = shareInOrder(byLevel[at].map(measure), byLevel[at + 1].map(measure));
        return `${Math.round(100 * share)}%`;
      }),
    ]),
  );
  printTable(
    "Our levels for each of the publisher's",
    ['Publisher', 'Median score', ...LEVELS],
    byLevel.map((puzzles, index) => [
      PUBLISHED[index],
      median(puzzles.map(({ score }) => score)),
      ...LEVELS.map((level) => puzzles.filter((graded) => graded.level === level).length),
    ]),
  );
}

function gradeFile(file: string): Graded {
  const published = PUBLISHED.indexOf(path.basename(file).split('-')[0]);
  if (published < 0) throw new Error(`${file}: its name must begin with ${PUBLISHED.join(', ')}`);
  const { puzzle, diagnostics } = parse(fs.readFileSync(file, 'utf8'));
  if (!puzzle) throw new Error(`${file}: ${diagnostics[0].message}`);
  return { published, ...grade(puzzle), arithmetic: arithmeticOf(layOut(puzzle)) };
}

/** Spearman's, with tied values sharing their ranks. */
function rankCorrelation(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [first, second].map((values) =>
    values.map((value) => shareInOrder(values, [value]) - 0.5),
  );
  const dot = (x: number[], y: number[]): number => sum(x.map((value, at) => value * y[at]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** Of all pairs, those in which the second is higher. A tie counts half, so chance gives 0.5. */
function shareInOrder(lower: readonly number[], higher: readonly number[]): number {
  const pairs = lower.flatMap((low) => higher.map((high) => (1 + Math.sign(high - low)) / 2));
  return sum(pairs) / pairs.length;
}
