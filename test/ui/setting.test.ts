import assert from 'node:assert/strict';
import fs from 'node:fs';
import { GridPage } from '../../scripts/vscode/gridPage';
import { IMPOSSIBLE, SMALL } from '../support/small';
import { itIsCopied } from './copying';
import {
  becomes,
  cellsSaying,
  code,
  describeInVsCode,
  editorText,
  lensText,
  play,
  quickPickText,
  tabs,
  write,
} from './window';

describeInVsCode('setting', () => {
  describe('a 6×6', () => {
    itIsCopied(fs.readFileSync('examples/2-coffee-break.mathdoku', 'utf8').replace(/#.*\n/, ''));
  });

  it('underlines a fault as it is typed, until it is mended', async () => {
    await code.openFile(write(SMALL));
    await becomes(lensText, /Play.*4×4 · one solution · easy/s);
    const squiggles = () => code.page.locator('.squiggly-error').count();
    await code.page.keyboard.press('End');
    await code.page.keyboard.type(',4');
    await becomes(async () => (await squiggles()) > 0, true);
    await becomes(lensText, /4×4 · 1 error/);
    await code.page.keyboard.press('Backspace');
    await code.page.keyboard.press('Backspace');
    await becomes(squiggles, 0);
  });

  it('shows a picture and the digit sets on hover', async () => {
    await code.openFile(write(SMALL));
    await becomes(lensText, /one solution/);
    await code.command('Show or Focus Hover');
    const hover = code.page.locator('.monaco-hover:visible');
    await becomes(() => hover.innerText(), /2 3 4/);
    await becomes(() => hover.locator('img').evaluate((picture) => picture.naturalWidth > 0), true);
  });

  it("lights the cursor's cage in the grid, and jumps from a cage to its line", async () => {
    const grid = await play(SMALL, 'MathDoku: Play to the Side');
    await grid.at(15, 't');
    await code.page.locator('.statusbar-item', { hasText: 'Ln 7, Col 1' }).waitFor();
    await grid.keys('ArrowUp');
    await becomes(
      () =>
        grid.frame.locator('.caged').evaluateAll((cells) => cells.map((cell) => cell.dataset.cell)),
      ['11', '15'],
    );
  });

  it('draws a faulty file, with its faults on the cells', async () => {
    const grid = await play(SMALL.replace('14,15', '14,11'));
    await grid.says('cannot be played yet');
    assert.ok((await cellsSaying(grid, 'error:')).includes(11));
    assert.deepEqual(await cellsSaying(grid, 'no cage'), [15]);
  });

  it('shows where solutions differ', async () => {
    const grid = await play('1 1\n2 2\n3 3\n6+ 4,5,6\n6+ 7,8,9\n');
    await grid.says('Several solutions');
    await becomes(() => cellsSaying(grid, 'differs between solutions'), [4, 5, 6, 7, 8, 9]);
  });

  it('shows a conflict, and repairs it', async () => {
    const grid = await play(IMPOSSIBLE);
    await becomes(() => cellsSaying(grid, 'part of the conflict'), [1, 2]);
    await grid.button('Repair…').click();
    await becomes(quickPickText, /^Change 1 to 2 on line [12]/);
    await grid.says('one solution, and is easy');
    const [first] = await cellsSaying(grid, 'changed by the repair');
    await code.input.press('ArrowDown');
    await becomes(() => cellsSaying(grid, 'changed by the repair'), [3 - first]);
    await code.input.press('Escape');
    await becomes(() => cellsSaying(grid, 'part of the conflict'), [1, 2]);
    await grid.button('Repair…').click();
    await code.question('exactly one solution');
    await code.input.press('Enter');
    await grid.says('Put 1 to 2');
    assert.deepEqual(await cellsSaying(grid, 'part of the conflict'), []);
  });

  it('relabels and removes cages as edits of the text, and loses nothing between Edit and Play', async () => {
    const text = `# mine\n${SMALL.replace('1,2,3', '1, 2, 3 # top')}`;
    const grid = await play(text, 'MathDoku: Play to the Side');
    await grid.keys('3');
    await grid.choose('More', 'Edit cages');
    await grid.frame.getByRole('heading', { name: 'Editing' }).waitFor();
    await grid.at(2, '2 4 x Enter');
    const relabelled = text.replace('9+', '24x');
    await becomes(editorText, relabelled);
    await grid.at(4, 'Delete');
    await becomes(editorText, relabelled.replace('2÷ 4,8\n', ''));
    await grid.says('2 cells to go');
    await grid.keys('Control+z');
    await becomes(editorText, relabelled);
    await grid.button('Undo').click();
    await becomes(editorText, text);
    await grid.button('Play').click();
    await becomes(() => grid.rows(), '3.../..../..../....');
  });

  it('flags a drawn cage that no digits fill, and refuses a sign on one cell', async () => {
    const grid = await play('# size 4\n3+ 1,2\n');
    await grid.button('Edit cages').click();
    await grid.says('14 cells to go');
    await grid.at(3, '1 2 x Enter');
    await grid.says('no sign');
    assert.deepEqual(await cellsSaying(grid, 'warning:'), []);
    await grid.keys('Escape');
    await grid.at(3, 'Shift+ArrowRight 9 x Enter');
    await grid.says('No digits from 1 to 4 make 9×');
    await becomes(() => cellsSaying(grid, 'warning:'), [3, 4]);
    await code.page.locator('.tab.dirty').first().waitFor();
  });

  it('says that a generated game needs no repair, and makes no draft', async () => {
    await code.command('MathDoku: Play');
    await GridPage.in(code);
    const before = await tabs();
    await code.command('MathDoku: Repair Puzzle...');
    await code.notification('needs no repair');
    assert.deepEqual(await tabs(), before);
  });

  it('keeps a draft that was closed unsaved', async () => {
    await code.command('MathDoku: New Puzzle...');
    await code.question('Size');
    await code.pick('3×3');
    await (await GridPage.in(code)).at(1, '2 Enter');
    await (await GridPage.in(code)).says('8 cells to go');
    await becomes(() => code.page.locator('.tab.dirty').count(), 0);
    const [name] = await tabs();
    await code.command('View: Close Editor');
    await code.command('MathDoku: Continue...');
    await code.pick(name.replace('.mathdoku', ''));
    await (await GridPage.in(code)).says('8 cells to go');
  });
});
