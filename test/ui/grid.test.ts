import assert from 'node:assert/strict';
import fs from 'node:fs';
import { GridPage } from '../../scripts/vscode/gridPage';
import { allSolutions } from '../support/bruteForce';
import { digitsOf, puzzleOf } from '../support/puzzles';
import { AMBIGUOUS, IMPOSSIBLE, SMALL } from '../support/small';
import { crowding, LONG_LABELS } from './crowding';
import { EMPTY, freshPuzzle, SOLUTION, startingWith } from './puzzle';
import {
  answerDialog,
  becomes,
  cellsSaying,
  closeAll,
  code,
  describeInVsCode,
  play,
  playFile,
  read,
  tabs,
  write,
} from './window';

describeInVsCode('the grid', () => {
  it('fits any pane with legible clues and marks, and stays put when a panel opens', async () => {
    const grid = await play(LONG_LABELS.replace('2 73', '3 73'));
    await grid.choose('More', 'Fill marks');
    await grid.choose('More', 'Small font');
    await grid.at(1, 'End ' + 'ArrowDown '.repeat(8).trim());
    const measure = () =>
      grid.frame.evaluate(`(() => {
        const box = (part) => document.querySelector(part).getBoundingClientRect();
        const smallest = (part) => Math.min(...[...document.querySelectorAll(part)].map((one) => parseFloat(getComputedStyle(one).fontSize)));
        const outside = [...document.querySelectorAll('.stage, .cursor, .pad button, header > button, header .tools button, .full-clue')]
          .filter((part) => {
            const { left, right, top, bottom } = part.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
          });
        return {
          pane: [innerWidth, innerHeight],
          board: box('.board').toJSON(),
          faults: [
            ...outside.map((part) => part.className),
            ...(smallest('.label') < 10 || smallest('.mark') < 8 ? ['too small'] : []),
            ...(document.body.innerText.includes('362880×') || box('.label').width > 0 && document.querySelectorAll('.label')[8].textContent === '362880×' ? [] : ['no clue']),
          ],
        };
      })()`);
    const [across, down] = (await measure()).pane;
    const resize = async (width, height) => {
      await code.page.setViewportSize({
        width: 1280 + width - across,
        height: 800 + height - down,
      });
      await becomes(async () => (await measure()).pane, [width, height]);
    };
    for (const pane of [
      [300, 400],
      [360, 640],
      [509, 300],
      [900, 380],
      [700, 700],
      [2560, 1440],
      [509, 536],
    ]) {
      await resize(...pane);
      await becomes(async () => (await measure()).faults, []);
      assert.deepEqual(await crowding(grid), [], pane.join('×'));
    }
    const { board } = await measure();
    assert.ok(board.width >= 420 && board.width === board.height);
    await grid.choose('More', "Show the cage's digit sets");
    await grid.keys('?');
    assert.deepEqual((await measure()).board, board);
    await grid.keys('Escape');
    await grid.choose('More', "Show the cage's digit sets");
    await grid.choose('More', 'Medium font');
    await closeAll();
    const explained = await play();
    const before = await explained.frame.locator('.board').boundingBox();
    await explained.keys('e');
    await explained.says('Where to look');
    assert.deepEqual(await explained.frame.locator('.board').boundingBox(), before);
    await code.page.setViewportSize({ width: 1280, height: 800 });
  });

  it("puts each cage's label in its first cell, inside a thick wall", async () => {
    const grid = await play(SMALL);
    assert.equal((await grid.cells.allTextContents()).join(), '9+,,,2÷,8×,4+,4×,,,,,1−,,1−,,');
    const widthOf = (part) =>
      grid.frame.locator(part).evaluate((path) => parseFloat(getComputedStyle(path).strokeWidth));
    assert.ok((await widthOf('.wall')) >= 2 * (await widthOf('.lines')));
  });

  it('takes digits from the top row, the numpad, AZERTY and the buttons', async () => {
    const grid = await play();
    await grid.keys('1 ArrowRight Numpad2 ArrowRight');
    await grid.cells.nth(2).dispatchEvent('keydown', { key: '"', code: 'Digit3' });
    await grid.at(4);
    await grid.cells.nth(3).dispatchEvent('keydown', { key: '4', code: 'Digit4', shiftKey: true });
    await grid.at(5);
    await grid.button('5').click();
    await grid.keys('ArrowDown 6');
    assert.equal(await grid.rows(), startingWith('12345'));
    assert.equal(await grid.button('6').count(), 0);
    await grid.at(1, 'Backspace ArrowRight Delete ArrowRight');
    await grid.button('Erase').click();
    assert.equal(await grid.rows(), startingWith('...45'));
  });

  it('marks a repeat along its line and a missed cage with its working, unless told not to', async () => {
    const grid = await play();
    await grid.at(3, '5 ArrowRight 5');
    await grid.says('5 + 5 is 10, not 7');
    assert.deepEqual(await cellsSaying(grid, '5 is repeated in row 1'), [1, 2, 3, 4, 5]);
    await grid.keys('Backspace');
    await grid.at(1, '4 ArrowRight 3');
    assert.deepEqual(await cellsSaying(grid, 'mistake'), []);
    await grid.at(6, '4');
    await grid.says('4 × 3 × 4 is 48, not 6');
    assert.equal(await grid.frame.locator('.flagged').count(), 6);
    await grid.choose('More', 'Show mistakes');
    assert.equal(await grid.frame.locator('.flagged, .clash, .missed, .mistake').count(), 0);
    assert.deepEqual(await cellsSaying(grid, 'mistake'), []);
    await grid.choose('More', 'Show mistakes');
    await grid.says('is 48');
  });

  it('celebrates a win, by typing or by redo', async () => {
    const grid = await play();
    await grid.type(SOLUTION);
    await grid.frame.locator('canvas.confetti').waitFor();
    await grid.says(/Solved in \d:\d\d/);
    await grid.keys('Control+z');
    await grid.says('Undone: row 5, column 5');
    await grid.keys('Control+y');
    await grid.says('Solved in');
  });

  it('takes any valid filling as a win, and keeps still under reduced motion', async () => {
    await code.page.emulateMedia({ reducedMotion: 'reduce' });
    const grid = await play('4x 1,2,3,4\n');
    for (const filling of ['12/21', '21/12']) {
      await grid.at(1, '2');
      await grid.type(filling);
      await grid.says('Solved in');
      assert.equal(await grid.frame.locator('.confetti, .celebrating').count(), 0);
    }
    await code.page.emulateMedia({ reducedMotion: 'no-preference' });
  });

  it('undoes and redoes one move a press, and never touches the text', async () => {
    const text = freshPuzzle();
    const name = write(text);
    await code.openFile(name);
    await code.page.keyboard.type('# mine\n');
    await code.command('File: Save');
    const grid = await playFile(name);
    const disabled = () =>
      Promise.all(['Undo', 'Redo'].map((button) => grid.button(button).isDisabled()));
    assert.deepEqual(await disabled(), [true, true]);
    await grid.type('123');
    const steps = [
      [() => grid.keys('Control+z'), '12'],
      [() => grid.button('Undo').click(), '1'],
      [() => code.command('MathDoku: Undo Move'), ''],
      [() => grid.keys('Control+z Control+y'), '1'],
      [() => grid.button('Redo').click(), '12'],
      [() => grid.keys('Control+z Control+Shift+z Control+Shift+z'), '123'],
    ];
    for (const [act, rows] of steps) {
      await act();
      await becomes(() => grid.rows(), startingWith(rows));
    }
    assert.deepEqual(await disabled(), [false, true]);
    assert.equal(await code.page.locator('.tab.dirty').count(), 0);
    assert.equal(read(name), `# mine\n${text}`);
  });

  it('asks before clearing, which can be undone', async () => {
    const grid = await play();
    await grid.type('12');
    await grid.choose('More', 'Clear…');
    await answerDialog('Cancel');
    assert.equal(await grid.rows(), startingWith('12'));
    await grid.choose('More', 'Clear…');
    await answerDialog('Clear');
    await becomes(() => grid.rows(), EMPTY);
    await becomes(() => grid.keys('4').then(() => grid.rows()), startingWith('.4'));
    await grid.keys('Control+z');
    await grid.button('Undo').click();
    await becomes(() => grid.rows(), startingWith('12'));
  });

  it('loads a .txt file, and keeps the game when a file is faulty', async () => {
    const grid = await play();
    await grid.keys('1');
    write('3+ 1,2\n3+ 2,3,4\n', 'faulty.txt');
    write(SMALL, 'sound.txt');
    await grid.choose('New puzzle', 'Load from file…');
    await code.choosePath('faulty.txt');
    assert.match(await code.notification('faulty.txt'), /line 2: Cell 2 /);
    assert.equal(await grid.rows(), startingWith('1'));
    await grid.choose('New puzzle', 'Load from file…');
    await code.choosePath('sound.txt');
    await becomes(async () => (await GridPage.in(code)).cells.count(), 16);
  });

  it('loads typed text with no puzzle open, and makes a file only when asked', async () => {
    const files = fs.readdirSync(code.workspace);
    await code.command('MathDoku: Load from Text...');
    const form = await code.webview('textarea');
    await form.getByRole('textbox').fill('3+ 1,4\n<b>3+ 2,3');
    await becomes(() => form.getByRole('status').innerText(), /Line 1 .*\nLine 2 .*<b>/);
    assert.ok(await form.getByRole('button', { name: 'Play' }).isDisabled());
    await form.getByRole('textbox').fill('2 1\n2x 2,3,4');
    await form.getByRole('button', { name: 'Play' }).click();
    const grid = await GridPage.in(code);
    await grid.at(1, '2');
    assert.deepEqual(fs.readdirSync(code.workspace), files);
    await grid.choose('More', 'Save puzzle as…');
    await code.choosePath('kept.mathdoku');
    await becomes(tabs, ['kept.mathdoku']);
    assert.equal(read('kept.mathdoku'), '2 1\n2x 2,3,4\n');
    assert.equal(await (await GridPage.in(code)).rows(), '2./..');
  });

  it('has three fonts, in which nothing overlaps on a 9×9 with long labels', async () => {
    const grid = await play(LONG_LABELS);
    await grid.choose('More', 'Fill marks');
    await grid.says('Marks filled');
    await grid.at(1, '8 ArrowDown 8');
    const heights = [];
    for (const font of ['Small', 'Large', 'Medium']) {
      await grid.choose('More', `${font} font`);
      assert.deepEqual(await crowding(grid), []);
      heights.push(
        await grid.frame
          .locator('.digit')
          .first()
          .evaluate((digit) => parseFloat(getComputedStyle(digit).fontSize)),
      );
    }
    assert.ok(heights[0] < heights[2] && heights[2] < heights[1]);
  });

  it('solves as one move, with no celebration', async () => {
    const grid = await play();
    await grid.keys('4');
    await grid.choose('More', 'Solve');
    await grid.says('The solver filled the grid');
    assert.equal(await grid.rows(), SOLUTION);
    assert.equal(await grid.frame.locator('.confetti, .won').count(), 0);
    await grid.keys('Control+z');
    await becomes(() => grid.rows(), startingWith('4'));
  });

  it('says when there is no solution or more than one, with only the text open', async () => {
    for (const [text, answer] of [
      [IMPOSSIBLE, 'This puzzle has no solution'],
      [AMBIGUOUS, 'more than one solution'],
    ]) {
      await closeAll();
      await code.openFile(write(text));
      await code.command('MathDoku: Solve');
      await (await GridPage.in(code)).says(answer);
    }
  });

  it('hints briefly at the selected cell if it is empty or wrong, and leaves the board as it was', async () => {
    const grid = await play();
    await grid.at(7, 'h');
    await grid.says('Hint: row 2, column 2 is 5');
    assert.equal(await grid.frame.locator('.digit.proposed').innerText(), '5');
    await grid.frame.locator('.digit.proposed').waitFor({ state: 'detached' });
    await grid.at(1, '2 h');
    await grid.says('Hint: row 1, column 1 is 1');
    await grid.keys('1 h');
    await grid.says(/Hint: (?!row 1, column 1)/);
    const [, row, column, digit] = /row (\d), column (\d) is (\d)/.exec(
      await grid.status.innerText(),
    );
    assert.equal(SOLUTION.split('/')[row - 1][column - 1], digit);
    assert.equal(await grid.rows(), startingWith('1'));
    assert.match(
      await grid.frame.locator('.cursor .face').getAttribute('aria-label'),
      new RegExp(`^Row ${row}, column ${column}`),
    );
  });

  it("hints from the solution that fits the player's entries", async () => {
    const grid = await play('3+ 1,2\n3+ 3,4\n');
    for (const digit of [1, 2]) {
      await grid.at(1, `${digit} ArrowDown ArrowRight h`);
      await grid.says(`row 2, column 2 is ${digit}`);
    }
  });

  it('generates puzzles with one solution, which repeat for a seed, and remembers the choices', async () => {
    const generate = async (seed, ...choices) => {
      await closeAll();
      await code.command('MathDoku: Generate...');
      for (const question of ['Size', 'Level']) {
        await code.question(question);
        await (choices.length ? code.pick(choices.shift()) : code.input.press('Enter'));
      }
      await code.question('seed');
      await code.input.fill(seed);
      await code.input.press('Enter');
      const grid = await GridPage.in(code, 5);
      await becomes(() => grid.frame.getByRole('heading').first().textContent(), '5×5 Medium');
      return grid;
    };
    const files = fs.readdirSync(code.workspace);
    const first = await (await generate('tea', '5×5', 'Medium')).names();
    const unseeded = await (await generate('')).names();
    assert.notDeepEqual(unseeded, first);
    assert.notDeepEqual(await (await generate('')).names(), unseeded);
    const grid = await generate('tea');
    assert.deepEqual(await grid.names(), first);
    assert.deepEqual(fs.readdirSync(code.workspace), files);
    await grid.choose('More', 'Solve');
    await grid.says('The solver filled');
    const solved = await grid.rows();
    await grid.choose('More', 'Save puzzle as…');
    await code.choosePath('tea.mathdoku');
    await becomes(tabs, ['tea.mathdoku']);
    assert.deepEqual(allSolutions(puzzleOf(read('tea.mathdoku'))), [digitsOf(solved)]);
  });
});
