import assert from 'node:assert/strict';
import { levelsFor, whyNot } from '../../../src/core/generate/request';
import { cagesFor } from './cagesFor';

const MOVES = {
  half: (row, column, last) => [last - row, last - column],
  quarter: (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
};

function symmetricCages(request) {
  const { size, symmetry } = request;
  const cages = cagesFor({ seed: 'a', ...request });
  const moved = (cell) => {
    const [row, column] = MOVES[symmetry](Math.floor(cell / size), cell % size, size - 1);
    return row * size + column;
  };
  const shapes = (move) =>
    new Set(cages.map(({ cells }) => `${cells.map(move).sort((a, b) => a - b)}`));
  assert.deepEqual(shapes(moved), shapes(Number), JSON.stringify(request));
  return cages;
}

describe('the generator, with a symmetry', () => {
  for (const symmetry of Object.keys(MOVES)) {
    it(`keeps it at each level on offer: ${symmetry}`, () => {
      for (const size of [2, 3, 4, 5, 6, 7])
        for (const level of levelsFor(size, { symmetry }))
          symmetricCages({ size, level, symmetry });
      symmetricCages({ size: 12, level: 'medium', symmetry });
    });

    it(`keeps the other choices too: ${symmetry}`, () => {
      const request = { size: 7, level: 'easy', symmetry };
      symmetricCages({ ...request, hiddenOperators: true, digits: [0, 1, 2, 3, 4, 5, 6] });
      const cages = symmetricCages({ ...request, givens: 9, operators: ['subtract', 'divide'] });
      assert.equal(cages.filter(({ operator }) => operator === 'given').length, 9);
      assert.ok(cages.every(({ operator }) => /given|subtract|divide/.test(operator)));
    });
  }

  it('refuses givens that it cannot place', () => {
    const refusal = (size, symmetry, givens) => whyNot({ size, level: 'easy', symmetry, givens });
    assert.match(refusal(6, 'half', 3), /multiple of 2/);
    assert.match(refusal(6, 'quarter', 2), /multiple of 4/);
    assert.match(refusal(7, 'quarter', 0), /1, 5, 9/);
  });
});
