import assert from 'node:assert/strict';
import { skewsIn } from '../../../bench/pairTally';
import { countFillings } from '../../../src/core/generate/fillingCounts';
import { generate } from '../../../src/core/generate/generate';
import { holds } from '../../../src/core/puzzle/arithmetic';
import { upTo } from '../../../src/core/puzzle/grid';
import { OPERATORS } from '../../../src/core/puzzle/operators';
import { makeRules } from '../../../src/core/puzzle/rules';

describe('two-cell clues', () => {
  for (const [size, level, count, clues] of [
    [9, 'medium', 700, ['18×', '12×', '7−']],
    [6, 'hard', 300, ['1−', '3−', '2÷']],
  ]) {
    it(`favour no pair of digits more than twice: ${size}×${size} ${level}`, () => {
      const puzzles = upTo(count).map((seed) => generate({ size, level, seed: `${seed}` }).puzzle);
      const skews = skewsIn(puzzles, 40);
      const judged = skews.map(({ clue }) => clue);
      assert.deepEqual(
        clues.filter((clue) => !judged.includes(clue)),
        [],
      );
      assert.deepEqual(
        skews.filter(({ ratio }) => ratio > 2),
        [],
      );
    });
  }

  it('have their fillings counted as brute force counts them', () => {
    for (const rules of [
      [1, 2, 3, 4, 5, 6],
      [0, 1, 2, 4, 9],
    ].map(makeRules)) {
      const { values } = rules;
      const pairs = values.flatMap((a) => values.filter((b) => b !== a).map((b) => [a, b]));
      for (const operator of OPERATORS) {
        for (const target of upTo(37).map(BigInt)) {
          const cage = { operator, target, cells: [0, 1] };
          const ways = pairs.filter((pair) => holds(cage, pair)).length;
          if (ways > 0) assert.equal(countFillings([cage], rules), ways, `${target} ${operator}`);
        }
      }
    }
  });
});
