import { NAMED_DIGITS } from '../../src/core/generate/digitSets';
import type { Choices } from '../../src/core/generate/request';
import type { SeededRandom } from '../../src/core/generate/seededRandom';
import { upTo } from '../../src/core/puzzle/grid';
import { MAX_VALUE } from '../../src/core/puzzle/rules';

export function anyVariant(size: number, random: SeededRandom): Choices {
  return {
    hiddenOperators: random.below(3) === 0,
    digits: random.below(2) === 0 ? anyDigits(size, random) : undefined,
  };
}

/** A named set, a run of numbers, or numbers drawn from a narrow range or from the widest. */
export function anyDigits(size: number, random: SeededRandom): readonly number[] {
  const drawnBelow = (limit: number): number[] => random.shuffled(upTo(limit)).slice(0, size);
  const first = random.below(MAX_VALUE + 2 - size);
  return random.pick([
    ...NAMED_DIGITS.map(({ at }) => at(size)).filter(({ length }) => length === size),
    upTo(size).map((index) => first + index),
    drawnBelow(2 * size),
    drawnBelow(MAX_VALUE + 1),
  ]);
}
