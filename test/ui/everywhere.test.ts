import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { GridPage } from '../../scripts/vscode/gridPage';
import { freshPuzzle, SOLUTION, startingWith } from './puzzle';
import { answer, becomes, code, describeInVsCode, play, write } from './window';

const PLACES = {
  'the web extension host': {
    settings: { 'remote.extensionKind': { 'mathdoku.mathdoku': ['web'] } },
  },
  'Restricted Mode': {
    restricted: true,
    settings: { 'security.workspace.trust.startupPrompt': 'never' },
  },
  'VS Code 1.99': { release: 'oldest' },
};

for (const [place, options] of Object.entries(PLACES)) {
  describeInVsCode(
    `in ${place}`,
    () => {
      it('a game is hinted, kept through a reload and won', async () => {
        const before = await play();
        await before.keys('1 ArrowRight h');
        await before.says('row 1, column 2 is 2');
        await code.reload();
        const grid = await GridPage.in(code);
        await becomes(() => grid.rows(), startingWith('1'));
        await grid.at(1);
        await grid.type(SOLUTION);
        await grid.says('Solved in');
      });

      it('a new puzzle is generated and printed', async () => {
        await code.command('MathDoku: Play');
        await (await GridPage.in(code, 4)).choose('More', 'Print…');
        for (const question of ['What would you like', 'Press Enter to save'])
          await answer(question);
        await code.choosePath('sheet.pdf');
        await code.notification('ready to print');
        assert.match(fs.readFileSync(path.join(code.workspace, 'sheet.pdf'), 'latin1'), /^%PDF/);
      });
    },
    options,
  );
}

describeInVsCode(
  'with the grid as the default editor',
  () => {
    it('a file opens as a grid', async () => {
      // A new window learns of custom editors only once it is idle, and opens text until then.
      await code.page.evaluate('new Promise((resolve) => requestIdleCallback(resolve))');
      await code.openFile(write(freshPuzzle()));
      assert.equal(await (await GridPage.in(code)).cells.count(), 25);
    });
  },
  { settings: { 'workbench.editorAssociations': { '*.mathdoku': 'mathdoku.grid' } } },
);
