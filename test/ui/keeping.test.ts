import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { GridPage } from '../../scripts/vscode/gridPage';
import { scratchFolder } from '../support/cli';
import { SMALL } from '../support/small';
import { EMPTY, freshPuzzle, startingWith } from './puzzle';
import {
  becomes,
  closeAll,
  code,
  describeInVsCode,
  play,
  playFile,
  quickPickText,
  storage,
  write,
} from './window';

const shownRows = async (window = code) => (await GridPage.in(window)).rows();

function saveOf(text) {
  fs.mkdirSync(storage('games'), { recursive: true });
  return storage('games', `${createHash('sha256').update(text).digest('hex').slice(0, 32)}.json`);
}

describeInVsCode('a game', () => {
  it('keeps its digits and its history through a tab switch, closing, a rename and a reload', async () => {
    const name = write(freshPuzzle());
    await (await playFile(name)).type('12345');
    const interruptions = [
      async () => {
        await code.openFile(write('notes', 'notes.txt'));
        await code.command('View: Close Editor');
      },
      async () => {
        await closeAll();
        await playFile(name);
      },
      async () => {
        await code.command('File: Reveal Active File in Explorer View');
        await code.page.keyboard.press('F2');
        await code.page.locator('.explorer-item input').fill('renamed.mathdoku');
        await code.page.keyboard.press('Enter');
        await code.page.locator('.tab.active[data-resource-name="renamed.mathdoku"]').waitFor();
      },
      () => code.reload(),
    ];
    let digits = '12345';
    for (const interrupt of interruptions) {
      await interrupt();
      await becomes(shownRows, startingWith(digits));
      await (await GridPage.in(code)).button('Undo').click();
      await becomes(shownRows, startingWith((digits = digits.slice(0, -1))));
    }
  });

  it('is the same in two views', async () => {
    await play();
    await code.command('View: Split Editor');
    await becomes(async () => (await code.webviews('.cell')).length, 2);
    const [left, right] = (await code.webviews('.cell')).map((frame) => new GridPage(frame));
    await left.at(1, '1');
    await right.at(2, '2');
    for (const grid of [left, right]) await becomes(() => grid.rows(), startingWith('12'));
  });

  it('follows an edit of the text, and keeps its digits through a correction', async () => {
    const grid = await play(freshPuzzle().replace('6x', '8x'), 'MathDoku: Play to the Side');
    await grid.keys('1');
    await code.command('View: Focus First Editor Group');
    await grid.keys('Control+Home Delete 6');
    await becomes(() => grid.frame.locator('.label').first().textContent(), '6×');
    await becomes(() => grid.rows(), startingWith('1'));
  });

  it('survives a reload straight after a key press, with marks alone and no file', async () => {
    await code.command("MathDoku: Today's Puzzle");
    await (await GridPage.in(code)).at(2, 'n 3');
    await code.page.reload();
    await code.ready();
    await code.command('MathDoku: Continue...');
    await becomes(quickPickText, /^Puzzle of \d{4}-/);
    await code.input.press('Enter');
    await becomes(async () => (await (await GridPage.in(code)).names())[1], /marks 3$/);
  });

  it('loses none of 200 keys sent at once', async () => {
    const text = freshPuzzle();
    const grid = await play(text);
    const keys = Array.from({ length: 200 }, (_, index) => String((index % 5) + 1));
    await Promise.all(keys.map((key) => code.page.keyboard.down(key)));
    await Promise.all(keys.slice(0, 5).map((key) => code.page.keyboard.up(key)));
    await becomes(
      () => JSON.parse(fs.readFileSync(saveOf(text))).moves.map(([[, digit]]) => String(digit)),
      keys,
    );
    assert.equal(await grid.rows(), startingWith('5'));
  });

  it('is not overwritten by a second window on another puzzle', async () => {
    const other = await code.openWindow(scratchFolder());
    const names = [write(freshPuzzle()), write(freshPuzzle())].map((name) =>
      path.join(code.workspace, name),
    );
    const grids = [await playFile(names[0]), await playFile(names[1], undefined, other)];
    for (const cell of [1, 2])
      for (const [index, grid] of grids.entries()) await grid.at(cell, String(cell + 2 * index));
    await other.command('View: Close All Editors');
    await other.page.close();
    await closeAll();
    for (const [index, digits] of ['12', '34'].entries()) {
      assert.equal(await (await playFile(names[index])).rows(), startingWith(digits));
      await closeAll();
    }
  });

  it('goes on from a history of 10,000 moves', async () => {
    const puzzle = freshPuzzle();
    const moves = Array.from({ length: 10_000 }, (_, index) => [[0, (index % 5) + 1, 0]]);
    const released = JSON.parse(fs.readFileSync('test/fixtures/stored/game-v1.json'));
    fs.writeFileSync(
      saveOf(puzzle),
      JSON.stringify({
        ...released,
        puzzle,
        moves,
        position: 10_000,
        solverMoves: [],
        checkpoints: [],
        paused: false,
      }),
    );
    const grid = await play(puzzle);
    await grid.keys('Control+z Control+z');
    await becomes(() => grid.rows(), startingWith('3'));
    await grid.at(2, '2');
    await becomes(() => JSON.parse(fs.readFileSync(saveOf(puzzle))).moves.length, 9999);
  });

  for (const [cause, content] of [
    ['damaged', '{"version":1,"puzz'],
    ['from a newer version', '{"version":99}'],
  ]) {
    it(`opens when its save is ${cause}, which is set aside and reported`, async () => {
      const text = freshPuzzle();
      fs.writeFileSync(saveOf(text), content);
      const grid = await play(text);
      const aside = /set aside as (\S+)/.exec(await code.notification(cause))[1];
      assert.equal(await grid.rows(), EMPTY);
      await grid.keys('1');
      await becomes(() => JSON.parse(fs.readFileSync(saveOf(text))).moves.length, 1);
      assert.equal(fs.readFileSync(storage('games', aside), 'utf8'), content);
    });
  }

  it('can be continued when its file has gone', async () => {
    const name = write(SMALL, 'gone.mathdoku');
    await (await playFile(name)).type('34');
    await closeAll();
    fs.rmSync(path.join(code.workspace, name));
    await code.command('MathDoku: Continue...');
    await becomes(quickPickText, /^gone\s*4×4 · 2 of 16 cells/);
    await code.pick('gone');
    await becomes(shownRows, '34../..../..../....');
  });
});
