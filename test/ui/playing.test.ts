import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { GridPage } from '../../scripts/vscode/gridPage';
import { EMPTY, freshPuzzle, SOLUTION, startingWith } from './puzzle';
import {
  answerDialog,
  becomes,
  cellsSaying,
  closeAll,
  code,
  describeInVsCode,
  editorText,
  play,
  playFile,
  quickPickText,
  write,
} from './window';

const marksAt = async (grid, cell) => /marks ([\d ]+)/.exec((await grid.names())[cell - 1])?.[1];
const secondsOn = async (grid) =>
  Number(/0:(\d\d)/.exec(await grid.frame.locator('.timer').innerText())[1]);

describeInVsCode('playing', () => {
  describe('pencil marks', () => {
    it('are a mode that shows on the button, the keypad, the cell and in words', async () => {
      const grid = await play();
      await grid.keys('n 1 3');
      await grid.says('Notes are on');
      assert.equal(await grid.button('Notes').getAttribute('aria-pressed'), 'true');
      assert.equal(await grid.frame.locator('.marking .cursor, .keypad.marking').count(), 2);
      assert.equal(await grid.rows(), EMPTY);
      await grid.button('Notes').click();
      await grid.keys('ArrowRight 2');
      assert.deepEqual([await marksAt(grid, 1), await grid.rows()], ['1 3', startingWith('.2')]);
    });

    it('take the numpad when Windows reports it as an arrow, and AZERTY with no Shift', async () => {
      const grid = await play();
      await grid.keys('Space');
      await grid.cells.first().dispatchEvent('keydown', { key: 'ArrowDown', code: 'Numpad2' });
      await grid.cells.first().dispatchEvent('keydown', { key: '(', code: 'Digit5' });
      assert.equal(await marksAt(grid, 1), '2 5');
    });

    it('keep a slot each', async () => {
      const grid = await play();
      await grid.keys('n 5');
      const slot = () => grid.frame.locator('.mark', { hasText: '5' }).boundingBox();
      const alone = await slot();
      await grid.keys('1 2 3 4');
      assert.deepEqual(await slot(), alone);
    });

    it('go in several cells at once, and come back with one undo of the digit that tidied them', async () => {
      const grid = await play();
      await grid.keys('Shift+ArrowRight Shift+ArrowDown 3');
      assert.deepEqual(await cellsSaying(grid, 'marks 3'), [1, 2, 7]);
      for (const enter of [() => grid.keys('3'), () => grid.button('3').click()]) {
        await grid.at(4);
        await enter();
        assert.deepEqual(await cellsSaying(grid, 'marks 3'), [7]);
        await grid.keys('Control+z');
        await becomes(() => cellsSaying(grid, 'marks 3'), [1, 2, 7]);
        assert.equal(await grid.rows(), EMPTY);
      }
    });

    it('are spared by a digit that clashes, and come back when a digit is typed over', async () => {
      const grid = await play();
      await grid.keys('3');
      await grid.choose('More', 'Fill marks');
      await grid.says('Marks filled');
      await grid.at(2, '3');
      assert.equal(await marksAt(grid, 7), '1 2 3 4 5');
      await grid.keys('4 2');
      assert.equal(await marksAt(grid, 7), '1 3 4 5');
    });

    it('are filled only where there are none', async () => {
      const grid = await play();
      await grid.keys('n 2 n ArrowRight 4');
      await grid.choose('More', 'Fill marks');
      await becomes(
        () => Promise.all([1, 2, 3].map((cell) => marksAt(grid, cell))),
        ['2', undefined, '1 2 3 5'],
      );
    });
  });

  it("shows the selected cell's lines, cage, equal digits and digit sets", async () => {
    const grid = await play();
    await grid.at(7, '5');
    await grid.at(5, '5 ArrowLeft ArrowRight');
    const count = (tint) => grid.frame.locator(`.cell.${tint}`).count();
    assert.deepEqual(await Promise.all(['peer', 'caged', 'twin'].map(count)), [9, 2, 2]);
    await grid.choose('More', "Show the cage's digit sets");
    await grid.at(3);
    assert.deepEqual(await grid.frame.getByRole('listitem').allTextContents(), [
      '2 5, ruled out',
      '3 4',
    ]);
    await grid.button("Make 3 4 the cage's marks").click();
    assert.deepEqual(await cellsSaying(grid, 'marks 3 4'), [3, 4]);
    await grid.button('3 4').click();
    assert.equal(await grid.button('3 4').getAttribute('aria-pressed'), 'true');
    await grid.choose('More', "Show the cage's digit sets");
  });

  it('fills marks from the cages, and turns lone ones into digits', async () => {
    const grid = await play();
    await grid.choose('More', 'Fill marks from the cages');
    await becomes(() => Promise.all([7, 12].map((cell) => marksAt(grid, cell))), ['2 5', '1']);
    await code.command('MathDoku: Turn Lone Marks into Digits');
    await becomes(() => grid.rows(), /^.{12}\.1\.\.\./);
  });

  it('takes 10 to 12 as one undo step, a 0 as a digit, and a pencilled sign', async () => {
    const grid = await play('digits 0,1,12\n1? 1,2\n12 3\n0x 4,5,7\n13? 6,8,9\n');
    assert.deepEqual((await grid.frame.locator('.keypad button').allInnerTexts()).slice(0, 3), [
      '0',
      '1',
      '12',
    ]);
    await grid.keys('0 - ArrowRight 1 ArrowRight 1 2');
    const digits = async () => (await grid.names()).slice(0, 3).map((name) => name.split(', ')[2]);
    await becomes(digits, ['0', '1', '12']);
    assert.deepEqual(await cellsSaying(grid, 'cage 1, sign hidden, pencilled minus'), [1, 2]);
    await grid.keys('Control+z');
    await becomes(digits, ['0', '1', 'empty']);
    await grid.keys('n 1 2 0');
    await becomes(() => marksAt(grid, 3), '0 12');
    await grid.keys('h');
    await grid.says('row 1, column 3 is 12');
  });

  it('selects the cells that a fast drag crosses, and takes cells out', async () => {
    const grid = await play();
    const selected = () =>
      grid.frame
        .locator('[aria-selected=true]')
        .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell) + 1));
    await grid.drag([1, 5, 4]);
    assert.deepEqual(await selected(), [1, 2, 3, 4]);
    await grid.cells.nth(1).click({ modifiers: ['Control'] });
    assert.deepEqual(await selected(), [1, 3, 4]);
  });

  it('comes back to a checkpoint, and to before the first wrong digit', async () => {
    const grid = await play();
    await grid.type('12');
    await grid.choose('More', 'Set checkpoint');
    await grid.says('Checkpoint set');
    await grid.at(3, '4');
    await grid.choose('More', 'Set checkpoint');
    await grid.choose('More', 'Back to checkpoint');
    await becomes(
      quickPickText,
      /3 digits\s*After 4 in row 1, column 3.*After 2 in row 1, column 2/s,
    );
    await code.pick('Checkpoint 1');
    await becomes(() => grid.rows(), startingWith('12'));
    await grid.at(3, '3 ArrowRight 5 ArrowDown 1');
    await grid.choose('More', 'Rewind to before an error');
    await becomes(() => grid.rows(), startingWith('123'));
  });

  describe('the timer', () => {
    it('stands still while paused, and while the grid is out of view', async () => {
      const grid = await play();
      await grid.keys('1 p');
      await grid.says('Paused');
      const paused = await secondsOn(grid);
      await sleep(2000);
      assert.equal(await secondsOn(grid), paused);
      assert.equal(await grid.frame.locator('.digit, .label:visible').count(), 0);
      await grid.keys('p');
      await becomes(async () => (await secondsOn(grid)) > paused, true);
      const began = Date.now();
      const before = await secondsOn(grid);
      await code.openFile(write('notes', 'notes.txt'));
      await sleep(6000);
      await code.command('View: Close Editor');
      const counted = (await secondsOn(await GridPage.in(code))) - before;
      assert.ok(counted < (Date.now() - began) / 1000 - 3, `it counted ${counted} seconds`);
    });

    for (const cover of ['View: Toggle Maximize Editor Group', 'View: Toggle Maximized Panel'])
      it(`stands still behind "${cover}", and a hint uncovers the grid`, async () => {
        const grid = await play(freshPuzzle(), 'MathDoku: Play to the Side');
        const [began, before] = [Date.now(), await secondsOn(grid)];
        await code.command('View: Focus First Editor Group');
        await code.command(cover);
        const covered = Date.now();
        await sleep(5000);
        await code.command('MathDoku: Hint');
        const waited = Date.now() - covered;
        const uncovered = await GridPage.in(code);
        await uncovered.says('Hint: row 1');
        const counted = 1000 * ((await secondsOn(uncovered)) - before);
        assert.ok(counted < Date.now() - began - waited + 2500, `it counted ${counted} ms`);
        if (cover.includes('Panel')) await code.command('View: Toggle Panel Visibility');
      });

    it('can be hidden, and stays stopped after a win', async () => {
      const name = write(freshPuzzle());
      const won = await playFile(name);
      await won.choose('More', 'Show timer');
      assert.equal(await won.frame.locator('.timer').count(), 0);
      await won.choose('More', 'Show timer');
      await won.type(SOLUTION);
      await won.says('Solved in');
      const time = await secondsOn(won);
      await closeAll();
      const resumed = await playFile(name);
      await sleep(2000);
      assert.equal(await secondsOn(resumed), time);
    });
  });

  it('counts helped games apart, and offers another like it', async () => {
    for (const [text, keys] of [
      ['1 1\n5+ 2,3,4\n', ''],
      ['1 1\n4x 2,3,4\n', 'h'],
    ]) {
      await closeAll();
      const grid = await play(text);
      if (keys) await grid.keys(keys).then(() => grid.says('Hint'));
      await grid.type('12/21');
      await grid.says(keys ? 'With a little help' : 'All your own work');
    }
    await (await GridPage.in(code)).button('Another like it').dblclick();
    await code.page.locator('.tab.active', { hasText: '2×2 easy' }).waitFor();
    await (await GridPage.in(code)).at(1);
    await code.command('MathDoku: Statistics');
    const page = await code.webview('.statistics');
    await becomes(
      () => page.locator('main').innerText(),
      /2×2 easy\s*2 solved · best 0:\d\d · median 0:\d\d · 1 with help/,
    );
    assert.equal(await code.page.locator('.tab', { hasText: '2×2 easy' }).count(), 1);
  });

  it('remembers help from before the first move, and begins a new attempt after a win', async () => {
    const before = await play('2 1\n2x 2,3,4\n');
    await before.choose('More', 'Walk through the solution');
    await before.frame.locator('.place').waitFor();
    await code.reload();
    const grid = await GridPage.in(code);
    await grid.at(1, 'Escape');
    await grid.type('21/12');
    await grid.says('With a little help');
    await grid.choose('More', 'Clear…');
    await answerDialog('Clear');
    await becomes(() => grid.frame.locator('.timer').textContent(), /Pause at 0:0/);
    await grid.at(1);
    await grid.type('21/12');
    await grid.says('A replay');
    await code.command('MathDoku: Restart Puzzle');
    await becomes(() => grid.rows(), '../..');
  });

  describe('Undo', () => {
    it('in Edit mode leaves the typing in another file alone', async () => {
      const grid = await play(freshPuzzle(), 'MathDoku: Play to the Side');
      await grid.choose('More', 'Edit cages');
      await grid.at(12, 'Delete');
      await grid.says('1 cell to go');
      await code.command('View: Focus First Editor Group');
      await code.openFile(write('', 'letter.txt'));
      await code.page.keyboard.type('Dear');
      await grid.button('Undo').click();
      await grid.says('One solution');
      assert.equal(await editorText(), 'Dear');
    });

    it('in the Explorer undoes a rename, and neither a move nor the text', async () => {
      write('', 'old.txt');
      await code.openFile(write(freshPuzzle()));
      await code.page.keyboard.type('# mine\n');
      await code.command('File: Save');
      await code.command('MathDoku: Play');
      const grid = await GridPage.in(code);
      await grid.at(1, '1');
      const item = (name) => code.page.locator('.explorer-item', { hasText: name });
      await item('old.txt').click({ button: 'right' });
      await code.page.getByRole('menuitem', { name: 'Rename' }).click({ delay: 200 });
      await code.page.locator('.explorer-item input').fill('new.txt');
      await grid.keys('Enter');
      await item('new.txt').waitFor();
      await grid.keys('Control+z');
      await item('old.txt').waitFor();
      await grid.keys('Control+z Control+z');
      await grid.at(2, '2');
      await becomes(() => grid.rows(), startingWith('12'));
      assert.equal(await code.page.locator('.tab.dirty').count(), 0);
    });
  });

  describe('Explain', () => {
    it('keeps the cursor in sight, and puts it on the wrong digit that it shows', async () => {
      const grid = await play();
      await grid.type('13');
      await grid.at(1, 'e');
      await grid.says('cannot be right');
      const ring = (cell) => getComputedStyle(cell, '::after').content;
      assert.notEqual(await grid.frame.locator('.cursor').evaluate(ring), 'none');
      await grid.button('Show me').click();
      await grid.keys('Backspace');
      assert.equal(await grid.rows(), startingWith('1'));
    });

    it('says where to look, then why, then makes the move as one undo step', async () => {
      const grid = await play();
      await grid.keys('e');
      await grid.says('Where to look');
      assert.ok((await grid.frame.locator('.cell.near, .cell.lit').count()) > 0);
      await grid.button('Why?').click();
      assert.equal(await grid.rows(), EMPTY);
      await grid.button('Enter 1').click();
      assert.equal(await grid.rows(), startingWith('...../...../.1'));
      await grid.keys('Control+z');
      await becomes(() => grid.rows(), EMPTY);
    });

    it('finishes a puzzle by itself', async () => {
      const grid = await play('3+ 1,2\n3 3\n1- 4,7\n3x 5,6\n2÷ 8,9\n');
      for (let left = 8; left >= 0; left--) {
        await becomes(async () => {
          await grid.keys('e');
          return (await grid.rows()).split('.').length - 1 <= left;
        }, true);
      }
      assert.equal(await grid.rows(), '123/231/312');
    });

    it('speaks of a wrong digit first, and offers to show it or to rewind', async () => {
      const grid = await play();
      await grid.type('13');
      await grid.keys('e');
      await grid.says('cannot be right');
      await grid.button('Show me').click();
      await grid.says('row 1, column 2');
      await grid.button('Rewind to before it').click();
      await becomes(() => grid.rows(), startingWith('1'));
    });

    it('speaks of wrong marks only until they are mended', async () => {
      const grid = await play();
      await grid.at(1, 'n 2 e');
      await grid.says('Wrong marks');
      await grid.keys('1 e');
      await grid.says('Where to look');
    });

    it('keeps its place through a tab switch, and erases a wrong digit by itself', async () => {
      const before = await play();
      await before.type('13');
      await before.keys('e');
      await before.button('Show me').click();
      await code.openFile(write('notes', 'notes.txt'));
      await code.command('View: Close Editor');
      const grid = await GridPage.in(code);
      await grid.says('row 1, column 2');
      await grid.button('Erase it').click();
      assert.equal(await grid.rows(), startingWith('1'));
      await code.command('MathDoku: Review My Game');
      await grid.says('You entered 2 digits');
      await grid.button('Next').click();
      await grid.says(/you entered 3 in row 1, column 2/);
    });

    it('walks through the solution, forward and back, and leaves the game alone', async () => {
      const grid = await play();
      await grid.keys('4');
      await grid.choose('More', 'Walk through the solution');
      const place = grid.frame.locator('.place');
      const slides = Number((await place.innerText()).split(' of ')[1]);
      await grid.keys(Array(slides).fill('ArrowRight').join(' '));
      assert.equal(await grid.rows(), SOLUTION);
      await grid.keys('ArrowLeft');
      assert.equal(await place.innerText(), `${slides - 1} of ${slides}`);
      await grid.keys('Control+z');
      await becomes(() => place.innerText(), `${slides - 2} of ${slides}`);
      await grid.keys('Escape');
      assert.equal(await grid.rows(), startingWith('4'));
    });
  });
});
