import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { explainAll } from '../../src/core/deduce/explain';
import { grade } from '../../src/core/deduce/grade';
import { LEVELS } from '../../src/core/puzzle/level';
import { solve } from '../../src/core/solver/solve';
import { digitsOf, outsideFolder, puzzleOf } from '../support/puzzles';
import { assertSound, assertWorded, playByHints } from '../unit/deduce/hinting';

const folder = outsideFolder();
const entries = JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8')).filter(
  ({ solutions }) => solutions === 'unique' || solutions === 'multiple',
);

function puzzleIn({ file, encoding }) {
  return puzzleOf(new TextDecoder(encoding).decode(fs.readFileSync(path.join(folder, file))));
}

describe('outside puzzles, explained', function () {
  this.timeout(10 * 60_000);

  for (const group of new Set(entries.map(({ file }) => path.dirname(file)))) {
    const members = entries.filter(({ file }) => path.dirname(file) === group);
    // The stress puzzles are made to tire a solver, and some are past any person's reach.
    const mayBeBeyond = group === 'stress';
    it(`${group}: sound steps, and hints finish those with one solution${mayBeBeyond ? ' or say that they cannot' : ''}`, () => {
      for (const entry of members) {
        const puzzle = puzzleIn(entry);
        const { solution, other } = solve(puzzle);
        const isUnique = entry.solutions === 'unique';
        const solutions = isUnique ? [digitsOf(entry.solution)] : [solution, other].filter(Boolean);
        const { steps, end, level } = explainAll(puzzle);
        assertSound(steps, solutions);
        assertWorded(steps);
        if (!isUnique || (mayBeBeyond && end === 'beyond')) continue;

        const hardest = LEVELS[Math.max(...steps.map((step) => LEVELS.indexOf(step.level)))];
        assert.deepEqual([entry.file, end, hardest], [entry.file, 'solved', level]);
        if (!mayBeBeyond) assert.deepEqual(playByHints(puzzle).digits, solutions[0], entry.file);
      }
    });
  }

  it("scores three in four pairs of the publisher's neighbouring levels in its order", () => {
    const scores = ['easiest', 'easy', 'medium', 'hard'].map((name) =>
      entries
        .filter(({ file }) => file.includes(`graded/${name}-`))
        .map((entry) => grade(puzzleIn(entry)).score),
    );
    scores.slice(1).forEach((higher, index) => {
      const pairs = scores[index].flatMap((low) => higher.map((high) => high > low));
      assert.ok(pairs.filter(Boolean).length > 0.75 * pairs.length);
    });
  });
});
