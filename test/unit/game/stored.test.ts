import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { collect, mergeArchive, readArchive, writeArchive } from '../../../src/core/game/archive';
import { visibleMarks } from '../../../src/core/game/board';
import { medianMs, streakOf } from '../../../src/core/game/statistics';
import { lostActions, Version1Journal } from '../../../src/core/game/version1';
import { digitsIn } from '../../../src/core/puzzle/digitSet';
import { check } from '../../support/arbitraries';
import { digitsOf, FIXTURES } from '../../support/puzzles';
import { SMALL, SMALL_SOLUTION } from '../../support/small';
import { fingerprintOf, World } from '../../support/world';

const stored = (name) => fs.readFileSync(`${FIXTURES}/stored/${name}.json`, 'utf8');
const SAVE = `games/${fingerprintOf(SMALL)}.json`;

function worldWith(files) {
  const world = new World();
  for (const file of Object.entries(files)) world.files.set(...file);
  return world;
}

/** Every version's fixture holds this game. */
async function assertWhole(world) {
  const window = world.open();
  const [{ source, filled, size }] = await window.unfinished();
  assert.deepEqual([source, filled, size], ['file:///puzzles/small.mathdoku', 1, 4]);
  const grid = await window.play(SMALL);
  const { controller } = grid;
  assert.deepEqual([grid.shown.elapsedMs, grid.shown.isHelped], [83_000, true]);
  assert.equal(controller.game.daily.day, '2026-12-25');
  assert.equal(grid.rows, '3.../..../..../....');
  assert.deepEqual(digitsIn(visibleMarks(grid.shown.board)[2]), [2, 4]);
  controller.redo();
  assert.equal(grid.rows, '34../..../..../....');
  controller.undo();
  controller.undo();
  assert.deepEqual(
    controller.game.attempt.checkpoints.map(({ board }) => board),
    [grid.shown.board],
  );
  assert.deepEqual(window.unusable, []);
}

describe('version 1', () => {
  const VERSION_1 = { [SAVE]: stored('game-v1'), 'statistics.json': stored('statistics-v1') };

  it('of a game opens whole', () => assertWhole(worldWith(VERSION_1)));

  it('of a game is played on, and its file is left as it was', async () => {
    const world = worldWith(VERSION_1);
    await (await world.open().play(SMALL)).type('..2');
    assert.equal((await world.open().play(SMALL)).rows, '3.2./..../..../....');
    assert.equal(world.files.get(SAVE), stored('game-v1'));
  });

  it('of a game is listed with the digits that it opens with', () => {
    const entry = fc.tuple(fc.nat(15), fc.nat(4), fc.constantFrom(0, 20));
    const histories = fc.array(fc.array(entry, { minLength: 1 }), { minLength: 1, size: 'medium' });
    return check(
      fc.asyncProperty(histories, fc.nat(), async (moves, roll) => {
        const position = roll % (moves.length + 1);
        const digits = new Map(moves.slice(0, position).flat());
        const save = { ...JSON.parse(stored('game-v1')), moves, position };
        const window = worldWith({ [SAVE]: JSON.stringify(save) }).open();
        assert.equal(
          (await window.unfinished())[0].filled,
          [...digits.values()].filter(Boolean).length,
        );
        const { board } = (await window.play(SMALL)).shown;
        assert.deepEqual(
          board.digits,
          board.digits.map((_, cell) => digits.get(cell) ?? 0),
        );
      }),
      30,
    );
  });

  it('of a game that was won is not counted again', async () => {
    const moves = [digitsOf(SMALL_SOLUTION).map((digit, cell) => [cell, digit, 0])];
    const won = { ...JSON.parse(stored('game-v1')), moves, position: 1, won: true };
    const window = worldWith({ [SAVE]: JSON.stringify(won) }).open();
    assert.deepEqual(await window.unfinished(), []);
    assert.equal((await window.play(SMALL)).shown.outcome, 'won');
    assert.deepEqual((await window.statistics()).tallies, []);
  });

  it('of the statistics opens whole, and is added to', async () => {
    const world = worldWith({ 'statistics.json': stored('statistics-v1') });
    const window = world.open();
    const grid = await window.play(SMALL);
    await world.wait(50, grid);
    await grid.type(SMALL_SOLUTION);
    const statistics = await window.statistics();
    const timesMs = [90_000, 61_000, 75_000, 50_000];
    assert.deepEqual(statistics, {
      tallies: [{ size: 4, level: 'easy', solved: 5, helped: 1, bestMs: 50_000, timesMs }],
      dailies: ['2026-12-22', '2026-12-24', '2026-12-25'],
      fewestGuesses: 5,
    });
    assert.deepEqual([medianMs(statistics.tallies[0]), grid.shown.isBestTime], [68_000, true]);
    const streaks = ['25', '26', '27'].map((day) => streakOf(statistics, `2026-12-${day}`));
    assert.deepEqual(streaks, [2, 2, 0]);
  });

  it('of the statistics counts again after it was wrongly set aside', async () => {
    const world = worldWith({ 'statistics.json.17.set-aside': stored('statistics-v1') });
    assert.equal((await world.open().statistics()).tallies[0].solved, 4);
  });

  it('travels in an archive, and counts once on its own machine', async () => {
    const home = worldWith(VERSION_1);
    const archive = writeArchive(await home.settle(collect(home.open().library, [])));
    for (const world of [new World(), home]) {
      await world.settle(mergeArchive(world.open().library, readArchive(archive).value));
      assert.equal((await world.open().statistics()).tallies[0].solved, 4);
      await assertWhole(world);
    }
  });

  it('of a journal gives the moves that did not arrive, and none if the game has gone on', () => {
    const journal = v.parse(Version1Journal, JSON.parse(stored('journal-v1')));
    const none = [0, 0, 0, 0];
    const lost = (rows) =>
      lostActions(journal, {
        digits: digitsOf(rows),
        marks: none,
        tidied: none,
        struck: [],
        signs: {},
      });
    const marking = {
      kind: 'mark',
      add: [
        [2, 2],
        [3, 2],
      ],
      remove: [],
    };
    assert.deepEqual(lost('1./..'), [{ kind: 'enter', digits: [[1, 2]], tidy: true }, marking]);
    assert.deepEqual(lost('12/..'), [marking]);
    assert.deepEqual(lost('21/..'), []);
  });
});

describe('version 2', () => {
  it('of the storage opens whole', async () => {
    const world = worldWith(JSON.parse(stored('storage-v2')));
    await assertWhole(world);
    const { tallies, fewestGuesses } = await world.open().statistics();
    assert.deepEqual([tallies[0].timesMs, fewestGuesses], [[4000], 6]);
  });

  it('of an archive opens whole', async () => {
    const world = new World();
    const { value } = readArchive(stored('archive-v2'));
    await world.settle(mergeArchive(world.open().library, value));
    await assertWhole(world);
    assert.deepEqual((await world.open().statistics()).tallies[0].timesMs, [4000]);
    assert.deepEqual(value.drafts, [{ name: 'Draft 1', text: '# size 4\n' }]);
  });
});

describe('a file that cannot be used', () => {
  const text = stored('game-v1');
  for (const [name, content, problem] of [
    ['empty', '', 'damaged'],
    ['cut short', text.slice(0, -20), 'damaged'],
    ['past its own end', text.replace('"position":2', '"position":9'), 'damaged'],
    ['with a negative digit', text.replace('[1,4,0]', '[1,-4,0]'), 'damaged'],
    ['with no puzzle', text.replace('9+ 1,2,3', '9+ 1,2'), 'damaged'],
    ['too new', '{"version":99}', 'newer version'],
  ])
    it(`${name} is reported once and left alone, and the puzzle can be played`, async () => {
      const world = worldWith({ [SAVE]: content });
      const window = world.open();
      await (await window.play(SMALL)).type('1');
      assert.equal(window.unusable.length, 1);
      assert.match(window.unusable[0], new RegExp(problem));
      assert.equal((await world.open().play(SMALL)).rows, '1.../..../..../....');
      assert.equal(world.files.get(SAVE), content);
    });
});
