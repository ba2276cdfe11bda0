import assert from 'node:assert/strict';
import fs from 'node:fs';
import { GridPage } from '../../scripts/vscode/gridPage';
import { becomes, cellsSaying, code, describeInVsCode, lensText, play, write } from './window';

const EDIT = 'MathDoku: Edit Cages';
const COFFEE = fs.readFileSync('examples/2-coffee-break.mathdoku', 'utf8');
const press = (grid, name) => grid.frame.getByRole('button', { name }).click();
const labels = async (grid) => (await grid.frame.locator('.label').allInnerTexts()).join(' ');

describeInVsCode('suggesting clues', () => {
  it('fills typed shapes, suggests again, shows the solution, and undoes each in a step', async () => {
    await code.openFile(write(COFFEE.replace(/^\d+[-+x÷]? /gm, '? ')));
    await becomes(lensText, /6×6 · \d+ open clues.*Suggest clues/s);
    await code.command('MathDoku: Suggest Clues...');
    await code.pick('Hard');
    const grid = await GridPage.in(code);
    await grid.says('One solution · hard');
    const first = await labels(grid);
    await press(grid, 'Show solution');
    await grid.says('Hardest step: ');
    assert.deepEqual(await cellsSaying(grid, 'empty'), []);
    assert.notDeepEqual(await cellsSaying(grid, 'hardest step'), []);

    await press(grid, 'Suggest again');
    await becomes(async () => (await labels(grid)) !== first, true);
    await grid.says('Hardest step: ');
    await press(grid, 'Undo');
    await becomes(() => labels(grid), first);
    await press(grid, 'Undo');
    await grid.says('open clues');
    assert.match(await labels(grid), /^[? ]+$/);
    assert.equal((await cellsSaying(grid, 'empty')).length, 36);
  });

  it('draws open cages with a symmetry, and shows why shapes cannot work', async () => {
    const grid = await play('# size 4\n', EDIT);
    await press(grid, 'Symmetry');
    await press(grid, 'Half turn');
    await grid.at(1, 'Shift+ArrowRight Enter');
    await becomes(() => cellsSaying(grid, 'open clue'), [1, 2, 15, 16]);
    for (const cell of [3, 5, 7]) await grid.at(cell, 'Shift+ArrowRight ? Enter');
    await grid.says('8 open clues');
    await press(grid, 'Suggest clues…');
    await code.pick('Easy');
    await grid.says('columns 1 and 2 can always swap');
    assert.deepEqual(await cellsSaying(grid, 'in the way'), [1, 2, 5, 6, 9, 10, 13, 14]);
  });
});
