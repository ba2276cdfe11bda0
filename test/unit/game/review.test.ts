import assert from 'node:assert/strict';
import { reviewGame } from '../../../src/core/game/review';
import { puzzleOf } from '../../support/puzzles';
import { SMALL, SMALL_SOLUTION } from '../../support/small';
import { World } from '../../support/world';

/** Plays these steps: a number waits that many seconds, a text is typed, and a function is run. */
async function reviewOf(steps, text = SMALL) {
  const world = new World();
  const grid = await world.open().play(text);
  for (const step of steps) {
    if (typeof step === 'number') await world.wait(step, grid);
    else await (typeof step === 'string' ? grid.type(step) : step(grid.controller));
  }
  const timeline = grid.controller.timeline();
  return timeline && reviewGame(puzzleOf(text), timeline);
}

const said = ({ findings }, title) =>
  findings.filter((page) => page.title === title).map(({ beat }) => beat.text);

describe('a review', () => {
  it('says where the time went, and what was there to find at the longest stall', async () => {
    const review = await reviewOf([6, '3', 65, '.4', SMALL_SOLUTION, 30]);
    assert.deepEqual(said(review, 'Where the time went'), [
      'You entered 16 digits in 1:11. You waited 1:05 before row 1, column 2; 0:06 before row 1, column 1.',
    ]);
    const stall = review.findings.find(({ title }) => title === 'The longest stall');
    assert.match(
      stall.beat.text,
      new RegExp(`From 0:06 you looked for 1:05.*${stall.technique.name}`),
    );
    assert.deepEqual(stall.digits.filter(Boolean), [3]);
    assert.equal(said(review, 'No wrong digit').length, 1);
    assert.equal(review.replay.length, 16);
  });

  it('names the first wrong digit, though it was undone, with the rule that it broke', async () => {
    const review = await reviewOf(['3', 2, '.3', (controller) => controller.undo(), '..1']);
    assert.deepEqual(said(review, 'The first wrong digit'), [
      'At 0:02 you entered 3 in row 1, column 2. 3 is repeated in row 1.',
    ]);
  });

  it('proves a wrong digit wrong when it broke no rule in sight', async () => {
    const pages = (await reviewOf(['1'])).findings.filter(
      ({ title }) => title === 'The first wrong digit',
    );
    const isRuledOut = ({ beat: { remove = [], place = [] } }) =>
      remove.some(({ cell, digit }) => cell === 0 && digit === 1) ||
      place.some(({ cell, digit }) => cell === 0 || (digit === 1 && (cell < 4 || cell % 4 === 0)));
    assert.ok(pages.some(isRuledOut));
  });

  it('gives the reason that was in sight, though other digits were easier to find', async () => {
    assert.deepEqual(said(await reviewOf(['...3']), 'The first wrong digit'), [
      'At 0:00 you entered 3 in row 1, column 4. Here is why it cannot be.',
      'The 2÷ cage must be 2 ÷ 1 or 4 ÷ 2. So row 1, column 4 cannot be 3.',
    ]);
  });

  it('does not call a digit of another solution wrong', async () => {
    assert.equal(said(await reviewOf(['2', '12/21'], '6+ 1,2,3,4'), 'No wrong digit').length, 1);
  });

  it('is of the last attempt that has digits, and leaves out those of the solver', async () => {
    const restart = (controller) => controller.restart();
    const solve = (controller) => controller.move({ kind: 'solve', entries: [[5, 3, 0, 0]] });
    assert.equal((await reviewOf(['342', restart, '3', solve])).replay.length, 1);
    assert.equal((await reviewOf(['342', restart])).replay.length, 3);
    assert.equal(await reviewOf([solve]), undefined);
  });
});
