// Whether the generator makes what `levelsFor` offers, over requests with unusual choices.
import { generate } from '../src/core/generate/generate';
import { levelsFor, type Request } from '../src/core/generate/request';
import { SeededRandom } from '../src/core/generate/seededRandom';
import { ENGINE_SIZE } from '../src/core/puzzle/classicOnly';
import { upTo } from '../src/core/puzzle/grid';
import { OPERATORS } from '../src/core/puzzle/operators';
import { MIN_SIZE } from '../src/core/puzzle/rules';
import { sizeName } from '../src/core/puzzle/words';
import { median, millisecondsOf } from './measure';
import { printTable, type Row } from './table';

const COUNT = 250;

export function run(): void {
  printTable(
    `${COUNT} offered requests a size, with operators, givens and largest cage drawn at random`,
    ['Size', 'Not made', 'Median ms', 'Slowest'],
    upTo(ENGINE_SIZE + 1)
      .slice(MIN_SIZE)
      .map(trySize),
  );
}

function trySize(size: number): Row {
  const random = new SeededRandom(`choices ${size}`);
  let missed = 0;
  const times = upTo(COUNT).map((index) => {
    const request = drawRequest(size, `bench ${index}`, random);
    return millisecondsOf(() => {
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
      operators: OPERATORS.filter(() => random.below(2) === 0),
      givens: random.pick([undefined, random.below(2 * size + 1), random.below(size * size + 1)]),
      largestCage: random.pick([undefined, 2, 3, 2 + random.below(ENGINE_SIZE - 1)]),
      manyCellSubtractDivide: random.below(3) === 0,
    };
    const levels = levelsFor(size, choices);
    if (levels.length > 0) return { size, seed, level: random.pick(levels), ...choices };
  }
}
