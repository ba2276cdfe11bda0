import assert from 'node:assert/strict';
import { GridPage } from '../../scripts/vscode/gridPage';
import { assertAccessible } from './contrast';
import { freshPuzzle, SOLUTION } from './puzzle';
import { becomes, code, describeInVsCode, play, write } from './window';

const THEMES = {
  'vscode-light': 'Light Modern',
  'vscode-dark': 'Dark Modern',
  'vscode-high-contrast': 'Dark High Contrast',
  'vscode-high-contrast-light': 'Light High Contrast',
};

describeInVsCode('for everyone', () => {
  it('a game is played by keyboard alone, and each cell speaks', async () => {
    await code.openFile(write(freshPuzzle()));
    await code.command('MathDoku: Play');
    const grid = await GridPage.in(code);
    const spoken = async () =>
      /^- '?gridcell "(.*?)"/.exec(await grid.frame.locator(':focus').ariaSnapshot())[1];
    assert.equal(
      await spoken(),
      'Row 1, column 1, empty, cage 6 times, 3 cells, joins right and down',
    );
    await grid.keys('2 ArrowRight n 1 3 n');
    assert.match(await spoken(), /^Row 1, column 2, empty, .*, marks 1 3$/);
    await grid.keys('2');
    assert.match(await spoken(), /^Row 1, column 2, 2, .*mistake: 2 is repeated in row 1$/);
    await grid.keys('Shift+Tab Enter');
    await grid.frame.locator('.menu :focus').waitFor();
    await grid.keys('Escape');
    await grid.frame.locator('.cursor:focus').waitFor();
    await grid.keys('?');
    assert.match(await grid.frame.getByRole('dialog').innerText(), /Rules.*Keys/s);
    await grid.keys('Escape Home');
    await grid.type(SOLUTION);
    await grid.says('Solved in');
  });

  for (const [kind, theme] of Object.entries(THEMES)) {
    it(`axe finds nothing, and text keeps 4.5:1, in ${theme}`, async () => {
      await code.chooseTheme(theme);
      const grid = await play();
      await becomes(() => grid.frame.locator('body').getAttribute('data-vscode-theme-kind'), kind);
      const states = [
        async () => {
          await grid.choose('More', 'Fill marks');
          await grid.says('Marks filled');
          await grid.choose('More', "Show the cage's digit sets");
          await grid.at(3, '5 ArrowRight 5');
        },
        () => grid.keys('e').then(() => grid.button('Show me').click()),
        () => grid.keys('Escape Backspace ArrowRight Backspace n'),
        () => grid.keys('n e').then(() => grid.button('Why?').click()),
        () =>
          grid.choose('More', "Show the cage's digit sets").then(() => grid.button('More').click()),
        () => grid.keys('Escape').then(() => grid.at(1, '?')),
        () => grid.keys('Escape p').then(() => grid.says('Paused')),
        async () => {
          await grid.button('Resume').click();
          await becomes(() => grid.frame.locator('.paused').count(), 0);
          await grid.at(1);
          await grid.type(SOLUTION);
          await grid.says('Solved');
          await grid.frame.locator('.celebrating').waitFor({ state: 'detached' });
        },
        () => grid.choose('More', 'Edit cages').then(() => grid.says('One solution')),
      ];
      for (const reach of states) {
        await reach();
        await assertAccessible(grid);
      }
      await code.command('MathDoku: Load from Text...');
      const frame = await code.webview('textarea');
      await frame.getByRole('textbox').fill('3+ 1,4\n3+ 2,3');
      await assertAccessible({ frame });
    });
  }
});
