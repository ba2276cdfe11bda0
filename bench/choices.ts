// Whether the generator makes what `levelsFor` offers, over requests with unusual choices.
import { anyVariant } from '../scripts/soak/variants';
import { generate } from '../src/core/generate/generate';
import { levelsFor, MAX_CAGE_CELLS, type Request } from '../src/core/generate/request';
import { SeededRandom } from '../src/core/generate/seededRandom';
import { upTo } from '../src/core/puzzle/grid';
import { OPERATORS } from '../src/core/puzzle/operators';
import { MAX_SIZE, MIN_SIZE } from '../src/core/puzzle/rules';
import { sizeName } from '../src/core/puzzle/words';
import { median, processorTimeOf } from './measure';
import { printTable, type Row } from './table';

const COUNT = 100;

export function run(): void {
  printTable(
    `${COUNT} offered requests a size, with every choice drawn at random, in processor time`,
    ['Size', 'Not made', 'Median ms', 'Slowest'],
    upTo(MAX_SIZE + 1)
      .slice(MIN_SIZE)
      .map(trySize),
  );
}

function trySize(size: number): Row {
  const random = new SeededRandom(`choices ${size}`);
  let missed = 0;
  const times = upTo(COUNT).map((index) => {
    const request = drawRequest(size, `bench ${index}`, random);
    return processorTimeOf(() => {
      if ('puzzle' in generate(request)) return;
      missed++;
      console.log(`Not made: ${JSON.stringify(request)}`);
    });
  });
  return [sizeName(size), missed, median(times), Math.max(...times)];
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
