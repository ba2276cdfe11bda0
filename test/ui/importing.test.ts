import fs from 'node:fs';
import { GridPage } from '../../scripts/vscode/gridPage';
import { withDoubts } from '../../src/core/language/pictureDoubts';
import { SMALL } from '../support/small';
import { KEEN_ID } from '../unit/formats/samples';
import {
  answerDialog,
  becomes,
  cellsSaying,
  code,
  describeInVsCode,
  storage,
  tabs,
  write,
} from './window';

const PICTURE = fs.readFileSync('test/fixtures/pictures/small.png');

async function paste(page, bytes) {
  await page.evaluate(
    (numbers) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(numbers)], 'image.png'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...bytes],
  );
}

describeInVsCode('importing', () => {
  it('goes from a pasted picture to an explained step, after a damaged one', async () => {
    await code.command('MathDoku: Load from Picture...');
    const page = await code.webview('.drop');
    await paste(page, PICTURE.subarray(0, 200));
    await becomes(() => page.getByRole('status').innerText(), /image\.png: .*damaged/);
    await paste(page, PICTURE);
    const grid = await GridPage.in(code, 4);
    await becomes(
      () => grid.frame.locator('.original img').evaluate((image) => image.naturalWidth > 0),
      true,
    );
    await grid.says('Read from your picture');
    await becomes(tabs, ['image.mathdoku']);
    await grid.button('Explain a step').click();
    await grid.frame.locator('.status.lesson').waitFor();
  });

  it('takes a picture that VS Code opens over the page, as it does a dropped one', async () => {
    await code.command('MathDoku: Load from Picture...');
    await code.webview('.drop');
    write(PICTURE, 'sunday.png');
    await code.page.locator('.explorer-folders-view').hover();
    await code.page.getByRole('button', { name: 'Refresh Explorer' }).click();
    const target = await code.page.locator('.editor-group-container').boundingBox();
    await code.page.locator('.explorer-item', { hasText: 'sunday.png' }).hover();
    await code.page.mouse.down();
    await code.page.mouse.move(target.x + target.width / 2, target.y + target.height / 2, {
      steps: 8,
    });
    await code.page.mouse.up();
    await (await GridPage.in(code, 4)).says('Read from your picture');
    await becomes(async () => (await tabs()).length, 1);
  });

  it('keeps each doubt until it is corrected or confirmed', async () => {
    const doubts = [
      { cells: [4, 8, 12], message: 'The clue 6× may be 8×.' },
      { cells: [13, 14], message: 'The clue 1− is faint.' },
    ];
    for (const folder of ['drafts', 'pictures']) fs.mkdirSync(storage(folder), { recursive: true });
    fs.writeFileSync(
      storage('drafts/photo.mathdoku'),
      withDoubts(SMALL.replace('8x', '6x'), doubts),
    );
    fs.writeFileSync(storage('pictures/photo.mathdoku.png'), PICTURE);
    await code.command('MathDoku: Continue...');
    await code.pick('photo');
    let grid = await GridPage.in(code, 4);
    await grid.says(/2 things to check.*may be 8×/s);
    await grid.keys('8 x Enter');
    await grid.says(/1 thing to check.*faint/s);
    await code.command('MathDoku: Print Worksheet...');
    await code.pick('This puzzle');
    await code.page.getByText('photo.mathdoku: 1 thing to check').waitFor();
    await answerDialog('Cancel');
    await grid.button('Play').click();
    await grid.says('may differ from your picture');
    await grid.button('Check').click();
    await grid.says('faint');
    await code.reload();
    grid = await GridPage.in(code, 4);
    await becomes(() => cellsSaying(grid, 'to check'), [14, 15]);
    await grid.button('It is right').click();
    await grid.says('Read from your picture');
  });

  it('asks which puzzle of a list to play', async () => {
    await code.openFile(write(`${KEEN_ID}\n3:_baa_3a,a5m6s1d3\n`, 'list.mathdoku'));
    await code.command('View: Reopen Editor With...');
    await code.pick('MathDoku Grid');
    const page = await code.webview('.boardless');
    await page.getByRole('button', { name: 'Choose a puzzle…' }).click();
    await code.pick('Puzzle 2');
    await becomes(async () => (await GridPage.in(code, 3)).cells.count(), 9);
    await becomes(tabs, ['list.mathdoku', 'list 2.mathdoku']);
  });
});
