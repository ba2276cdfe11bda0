import assert from 'node:assert/strict';
import fs from 'node:fs';
import { applyTechniques } from '../../../src/core/deduce/applyTechniques';
import { techniquesUpTo } from '../../../src/core/deduce/tiers';
import { only } from '../../../src/core/puzzle/digitSet';
import { EXAMPLES } from './examples';
import { cellAt, lostBetween, positionOf } from './position';

const TECHNIQUES = techniquesUpTo('extreme');

/** Ids that name one use of a wider technique. */
const PART_OF = {
  'cage-arrangement': 'cage-digits',
  'line-bounds': 'line-total',
  parity: 'line-total',
  'wide-bounds': 'wide-parity',
};

/** What each of a technique's deductions leaves of the board. */
function usesOf(technique, board) {
  const uses = [];
  technique.search(board, 0, (deduction) => {
    const after = board.copy();
    deduction.apply(after);
    uses.push({ deduction, after });
  });
  return uses;
}

describe('techniques', () => {
  for (const [id, { cell: place, isNot: digit, nearMiss, ...example }] of Object.entries(
    EXAMPLES,
  )) {
    const index = TECHNIQUES.findIndex((technique) => technique.id === (PART_OF[id] ?? id));
    const cell = cellAt(place, example.size ?? 6);

    it(`${id} rules out a digit that the techniques before it cannot`, () => {
      const { board, solutionWith } = positionOf(example);
      assert.equal(solutionWith({ cell, digits: only(digit) }), undefined);
      applyTechniques(board, TECHNIQUES.slice(0, index));
      assert.ok(board.allows({ cell, digit }), 'an easier technique is enough');

      const use = usesOf(TECHNIQUES[index], board).find(
        ({ after }) => !after.allows({ cell, digit }),
      );
      assert.ok(use, 'it did not fire');
      const outcomes = [{ cell, removed: only(digit), left: use.after.candidates[cell] }];
      const as = use.deduction.named?.({ board, outcomes }) ?? TECHNIQUES[index];
      assert.equal(as.id, id);
    });

    it(`${id} leaves that digit in a near miss`, () => {
      const { board, solutionWith } = positionOf({ ...example, ...nearMiss });
      const solution = solutionWith({ cell, digits: only(digit) });
      assert.ok(solution, 'the digit is impossible here too');
      applyTechniques(board, TECHNIQUES.slice(0, index));
      const lost = usesOf(TECHNIQUES[index], board).flatMap(({ after }) =>
        lostBetween(board, after),
      );
      assert.ok(board.allows({ cell, digit }));
      assert.deepEqual(
        lost.filter((candidate) => solution[candidate.cell] === candidate.digit),
        [],
      );
    });
  }

  it('each have an example here and in the manual', () => {
    const manual = fs.readFileSync('docs/techniques.md', 'utf8');
    for (const { id } of TECHNIQUES) assert.ok(id in EXAMPLES, id);
    for (const id of Object.keys(EXAMPLES)) assert.ok(manual.includes(`\`${id}\``), id);
  });
});
