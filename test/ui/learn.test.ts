import assert from 'node:assert/strict';
import { GridPage } from '../../scripts/vscode/gridPage';
import { assertAccessible } from './contrast';
import { becomes, closeAll, code, describeInVsCode, play, tabs, write } from './window';

const pageWith = async (selector) => new GridPage(await code.webview(selector));
const stars = (page) => page.frame.locator('header .stars').getAttribute('aria-label');

/** A cage of one cell that is still empty, counted from 1, and its digit. */
async function givenOf(page) {
  const clues = (await page.names()).map((name) => /empty, cage (\d), 1 cell/.exec(name)?.[1]);
  const index = clues.findIndex(Boolean);
  return { cell: index + 1, digit: Number(clues[index]) };
}

describeInVsCode('Learn', () => {
  it('goes from the rules to a drill, judges it, and keeps the place and the progress', async () => {
    await code.command('MathDoku: Learn...');
    let page = await pageWith('.course');
    await assertAccessible(page);
    await page.button('Start').click();
    await page.says('Fill this grid');
    await page.keys('Enter ArrowRight');
    await page.says('Each column');
    await assertAccessible(page);
    await page.keys('Enter Enter Enter Enter Enter Enter Enter');
    await page.says('A cage of one cell');
    await page.button('Drills').click();
    await page.says('Choose a cell');
    const { cell, digit } = await givenOf(page);
    await page.at(cell, String((digit % 3) + 1));
    await page.says('Not quite');
    await assertAccessible(page);
    await page.button(String(digit)).click();
    await page.says('Right!');
    await page.keys('Enter');
    await page.says('Choose a cell');
    assert.equal(await stars(page), '0 of 3 stars');

    const [next, names] = [await givenOf(page), await page.names()];
    await code.openFile(write('', 'other.txt'));
    await code.command('MathDoku: Learn...');
    page = await pageWith('.in-drill');
    assert.deepEqual(await page.names(), names);
    await page.at(next.cell, String(next.digit));
    await becomes(() => stars(page), '1 of 3 stars');
    await assertAccessible(page);

    await code.reload();
    page = await pageWith('.in-drill');
    await page.says('Right!');
    await becomes(() => stars(page), '1 of 3 stars');
    await closeAll();
    await code.command('MathDoku: Learn...');
    assert.match(
      await (await code.webview('.next')).locator('.next').innerText(),
      /Given.*Continue/s,
    );
  });

  it('opens at the drill that a review names, and goes on to a whole puzzle', async () => {
    const grid = await play();
    await becomes(() => grid.frame.locator('.timer').innerText(), /0:(0[6-9]|[1-5]\d)/);
    await grid.keys('1');
    await code.command('MathDoku: Review My Game');
    await grid.says('You entered');
    const named = /to find: ([^.]+)\./;
    while (!named.test(await grid.status.innerText())) await grid.button('Next').click();
    const [, technique] = named.exec(await grid.status.innerText());
    await grid.button('Practise').click();
    const page = await pageWith('.in-drill');
    assert.equal(await page.frame.locator('h1').innerText(), technique);
    await page.button('Hint').click();
    await page.keys('h');
    await page.says('The answer');
    await page.button('Puzzle').click();
    await becomes(async () => (await tabs()).at(-1), /\(uses [a-z-]+\)/);
  });

  it('has its techniques among the options of Generate', async () => {
    await code.command('MathDoku: Generate...');
    for (const label of ['4×4', 'Easy', 'Technique', 'Naked pair']) await code.pick(label);
    await code.question('type a seed');
    await code.input.fill('tea');
    await code.input.press('Enter');
    await becomes(async () => (await tabs()).at(-1), /^4×4 medium tea \(uses naked-pair\)/);
  });
});
