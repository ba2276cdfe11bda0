import assert from 'node:assert/strict';
import fc from 'fast-check';
import { check } from '../../support/arbitraries';
import { puzzleOf } from '../../support/puzzles';
import { Grid, World } from '../../support/world';

const NINE = `405+ ${Array.from({ length: 81 }, (_, cell) => cell + 1)}\n`;
const WINDOWS = 3;

/**
 * Windows add pencil marks, each a different one, and undo some, while the disk is late, fails and
 * locks, and windows crash. What was shown is known without the game's code: the marks not undone.
 */
async function simulate(rolls, hasJournal) {
  const below = (count) => rolls.next().value % count;
  const world = new World();
  let isLocked = false;
  world.choose = below;
  world.fails = () => isLocked || [true, 'late'][below(25)];

  const [made, stored, doubtful] = [new Map(), new Set(), new Set()];
  const undone = new Set();
  const journal = new Map();
  function open() {
    const grid = new Grid(world.open(), 'file:///a');
    grid.notices.push = ({ type, move }) =>
      type === 'stored' && stored.add(move) && journal.delete(move);
    grid.opening = grid.controller
      .follow({ puzzle: puzzleOf(NINE), source: grid.source })
      .then(() => {
        grid.look();
        if (hasJournal)
          for (const [move, action] of journal)
            grid.controller.receiveMove(grid.shown.id, { move, action });
      });
    return grid;
  }
  const grids = Array.from({ length: WINDOWS }, open);
  const undoneBy = new Map();

  for (let turn = 0; turn < 600; turn++) {
    const index = below(WINDOWS);
    const grid = grids[index];
    const roll = below(100);
    if (roll < 30 && grid.shown) {
      const [move, cell, digit] = [`m${made.size}`, made.size % 81, 1 + Math.floor(made.size / 81)];
      const action = { kind: 'mark', add: [[cell, 1 << digit]], remove: [] };
      made.set(move, [cell, digit]);
      journal.set(move, action);
      grid.controller.receiveMove(grid.shown.id, { move, action });
    } else if (roll < 35 && grid.shown?.canUndo) {
      const move = grid.controller.game.done.move.id;
      grid.controller.undo();
      undone.add(move);
      undoneBy.set(grid, [...(undoneBy.get(grid) ?? []), move]);
    } else if (roll < 37) {
      // An undo is not in the journal, so a crash may take it back.
      for (const move of undoneBy.get(grid) ?? []) doubtful.add(move);
      grid.window.crash();
      grids[index] = open();
    } else if (roll < 39) isLocked = !isLocked && below(2) === 0;
    else if (roll < 50) {
      world.advance(below(2000) - 300);
      grid.look();
    }
    await world.step(below(6));
  }

  world.fails = () => false;
  await world.wait(3);
  grids.push(open());
  await world.wait(5, ...grids);
  const { marks } = grids.at(-1).shown.board;
  for (const [move, [cell, digit]] of made) {
    if (doubtful.has(move) || !(hasJournal || stored.has(move))) continue;
    assert.equal((marks[cell] & (1 << digit)) !== 0, !undone.has(move), `${move} of ${made.size}`);
  }
  for (const grid of grids) {
    assert.deepEqual(grid.shown.board.marks, marks);
    assert.equal(grid.window.trouble, undefined);
  }
  assert.ok(stored.size > 20);
  assert.equal((await world.open().unfinished()).length, 1);
}

describe('several windows on a failing disk', () => {
  const rolls = fc.noBias(fc.noShrink(fc.infiniteStream(fc.nat(99_999))));

  it('lose no move that was shown', () =>
    check(
      fc.asyncProperty(rolls, (stream) => simulate(stream, true)),
      12,
    ));

  it('lose no move that was said to be stored, with no journal to help', () =>
    check(
      fc.asyncProperty(rolls, (stream) => simulate(stream, false)),
      12,
    ));

  it('count every win once', () =>
    check(
      fc.asyncProperty(rolls, async (stream) => {
        const world = new World();
        const windows = Array.from({ length: WINDOWS }, () => world.open());
        const texts = [
          '6+ 1,2,3,4',
          '4x 1,2,3,4',
          '3+ 1,2|3+ 3,4',
          '2x 1,2|2x 3,4',
          '1 1|5+ 2,3,4',
        ];
        const grids = [];
        for (const [index, text] of texts.entries())
          for (const window of windows) grids.push(await window.play(text, `file:///${index}`));
        for (const grid of grids) await grid.type('1');
        await world.wait(1, ...grids);
        world.choose = (count) => stream.next().value % count;
        world.fails = () => stream.next().value % 5 === 0;
        await Promise.all(grids.map((grid) => grid.type('12/21')));
        world.fails = () => false;
        await world.wait(3, ...grids);
        const { tallies } = await world.open().statistics();
        assert.deepEqual(
          tallies.map(({ solved }) => solved),
          [texts.length],
        );
      }),
      20,
    ));
});
