import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { findKeen, generateIds, KEEN_LEVELS, puzzleOfId, runKeen } from '../../bench/keen';
import { readGameId, writeGameId } from '../../src/core/formats/keen/gameId';
import { allCells } from '../../src/core/puzzle/grid';
import { classicRules } from '../../src/core/puzzle/rules';
import { solve } from '../../src/core/solver/solve';
import { check, solvablePuzzles } from '../support/arbitraries';
import { keepsRules } from '../support/bruteForce';

function verdictOfKeen(id) {
  try {
    runKeen(['--generate', '1', '--test-solve', id]);
    return 'unique';
  } catch ({ stderr }) {
    if (/No solution exists/.test(stderr)) return 'none';
    return /Multiple solutions exist/.test(stderr) ? 'multiple' : stderr;
  }
}

describe('beside the real Keen', () => {
  before(() => void findKeen());

  for (const level of Object.keys(KEEN_LEVELS)) {
    it(`reads, solves and writes back its ${level} puzzles`, () => {
      const ids = [3, 4, 5, 6, 7, 8, 9].flatMap((size) => generateIds(size, level, 2, 'test'));
      assert.equal(ids.length, 14);
      for (const id of ids) {
        const puzzle = puzzleOfId(id);
        const { solutions, solution } = solve(puzzle);
        assert.equal(solutions, 'unique', id);
        assert.ok(keepsRules(puzzle, solution), id);
        assert.deepEqual(writeGameId(puzzle), { id });
      }
    });
  }

  it('reads a file that it saved', () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'keen-'));
    try {
      const [id] = generateIds(6, 'hard', 1);
      runKeen(['--generate', '1', '--save', path.join(folder, 'game'), id]);
      const text = fs.readFileSync(path.join(folder, fs.readdirSync(folder)[0]), 'utf8');
      assert.deepEqual(readGameId(text), { puzzle: puzzleOfId(id) });
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  });

  it('gets our verdict on the puzzles that we export', () => {
    const puzzles = solvablePuzzles({ minSize: 3, maxSize: 6, largestCage: 4 });
    check(
      fc.property(puzzles, fc.bigInt(0n, 1n), ({ puzzle: { size, cages } }, slip) => {
        const spoilt = cages.findIndex(({ operator }) => operator === 'add');
        const puzzle = {
          ...classicRules(size),
          cages: cages.map((cage, at) =>
            at === spoilt ? { ...cage, target: cage.target + slip } : cage,
          ),
        };
        const { id } = writeGameId(puzzle);
        fc.pre(id !== undefined);
        assert.equal(verdictOfKeen(id), solve(puzzle).solutions, id);
      }),
      100,
    );
  });

  it('loads the long runs of open edges that we write', () => {
    for (const size of [5, 6, 7, 8, 9]) {
      const cage = {
        operator: 'add',
        target: BigInt((size * size * (size + 1)) / 2),
        cells: allCells(size),
      };
      const { id } = writeGameId({ ...classicRules(size), cages: [cage] });
      assert.match(id, /y/);
      assert.equal(runKeen(['--generate', '1', id]).trim(), id);
    }
  });
});
