import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { GridPage } from '../../scripts/vscode/gridPage';
import { scratchFolder } from '../support/cli';
import { digitsOf } from '../support/puzzles';
import { SMALL } from '../support/small';
import { EMPTY, freshPuzzle, startingWith } from './puzzle';
import {
  answerDialog,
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

/** A version 1 save of these moves. */
function version1(puzzle, moves) {
  const released = JSON.parse(fs.readFileSync('test/fixtures/stored/game-v1.json'));
  const source = 'file:///released.mathdoku';
  return JSON.stringify({
    ...released,
    puzzle,
    source,
    moves,
    position: moves.length,
    checkpoints: [],
  });
}

async function statisticsText(window = code) {
  await window.command('MathDoku: Statistics');
  const text = await (await window.webview('.statistics')).locator('main').innerText();
  return text;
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

  it('keeps its latest digits as a clue is retyped, and counts the win that a correction makes', async () => {
    const name = write('1 1\n2 2\n3 3\n9+ 4,5\n1 6\n3 7\n3+ 8,9\n', 'typo.mathdoku');
    const grid = await playFile(name, 'MathDoku: Play to the Side');
    const retype = async (clue) => {
      await code.command('View: Focus First Editor Group');
      await grid.keys(`Control+Home ArrowDown ArrowDown ArrowDown Delete 1 Backspace ${clue}`);
      await becomes(() => grid.frame.locator('.label').nth(3).textContent(), `${clue}+`);
    };
    await grid.type('123');
    await retype(4);
    await grid.at(4, '2');
    await retype(9);
    await becomes(() => grid.rows(), '123/2../...');
    await code.command('MathDoku: Continue...');
    await becomes(async () => (await quickPickText()).match(/typo/g), ['typo']);
    await grid.keys('Escape');
    await grid.at(1);
    await grid.type('123/231/312');
    await retype(5);
    await grid.says('Solved');
    await closeAll();
    await (await playFile(name)).says('Solved');
    assert.match(await statisticsText(), /3×3 easy\s*1 solved/);
  });

  it('keeps its digits through a correction while closed, and stays in Continue when pasted over', async () => {
    const rows = '10+ 1,2,3,4\n10+ 5,6,7,8\n10+ 9,10,11,12\n11+ 13,14,15,16\n';
    const name = write(rows, 'four.mathdoku');
    await (await playFile(name)).type('12');
    await closeAll();
    write(rows.replace('11+', '10+'), name);
    const grid = await playFile(name);
    await becomes(() => grid.frame.locator('.label').last().textContent(), '10+');
    assert.equal(await grid.rows(), '12../..../..../....');
    write('16x 1,2,5,6\n36+ 3,4,7,8,9,10,11,12,13,14,15,16\n', name);
    await becomes(() => grid.rows(), '..../..../..../....');
    await code.command('MathDoku: Continue...');
    await code.pick('four');
    await becomes(shownRows, '12../..../..../....');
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
    const storedDigits = () => {
      const folder = saveOf(text).replace('.json', '');
      const moves = fs
        .readdirSync(folder)
        .flatMap((name) => JSON.parse(fs.readFileSync(path.join(folder, name))).events)
        .filter(({ kind }) => kind === 'move')
        .sort((a, b) => a.counter - b.counter);
      return moves.map(({ action }) => String(action.digits[0][1]));
    };
    await becomes(storedDigits, keys);
    assert.equal(await grid.rows(), startingWith('5'));
  });

  it("shows two windows each other's moves, and counts the wins of both", async () => {
    const other = await code.openWindow(scratchFolder());
    const inBoth = async (...names) => [
      await playFile(path.join(code.workspace, names[0])),
      await playFile(path.join(code.workspace, names.at(-1)), undefined, other),
    ];
    const grids = await inBoth(write(freshPuzzle()));
    for (const cell of [1, 2, 3, 4]) await grids[cell % 2].at(cell, String(cell));
    for (const grid of grids) await becomes(() => grid.rows(), startingWith('1234'));
    await other.command('View: Close All Editors');
    await closeAll();

    const small = await inBoth(write('1 1\n5+ 2,3,4\n'), write('1 1\n4x 2,3,4\n'));
    for (const grid of small) await grid.type('12/2.');
    await Promise.all(small.map((grid) => grid.keys('1').then(() => grid.says('Solved'))));
    await becomes(statisticsText, /2×2 easy\s*2 solved/);
    await other.page.close();
  });

  it('goes on from a version 1 save of 10,000 moves, and its journal in flight', async () => {
    const puzzle = freshPuzzle();
    const moves = Array.from({ length: 10_000 }, (_, index) => [[0, (index % 5) + 1, 0]]);
    fs.writeFileSync(saveOf(puzzle), version1(puzzle, moves));
    const board = { digits: digitsOf(startingWith('5')), marks: Array(25).fill(0) };
    const actions = [{ kind: 'enter', cell: 1, digit: 2, tidy: true }];
    const name = write(puzzle);
    await (
      await playFile(name)
    ).frame.evaluate(
      (item) => localStorage.setItem(...item),
      [`mathdoku.journal ${puzzle}`, JSON.stringify({ version: 1, board, actions })],
    );
    await closeAll();
    const grid = await playFile(name);
    await becomes(() => grid.rows(), startingWith('52'));
    await grid.keys('Control+z Control+z Control+z');
    await becomes(() => grid.rows(), startingWith('3'));
  });

  it('opens when its save is damaged, which is reported and left alone', async () => {
    const text = freshPuzzle();
    fs.writeFileSync(saveOf(text), '{"version":1,"puzz');
    const grid = await play(text);
    await code.notification('damaged');
    assert.equal(await grid.rows(), EMPTY);
    assert.equal(fs.readFileSync(saveOf(text), 'utf8'), '{"version":1,"puzz');
  });

  it('says so while the disk refuses, through a reload, and stores everything afterwards', async () => {
    const text = freshPuzzle();
    // A folder cannot be read as a file, nor a file written into as a folder.
    const [save, folder] = [saveOf(text), saveOf(text).replace('.json', '')];
    fs.mkdirSync(save);
    fs.writeFileSync(folder, '');
    const name = write(text);
    await (await playFile(name)).at(2, '2');
    await code.notification('keeps trying');
    await code.reload();
    const grid = await GridPage.in(code);
    await grid.says('keeps trying');
    for (const obstacle of [save, folder]) fs.rmSync(obstacle, { recursive: true });
    fs.writeFileSync(save, version1(text, [[[0, 1, 0]]]));
    await becomes(() => grid.rows(), startingWith('12'));
    await becomes(() => grid.frame.locator('.trouble').count(), 0);
    await becomes(
      () => code.page.locator('.notification-toast', { hasText: 'keeps trying' }).count(),
      0,
    );
    await becomes(
      () =>
        grid.frame.evaluate(
          () => Object.keys(localStorage).filter((name) => name.startsWith('mathdoku')).length,
        ),
      0,
    );
    await closeAll();
    assert.equal(await (await playFile(name)).rows(), startingWith('12'));
  });

  it('is exported and imported, and is removed only when the player asks', async () => {
    const name = write(freshPuzzle(), 'carried.mathdoku');
    const grid = await playFile(name);
    await grid.type('123');
    await code.command('MathDoku: Export My Games...');
    await code.choosePath('mine.json');
    await code.notification(/Exported \d+ games?/);
    await code.command('MathDoku: Continue...');
    await becomes(quickPickText, /^carried\s*5×5 · 3 of 25 cells · \d:\d\d · .*20\d\d/);
    await code.rows.first().hover();
    await code.rows.first().getByLabel('Remove').click();
    await answerDialog('Remove');
    await becomes(() => grid.rows(), EMPTY);
    await code.page.keyboard.press('Escape');
    for (const outcome of ['Imported 1 game.', 'You have all of mine.json already.']) {
      await code.command('MathDoku: Import My Games...');
      await code.choosePath('mine.json');
      await code.notification(outcome);
      await becomes(() => grid.rows(), startingWith('123'));
    }
  });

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

  it('stays when there are more than 300', async () => {
    const puzzles = Array.from({ length: 305 }, (_, index) => `${index + 10} 1\n5+ 2,3,4\n`);
    for (const puzzle of puzzles) fs.writeFileSync(saveOf(puzzle), version1(puzzle, [[[0, 1, 0]]]));
    await code.reload();
    const grid = await play();
    await grid.keys('1');
    await becomes(() => grid.frame.locator('.timer').innerText(), /0:(0[89]|[1-5])/);
    assert.ok(puzzles.every((puzzle) => fs.existsSync(saveOf(puzzle))));
  });
});
