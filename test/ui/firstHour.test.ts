import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { GridPage } from '../../scripts/vscode/gridPage';
import { mathdoku } from '../support/cli';
import { answer, becomes, code, describeInVsCode, quickPickText, tabs } from './window';

/** A zone in which the date is not the one here, whatever the hour. */
const dateIn = (timeZone) => new Date().toLocaleDateString('sv', { timeZone });
const FAR_ZONE = ['Etc/GMT-14', 'Etc/GMT+12'].find((zone) => dateIn(zone) !== dateIn(undefined));

/** Types the solution of a generated puzzle, which the command line makes again. */
async function win(grid, size, level, seed) {
  const { stdout } = mathdoku(['generate', '--size', `${size}`, '--level', level, '--seed', seed]);
  await grid.at(1);
  await grid.type(JSON.parse(mathdoku(['solve', '--json', '-'], stdout).stdout).solution);
  await grid.says('Solved');
}

describeInVsCode(
  'the first hour',
  () => {
    it('Get Started opens in the examples, and stays in sight to its end', async () => {
      const marker = '.mathdoku-get-started';
      fs.copyFileSync(path.join('examples', marker), path.join(code.workspace, marker));
      await code.reload();
      const step = (id) => code.page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
      const ticks = () => code.page.locator('.getting-started-step .codicon.complete').count();
      async function press(id, name) {
        if ((await step(id).getAttribute('aria-expanded')) !== 'true')
          await step(id).locator('.step-title').click();
        await step(id).getByRole('button', { name, exact: true }).click();
      }
      await step('rules').click();
      await becomes(ticks, 1);
      await press('start', 'Play');
      const grid = await GridPage.in(code, 4);
      await becomes(ticks, 2);
      await press('explain', 'Explain Next Step');
      await grid.says('Where to look');
      await becomes(ticks, 3);
      const [, name, ...others] = await tabs();
      assert.deepEqual(others, []);
      await win(grid, 4, 'easy', name.match(/easy (\w+)/)[1]);
      await becomes(ticks, 4);
      await press('solve', "Today's Puzzle");
      await becomes(
        async () => (await tabs()).slice(1),
        [name, `Puzzle of ${dateIn(FAR_ZONE)}.mathdoku`],
      );
      assert.ok(await step('solve').isVisible());
    });

    it('Statistics plays a missed day, follows its win and survives a reload', async () => {
      await code.command('MathDoku: Statistics');
      let page = await code.webview('.statistics');
      assert.equal(await page.locator('[aria-current]').getAttribute('data-day'), dateIn(FAR_ZONE));
      await page.getByRole('button', { name: 'Previous month' }).click();
      const monday = page.getByRole('button', { name: /^Monday.*5×5 easy, not solved/ }).first();
      const day = await monday.getAttribute('data-day');
      await monday.click();
      await GridPage.in(code, 5);
      await code.command('View: Move Editor into Next Group');
      await code.webview('.statistics');
      await win(await GridPage.in(code, 5), 5, 'easy', day);
      for (const reloads of [false, true]) {
        if (reloads) await code.reload();
        page = await code.webview(`.solved[data-day="${day}"]`);
        assert.match(await page.locator('main').innerText(), /5×5 easy\s*1 solved · best \d:\d\d/);
      }
      await page.evaluate(axe.source);
      assert.deepEqual((await page.evaluate('axe.run()')).violations, []);
    });

    it('Generate shows the options in force from its first screen, and resets them', async () => {
      await code.command('MathDoku: Generate...');
      for (const question of ['Size', 'Level']) await answer(question);
      for (const row of ['Givens', '8']) await code.pick(row);
      await code.question('seed');
      await code.input.fill('29/12');
      await code.input.press('Enter');
      await becomes(tabs, ['4×4 easy 29-12 (8 givens).mathdoku']);
      await (await GridPage.in(code, 4)).at(1);
      await code.command('MathDoku: Generate...');
      await becomes(quickPickText, /^\s*Reset options\s*8 givens.*5×5\s*only easy/s);
      await code.pick('5×5');
      await becomes(quickPickText, /Medium\s*not with 8 givens/);
      await code.pick('Reset options');
      await becomes(quickPickText, /^Easy.*Medium\s*pairs/s);
    });

    it('Generate offers hidden signs, and digits by name', async () => {
      await code.command('MathDoku: Generate...');
      await code.pick('6×6');
      await code.pick('Medium');
      await code.question('seed');
      for (const row of ['Signs', 'Hidden', 'Digits']) await code.pick(row);
      await becomes(quickPickText, /Primes\s*2, 3, 5, 7, 11 and 13/);
      await becomes(quickPickText, /Times tables\s*6 to 9 · makes it 4×4/);
    });

    it('with no folder open, a save dialog suggests a name', async () => {
      const empty = await code.openWindow('');
      await empty.command("MathDoku: Today's Puzzle");
      await (await GridPage.in(empty)).at(1);
      await empty.command('MathDoku: Export as SVG...');
      await becomes(
        () => empty.input.inputValue(),
        new RegExp(`/Puzzle of ${dateIn(FAR_ZONE)}.svg$`),
      );
      await empty.page.close();
    });
  },
  { timezoneId: FAR_ZONE },
);
