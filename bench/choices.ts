// Whether the generator makes what `levelsFor` offers, over requests with unusual choices.
import { anyVariant } from '../scripts/soak/variants';
import { TECHNIQUE_IDS, TECHNIQUES } from '../src/core/deduce/techniqueIds';
import { generate } from '../src/core/generate/generate';
import { levelsFor, MAX_CAGE_CELLS, type Request } from '../src/core/generate/request';
import { SeededRandom } from '../src/core/generate/seededRandom';
import { sizesFor } from '../src/core/generate/techniqueSizes';
import { upTo } from '../src/core/puzzle/grid';
import { OPERATORS } from '../src/core/puzzle/operators';
import { MAX_SIZE, MIN_SIZE } from '../src/core/puzzle/rules';
import { sizeName } from '../src/core/puzzle/words';
import { freshSeed, median, processorTimeOf } from './measure';
import { printTable, type Row } from './table';

const COUNT = 30;
const SEEDS_PER_TECHNIQUE = 3;

export function run(): void {
  const seed = freshSeed();
  printTable(
    `${COUNT} offered requests a size, with every choice drawn at random, in processor time, seed ${seed}`,
    ['Size', 'Not made', 'Median ms', 'Slowest'],
    upTo(MAX_SIZE + 1)
      .slice(MIN_SIZE)
      .map((size) => trySize(size, seed)),
  );
  printTable(
    `${SEEDS_PER_TECHNIQUE} puzzles for each technique, at its usual size`,
    ['Technique', 'Not made', 'Median ms', 'Slowest'],
    TECHNIQUE_IDS.map((technique) => {
      const kind = {
        technique,
        size: sizesFor(technique).usual,
        level: TECHNIQUES[technique].level,
      };
      const seeds = upTo(SEEDS_PER_TECHNIQUE).map((index) => `${seed} ${index}`);
      return timeAll(
        technique,
        seeds.map((each) => ({ ...kind, seed: each })),
      );
    }),
  );
}

function trySize(size: number, seed: string): Row {
  const random = new SeededRandom(`${seed} ${size}`);
  const requests = upTo(COUNT).map((index) => drawRequest(size, `${seed} ${index}`, random));
  return timeAll(sizeName(size), requests);
}

function timeAll(name: string, requests: readonly Request[]): Row {
  let missed = 0;
  const times = requests.map((request) =>
    processorTimeOf(() => {
      if ('puzzle' in generate(request)) return;
      missed++;
      console.log(`Not made: ${JSON.stringify(request)}`);
    }),
  );
  return [name, missed, median(times), Math.max(...times)];
}

function drawRequest(size: number, seed: string, random: SeededRandom): Request {
  for (;;) {
    const choices = {
      ...anyVariant(size, random),
      operators: OPERATORS.filter(() => random.below(2) === 0),
      givens: random.pick([undefined, random.below(2 * size + 1), random.below(size * size + 1)]),
      largestCage: random.pick([undefined, 2, 3, 2 + random.below(MAX_CAGE_CELLS - 1)]),
      manyCellSubtractDivide: random.below(3) === 0,
    };
    const levels = levelsFor(size, choices);
    if (levels.length > 0) return { size, seed, level: random.pick(levels), ...choices };
  }
}
