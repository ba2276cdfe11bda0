import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { startBrowser } from '../../scripts/vscode/browser';
import { GridPage } from '../../scripts/vscode/gridPage';
import { mathdoku, scratchFolder } from '../support/cli';
import { SMALL, SMALL_SOLUTION } from '../support/small';
import { assertAccessible } from './contrast';
import { becomes } from './window';

const TINY = '1 1\n5+ 2,3,4\n';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Exports these texts as one page, and gives its address. */
function exported(texts, ...flags) {
  const folder = scratchFolder();
  texts.forEach((text, index) => fs.writeFileSync(path.join(folder, `${index}.mathdoku`), text));
  const { status, stdout, stderr } = mathdoku(['convert', folder, '--to', 'html', ...flags]);
  assert.equal(status, 0, stderr);
  fs.writeFileSync(path.join(folder, 'page.html'), stdout);
  return pathToFileURL(path.join(folder, 'page.html')).href;
}

describe('an exported page', function () {
  this.timeout(120_000).slow(Infinity);
  let first, context, faults;
  before(async () => (first = await startBrowser()));
  after(() => first.close());
  afterEach(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  async function begin(options = PHONE) {
    context = await first.browser().newContext(options);
    faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    context.on('request', (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
        faults.push(request.url());
    });
  }

  async function open(address) {
    const page = await context.newPage();
    await page.goto(address);
    return [new GridPage(page.mainFrame()), page];
  }

  async function tapIn(grid, digits) {
    for (const [cell, digit] of [...digits.replaceAll('/', '')].entries()) {
      await grid.cells.nth(cell).tap();
      await grid.button(digit).tap();
    }
  }

  it('is played by touch, with marks, undo, mistakes and help, and is kept through a reload', async () => {
    await begin();
    const [grid, page] = await open(exported([SMALL]));
    await tapIn(grid, '33');
    await grid.says('3 is repeated in row 1');
    await grid.button('Undo').tap();
    await grid.button('Notes').tap();
    await grid.button('4').tap();
    await grid.button('Hint').tap();
    await grid.says('Hint: row 1, column 2 is 4');
    await page.reload();
    await becomes(() => grid.rows(), '3.../..../..../....');
    assert.match((await grid.names())[1], /marks 4$/);
    await grid.button('Explain').tap();
    await grid.button('Why?').tap();
    await grid.button('Close').tap();
    await tapIn(grid, SMALL_SOLUTION);
    await grid.says(/Solved in.*With a little help/s);
  });

  it('is played by keyboard, and reads well, in light and dark', async () => {
    await begin({ viewport: { width: 820, height: 1100 } });
    const [grid, page] = await open(exported([SMALL, TINY]));
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      await becomes(() => page.locator('body.light').count(), Number(colorScheme === 'light'));
      await page.getByRole('link').first().waitFor();
      await assertAccessible(grid);
      await page.getByRole('link').first().press('Enter');
      await page.locator('.cursor:focus').waitFor();
      await grid.keys('3 ArrowRight 4 Control+z');
      await becomes(() => grid.rows(), '3.../..../..../....');
      await grid.keys('e');
      await grid.button('Why?').click();
      await assertAccessible(grid);
      await page.goBack();
    }
  });

  it('fits a 9×9 on a phone, with keys 44 px high', async () => {
    await begin();
    const nine = (...flags) =>
      mathdoku(['generate', '--size', '9', '--level', 'easy', '--seed', 'a', ...flags]).stdout;
    const address = exported([nine('--hidden-operators'), nine('--digits', '11-19')]);
    for (const number of [1, 2]) {
      const [grid, page] = await open(`${address}#${number}`);
      for (const [width, height] of [
        [360, 640],
        [360, 500],
        [640, 360],
        [1024, 768],
      ]) {
        await page.setViewportSize({ width, height });
        const isRight = async (box) => box.x >= 0 && box.x + box.width <= width;
        await becomes(async () => isRight(await page.getByRole('grid').boundingBox()), true);
        await becomes(async () => (await grid.button('Erase').boundingBox()).height, 44);
        await becomes(() => page.evaluate('document.documentElement.scrollWidth'), width);
      }
    }
  });

  it('lists what is solved in a set, and keeps apart from another page of the same puzzle', async () => {
    await begin();
    const [grid, page] = await open(exported([TINY, SMALL]));
    await page.getByRole('link').first().tap();
    await tapIn(grid, '12/21');
    await grid.button('Next puzzle').tap();
    await becomes(() => grid.rows(), '..../..../..../....');
    await tapIn(grid, '3');
    await grid.button('All puzzles').tap();
    await grid.says('1 of 2 solved');
    await page.reload();
    await becomes(() => page.getByRole('list').innerText(), /Solved in \d.*1 of 16/s);
    const [other] = await open(exported([TINY]));
    await becomes(() => other.rows(), '../..');
  });

  it('plays where storage is refused, and says that a reload loses progress', async () => {
    await begin();
    await context.addInitScript(
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Refused'); } })",
    );
    const [grid, page] = await open(`${exported([TINY, SMALL])}#1`);
    await grid.says('a reload loses your progress');
    await tapIn(grid, '12/21');
    await grid.button('Next puzzle').tap();
    await grid.button('All puzzles').tap();
    await grid.says('1 of 2 solved');
    await page.getByRole('link').first().tap();
    await becomes(() => grid.rows(), '12/21');
  });

  it('offers no help when it is left out, and shows a title as text', async () => {
    await begin({});
    const title = '</script><!-- <img src=x onerror=alert(1)> Żółć $&';
    const [grid, page] = await open(exported([`# ${title}\n${SMALL}`], '--no-hints'));
    await becomes(() => page.getByRole('heading').textContent(), `${title} Easy`);
    assert.equal(await page.title(), title);
    await grid.at(1, 'h e');
    const controls = await page.locator('button').allTextContents();
    assert.deepEqual(
      controls.filter((text) => /Hint|Explain|Solve|Walk|Rewind|Review|cage/.test(text)),
      [],
    );
    await grid.type(SMALL_SOLUTION);
    await grid.says('All your own work');
  });
});
