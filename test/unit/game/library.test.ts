import assert from 'node:assert/strict';
import { collect, mergeArchive, readArchive, writeArchive } from '../../../src/core/game/archive';
import { Help } from '../../../src/core/game/help';
import { nameOfTally } from '../../../src/core/game/statistics';
import { jobs } from '../../../src/protocol/jobs';
import { SMALL, SMALL_SOLUTION } from '../../support/small';
import { World } from '../../support/world';

const OTHER = '10+ 1,2,3,4\n10+ 5,6,7,8\n10+ 9,10,11,12\n10+ 13,14,15,16\n';
const rows = (start) => start + '..../..../..../....'.slice(start.length);
const withClue = (clue) => SMALL.replace('9+', clue);
const helpFor = (grid) => new Help(grid.controller, (_, job) => job(jobs));
const solved = async (window) => (await window.statistics()).tallies.map((tally) => tally.solved);

describe('the library', () => {
  let world, window;
  beforeEach(() => {
    world = new World();
    window = world.open();
  });
  const reopened = (text, source) => world.open().play(text, source);

  it('answers a first move with one snapshot, which has the move', async () => {
    const grid = await window.play(SMALL);
    const shown = [];
    grid.controller.view.refresh = () => shown.push(grid.rows);
    const action = { kind: 'enter', digits: [[0, 3]], tidy: true };
    grid.controller.receiveMove(grid.shown.id, { move: 'first', action });
    assert.deepEqual(shown, [rows('3')]);
  });

  describe('when a clue is corrected', () => {
    it('counts and keeps the win that results', async () => {
      const grid = await window.play(withClue('8+'));
      await grid.type(SMALL_SOLUTION);
      await grid.retype(SMALL);
      assert.ok(grid.notices.some(({ type }) => type === 'win'));
      assert.equal((await reopened(SMALL)).shown.outcome, 'won');
      assert.deepEqual(await solved(world.open()), [1]);
    });

    it('finds the game though its file is spelt in another case', async () => {
      const grid = await window.play(withClue('8+'), 'file:///c%3A/Set/A.mathdoku');
      await grid.type('34');
      await grid.close();
      assert.equal((await reopened(SMALL, 'file:///c%3A/set/a.mathdoku')).rows, rows('34'));
    });

    it('keeps the latest digits, on and back, as one game', async () => {
      const grid = await window.play(withClue('12+'));
      const clues = ['1+', undefined, '11+', '10+', '12+'];
      for (const [index, clue] of clues.entries()) {
        await grid.retype(clue && withClue(clue));
        if (clue) await grid.type(`${'.'.repeat(index)}1`);
      }
      assert.equal(grid.rows, rows('1.11/1'));
      for (const clue of ['12+', '11+', '7+'])
        assert.equal((await reopened(withClue(clue))).rows, rows('1.11/1'));
      assert.equal((await world.open().unfinished()).length, 1);
    });

    it('keeps the digits of a closed grid, also after its file has moved', async () => {
      const grid = await window.play(OTHER, 'file:///a/b');
      await grid.type('12');
      await grid.close();
      await world.settle(window.library.followMoves((source) => source.replace('/a/', '/c/')));
      assert.equal((await reopened(OTHER.replace('10+', '24x'), 'file:///c/b')).rows, rows('12'));
    });

    it('keeps the digits in a copy that is saved before the next move', async () => {
      const grid = await window.play(withClue('8+'));
      await grid.type('34');
      await grid.retype(SMALL);
      await world.settle(window.library.settleOn(grid.controller.text));
      assert.equal((await window.play(SMALL, 'file:///copy')).rows, rows('34'));
    });

    it('keeps the time spent before the first move', async () => {
      const grid = await window.play(withClue('8+'));
      await world.wait(30, grid);
      await grid.retype(SMALL);
      assert.equal(grid.shown.elapsedMs, 30_000);
    });

    it('goes on after a win, as a replay, if the board is no longer solved', async () => {
      const grid = await window.play(SMALL);
      await grid.type(SMALL_SOLUTION);
      await grid.retype(withClue('8+'));
      await grid.type('2');
      assert.deepEqual([grid.shown.clock, grid.shown.isReplay], ['running', true]);
      assert.equal((await window.unfinished()).length, 1);
    });

    it('gives a similar puzzle in another file a game of its own', async () => {
      await (await window.play(SMALL)).type('12');
      assert.equal((await window.play(withClue('24x'), 'file:///b')).rows, rows(''));
    });
  });

  it('starts afresh for a puzzle that is pasted in, and keeps the old game', async () => {
    const grid = await window.play(SMALL);
    await grid.type('34');
    await grid.retype(OTHER);
    assert.equal(grid.rows, rows(''));
    await grid.type('1');
    assert.deepEqual((await window.unfinished()).map(({ filled }) => filled).sort(), [1, 2]);
    await grid.retype(SMALL);
    assert.equal(grid.rows, rows('34'));
  });

  it('stores a late move in the game that it was made in, once', async () => {
    const grid = await window.play(SMALL);
    await grid.type('3');
    const { id } = grid.shown;
    await grid.retype(OTHER);
    for (const digit of [4, 1])
      grid.controller.receiveMove(id, {
        move: 'late',
        action: { kind: 'enter', digits: [[1, digit]], tidy: true },
      });
    await world.settle();
    assert.deepEqual(
      [grid.rows, grid.notices.at(-1)],
      [rows(''), { type: 'stored', move: 'late' }],
    );
    assert.equal((await reopened(SMALL)).rows, rows('34'));
  });

  it('keeps help, time, a pause and checkpoints from before the first move', async () => {
    const grid = await window.play(SMALL);
    await world.wait(7, grid);
    await helpFor(grid).walkThrough();
    assert.deepEqual([grid.notices.at(-1).isHelp, grid.shown.isHelped], [true, false]);
    grid.controller.record({ kind: 'help' });
    grid.controller.setCheckpoint();
    grid.controller.togglePause();
    await world.settle();
    const { isHelped, elapsedMs, clock, checkpoints } = (await reopened(SMALL)).shown;
    assert.deepEqual([isHelped, elapsedMs, clock, checkpoints], [true, 7000, 'paused', 1]);
  });

  describe('the clock', () => {
    it('counts only time in view, and none asleep', async () => {
      const grid = await window.play(SMALL);
      await world.wait(2, grid);
      world.advance(3_600_000);
      grid.look();
      await world.wait(1, grid);
      grid.look(false);
      await world.wait(9);
      assert.equal(grid.shown.elapsedMs, 3000);
      assert.equal((await reopened(SMALL)).shown.elapsedMs, 3000);
    });

    it('runs once for two windows in view', async () => {
      const grids = [await window.play(SMALL), await reopened(SMALL)];
      await world.wait(20, ...grids);
      assert.deepEqual(
        grids.map((grid) => grid.shown.elapsedMs),
        [20_000, 20_000],
      );
    });

    it('starts again with a Clear after a win, which sets no best time', async () => {
      const grid = await window.play(SMALL);
      await world.wait(9, grid);
      await grid.type(SMALL_SOLUTION);
      await world.wait(3, grid);
      grid.controller.clear();
      await world.wait(2, grid);
      assert.deepEqual([grid.shown.clock, grid.shown.elapsedMs], ['running', 2000]);
      await grid.type(SMALL_SOLUTION);
      const [{ solved: count, bestMs }] = (await window.statistics()).tallies;
      assert.deepEqual([count, bestMs, grid.shown.isBestTime], [2, 9000, false]);
    });

    it('tells of a best time', async () => {
      const grids = [await window.play(SMALL), await window.play(withClue('24x'), 'file:///b')];
      for (const [index, grid] of grids.entries()) {
        grid.look();
        await world.wait(5 - index, grid);
        await grid.type(SMALL_SOLUTION);
      }
      assert.deepEqual(
        grids.map((grid) => grid.shown.isBestTime),
        [false, true],
      );
    });
  });

  it('keeps the statistics of each kind of puzzle apart', async () => {
    const texts = ['1 1|5+ 2,3,4', '1 1|5? 2,3,4', 'digits 0,1|0 1|2+ 2,3,4'];
    for (const text of texts) await (await window.play(text, text)).type('12/21');
    const { tallies } = await window.statistics();
    assert.deepEqual(tallies.map(nameOfTally), [
      '2×2 easy',
      '2×2 easy, hidden signs',
      '2×2 easy, digits 0 to 1',
    ]);
  });

  it('counts no help that was not shown', async () => {
    const grid = await window.play(SMALL);
    const asked = helpFor(grid).hint();
    grid.look(false);
    await asked;
    assert.deepEqual([grid.shown.isHelped, grid.notices], [false, []]);
  });

  describe('when the disk says no for a moment', () => {
    it('says so while it lasts, and stores everything afterwards', async () => {
      const grid = await window.play(SMALL);
      world.fails = () => true;
      await grid.type(SMALL_SOLUTION);
      await grid.close();
      await world.wait(3);
      assert.match(window.trouble, /EBUSY/);
      world.fails = () => false;
      await world.wait(2);
      assert.equal(window.trouble, undefined);
      assert.equal((await reopened(SMALL)).rows, SMALL_SOLUTION);
      assert.deepEqual(await solved(world.open()), [1]);
    });

    it('adds the moves made meanwhile to the game that it could not read', async () => {
      await (await window.play(SMALL)).type('11');
      world.advance(1000);
      world.fails = (operation) => operation === 'read';
      const grid = await reopened(SMALL);
      await grid.type('.23');
      world.fails = () => false;
      await world.wait(2, grid);
      assert.equal(grid.rows, rows('123'));
    });

    it('lists a game that was begun and closed meanwhile', async () => {
      const seen = await window.play(SMALL);
      await world.wait(6, seen);
      await seen.close();
      world.fails = (operation, path) => operation === 'read' && path.startsWith('games');
      const grid = await window.play(SMALL);
      await grid.type('34');
      await grid.close();
      world.fails = () => false;
      await world.wait(2);
      assert.equal((await world.open().unfinished())[0].filled, 2);
    });

    it('finds the game of a corrected clue once it can', async () => {
      await (await window.play(SMALL)).type('11');
      world.fails = () => true;
      const grid = await reopened(withClue('8+'));
      world.fails = () => false;
      await world.wait(3, grid);
      assert.equal(grid.rows, rows('11'));
    });
  });

  it('counts a win that a crash kept from the statistics', async () => {
    const grid = await window.play(SMALL);
    world.fails = (_, path) => path.startsWith('statistics');
    await grid.type(SMALL_SOLUTION);
    window.crash();
    world.fails = () => false;
    assert.deepEqual(await solved(world.open()), [1]);
    assert.deepEqual(await solved(world.open()), [1]);
  });

  it('prunes the oldest finished games past 300, and no unfinished one', async () => {
    for (let number = 1; number <= 604; number++) {
      const text = number % 2 ? `${number} 1\n5+ 2,3,4\n` : `1 1\n${number}+ 2,3,4\n`;
      const grid = await window.play(text, `file:///${number}`);
      await grid.type('1');
      if (number % 2) await grid.retype('1 1\n5+ 2,3,4\n').then(() => grid.type('12/21'));
      await grid.close();
      world.advance(10);
    }
    await world.settle(window.library.prune());
    const kept = await world.settle(world.open().library.list());
    assert.equal(kept.filter((game) => !game.isFinished).length, 302);
    assert.deepEqual([kept.length, kept.at(-1).source], [602, 'file:///2']);
    assert.deepEqual(await solved(world.open()), [302]);
  });

  describe('when a game is removed', () => {
    const remove = (grid) => world.settle(window.library.remove(grid.shown.id));

    it('starts it afresh, and counts a second win as a replay', async () => {
      const grid = await window.play(SMALL);
      await world.wait(9, grid);
      await grid.type(SMALL_SOLUTION);
      await remove(grid);
      await world.settle(grid.controller.followAgain());
      assert.equal(grid.rows, rows(''));
      await world.wait(1, grid);
      await grid.type('3');
      assert.equal((await world.open().unfinished())[0].filled, 1);
      await grid.type(SMALL_SOLUTION);
      const [{ solved: count, timesMs }] = (await window.statistics()).tallies;
      assert.deepEqual([count, timesMs], [2, [9000]]);
    });

    it('keeps all of it if another window plays on', async () => {
      const [here, there] = [await window.play(SMALL), await reopened(SMALL)];
      await here.type('34');
      await world.wait(1, there);
      await remove(here);
      await world.wait(1, there);
      await there.type('..2');
      assert.equal((await reopened(SMALL)).rows, rows('342'));
    });

    it('lists its successor in a window that had listed it', async () => {
      const [here, other] = [await window.play(SMALL), world.open()];
      await here.type('3421/43');
      await other.unfinished();
      await remove(here);
      await world.settle(here.controller.followAgain());
      await here.type('3');
      assert.equal((await other.unfinished())[0].filled, 1);
    });

    it('does not bring it back for a window that only looks on', async () => {
      const [here, there] = [await window.play(SMALL), await reopened(SMALL)];
      await here.type('34');
      await here.close();
      await world.wait(1, there);
      await world.settle(window.library.remove((await window.unfinished())[0].id));
      await world.wait(12, there);
      await there.close();
      assert.deepEqual(await world.open().unfinished(), []);
    });
  });

  it('writes as little for move 5,000 as for move 100, and lists the game without reading it', async () => {
    const grid = await window.play(SMALL);
    const costs = [];
    for (let moves = 0; moves < 5000; moves++) {
      const before = world.bytesWritten;
      await grid.type(String(1 + (moves % 2)));
      costs.push(world.bytesWritten - before);
    }
    assert.ok(Math.max(...costs.slice(-100)) < 1.2 * Math.max(...costs.slice(0, 100)));
    world.bytesRead = 0;
    assert.equal((await world.open().unfinished()).length, 1);
    assert.ok(world.bytesRead < 1000);
    assert.equal((await reopened(SMALL)).rows, rows('2'));
    assert.equal(world.files.size, 2);
    assert.equal((await reopened(SMALL)).rows, rows('2'));
  });

  it('carries games and statistics to another machine, where a second import changes nothing', async () => {
    await (await window.play(SMALL)).type('34');
    await (await window.play('1 1\n5+ 2,3,4\n', 'file:///b')).type('12/21');
    const text = writeArchive(await world.settle(collect(window.library, [])));

    const away = new World();
    const there = away.open();
    await (await there.play(SMALL, 'file:///c')).type('..21');
    await (await there.play('2 1\n2x 2,3,4\n', 'file:///d')).type('21/12');
    const imported = () => away.settle(mergeArchive(there.library, readArchive(text).value));
    assert.deepEqual(await imported(), { games: 2, results: 1, course: 0 });
    const files = new Map(away.files);
    assert.deepEqual(await imported(), { games: 0, results: 0, course: 0 });
    assert.deepEqual(away.files, files);
    assert.equal((await away.open().play(SMALL)).rows, rows('3421'));
    assert.deepEqual(await solved(away.open()), [2]);
  });

  it('keeps both games, and both wins, where two machines played one puzzle apart', async () => {
    const there = new World().open();
    await (await window.play(SMALL)).type(SMALL_SOLUTION);
    const grid = await there.play(SMALL);
    await grid.type('11');
    const archive = await world.settle(collect(window.library, []));
    for (const games of [1, 0])
      assert.equal((await there.world.settle(mergeArchive(there.library, archive))).games, games);
    assert.equal(grid.rows, rows('11'));
    await grid.type(SMALL_SOLUTION);
    assert.deepEqual(await solved(there), [2]);
  });

  it('refuses an archive whose game would lie outside the storage', () => {
    const archive = { games: [{ id: '../x', events: [] }], statistics: [], drafts: [] };
    assert.match(readArchive(writeArchive(archive)).problem, /damaged/);
  });
});
