import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { outsideFolder } from '../support/puzzles';
import { itIsCopied } from '../ui/copying';
import {
  becomes,
  code,
  describeInVsCode,
  lensText,
  play,
  quickPickText,
  write,
} from '../ui/window';

const published = (file) => fs.readFileSync(path.join(outsideFolder(), 'public', file));
const SOLUTION = '563412/614523/452361/341256/236145/125634';

describeInVsCode('published puzzles in the editor', () => {
  describe('the official example', () => {
    const text = published('coursework/example.mathdoku').toString();
    itIsCopied(text);

    it('is hinted, solved and played to a win', async () => {
      const grid = await play(text);
      await grid.keys('h');
      await grid.says('row 1, column 1 is 5');
      await grid.choose('More', 'Solve');
      await becomes(() => grid.rows(), SOLUTION);
      await grid.keys('Control+z');
      await grid.says('Undone');
      await grid.at(1);
      await grid.type(SOLUTION);
      await grid.says('Solved in');
    });
  });

  it('offers 240× first where 24x was typed for it, in Windows-1252', async () => {
    await code.openFile(write(published('wild/6x6-cp1252-no-solution.mathdoku')));
    await becomes(lensText, /6×6 · no solution/);
    await code.command('MathDoku: Repair Puzzle...');
    await becomes(quickPickText, /^Change 24× to 240×/);
    await code.input.press('Enter');
    await becomes(lensText, /one solution/);
    assert.equal(await code.page.locator('.squiggly-error').count(), 0);
  });
});
