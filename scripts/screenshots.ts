// `npm run screenshots` makes the pictures of the README and the walkthrough, in a real VS Code.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawScene } from './pictures/scene';
import { GridPage } from './vscode/gridPage';
import { Workbench } from './vscode/workbench';

const SETTINGS = {
  'workbench.activityBar.location': 'hidden',
  'workbench.statusBar.visible': false,
  'breadcrumbs.enabled': false,
  'editor.minimap.enabled': false,
  'editor.wordWrap': 'on',
};
/** Long enough for a change of theme or size to be drawn. */
const SETTLE_MS = 1000;
/** Takes in the numbers of the rows and columns. */
const MARGIN = 11;
const PHOTO_SEED = 'readme 1';

async function inVsCode(
  theme: string,
  scale: number,
  shoot: (code: Workbench) => Promise<void>,
): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-pictures-'));
  // A hidden file there would open Get Started.
  fs.cpSync('examples', folder, {
    recursive: true,
    filter: (file) => !file.endsWith('get-started'),
  });
  const code = await Workbench.launch(folder, {
    vsix: 'mathdoku.vsix',
    settings: { ...SETTINGS, 'workbench.colorTheme': theme },
    viewport: { width: 1200, height: 660 },
    deviceScaleFactor: scale,
  });
  try {
    await code.command('View: Toggle Primary Side Bar Visibility');
    await shoot(code);
  } finally {
    await code.close();
    fs.rmSync(folder, { recursive: true });
  }
}

async function play(code: Workbench, example: string, command: string): Promise<GridPage> {
  await code.command('View: Close All Editors');
  await code.openFile(`${example}.mathdoku`);
  await code.command(`MathDoku: ${command}`);
  const grid = await GridPage.in(code);
  await grid.at(1);
  return grid;
}

/** Enters the next digits as Explain would, and stops at the reason for the one after. */
async function reasonAfter(grid: GridPage, digits: number): Promise<void> {
  for (let entered = 0; ; entered++) {
    await grid.button('Explain').click();
    await grid.button('Why?').click();
    if (entered === digits) return;
    while (await grid.button('Next').count()) await grid.button('Next').click();
    await grid.frame.getByRole('button', { name: /^Enter/ }).click();
  }
}

async function walkthrough(code: Workbench, shade: string): Promise<void> {
  const grid = await play(code, '1-first-steps', 'Play');
  const shoot = async (name: string, part: string): Promise<void> => {
    await sleep(SETTLE_MS);
    const parts = await Promise.all(
      (await grid.frame.locator(part).all()).map((one) => one.boundingBox()),
    );
    const boxes = parts.flatMap((box) => box ?? []);
    const [x, y] = [boxes[0].x - MARGIN, boxes[0].y - MARGIN];
    const width = Math.max(...boxes.map((box) => box.x + box.width)) + MARGIN - x;
    const clip = { x, y, width, height: boxes[0].height + 2 * MARGIN };
    await code.page.screenshot({ path: `media/walkthrough/${name}-${shade}.png`, clip });
  };
  await grid.at(10, '2 ArrowRight 1');
  await grid.at(1, 'Shift+ArrowRight 1 4');
  await shoot('marks', '.board');
  await grid.keys('Backspace Escape');
  await reasonAfter(grid, 0);
  await shoot('explain', '.board, .aside');
  await grid.keys('Escape');
  await grid.choose('More', 'Solve');
  await grid.says('The solver filled');
  const solution = await grid.rows();
  await shoot('rules', '.board');
  await grid.at(1, 'Backspace');
  await grid.keys(solution[0]);
  await grid.says('Solved');
  await sleep(3 * SETTLE_MS);
  await shoot('solved', '.board');
}

async function shootEditor(code: Workbench, name: string): Promise<void> {
  await sleep(SETTLE_MS);
  await code.page.locator('.part.editor').screenshot({ path: `docs/images/${name}.png` });
}

async function shootPicture(code: Workbench): Promise<void> {
  const { bytes } = drawScene('photo', PHOTO_SEED, ['DejaVu Sans']);
  fs.writeFileSync(path.join(code.workspace, 'newspaper.jpg'), bytes);
  await code.command('View: Close All Editors');
  await code.command('MathDoku: Load from File...');
  await code.choosePath('newspaper.jpg');
  await (await code.webview('.original img')).locator('.original img').waitFor();
  await shootEditor(code, 'picture');
}

async function shootLesson(code: Workbench): Promise<void> {
  await code.command('View: Close All Editors');
  await code.command('MathDoku: Learn...');
  const course = await code.webview('.course');
  await course.locator('summary', { hasText: 'Hard' }).click();
  await course.getByRole('button', { name: 'Line total' }).click();
  const page = new GridPage(await code.webview('.board'));
  await page.keys('Enter Enter Enter');
  await shootEditor(code, 'learn');
}

async function shootAll(): Promise<void> {
  await inVsCode('Dark Modern', 1, (code) => walkthrough(code, 'dark'));
  await inVsCode('Light Modern', 1, (code) => walkthrough(code, 'light'));
  await inVsCode('Dark Modern', 1.5, async (code) => {
    const grid = await play(code, '2-coffee-break', 'Play to the Side');
    for (let step = 0; step < 4; step++) await code.command('Increase Editor Width');
    await reasonAfter(grid, 9);
    while ((await grid.frame.locator('.mark.removed').count()) < 3) {
      await grid.keys('e');
      await sleep(SETTLE_MS / 2);
    }
    await shootEditor(code, 'play');
    await shootPicture(code);
    await shootLesson(code);
  });
  await inVsCode('Light Modern', 1.5, async (code) => {
    const grid = await play(code, '3-long-evening', 'Play');
    await reasonAfter(grid, 14);
    await grid.keys('Escape');
    await grid.choose('More', 'Fill marks');
    await grid.at(31);
    await shootEditor(code, 'marks');
    await play(code, '5-needs-repair', 'Play to the Side');
    await code.command('View: Focus First Editor Group');
    await code.page.locator('.squiggly-warning').first().waitFor();
    await code.page.keyboard.press('Control+End');
    await code.command('Go to Next Problem (Error, Warning, Info)');
    await code.page.keyboard.press('Escape');
    await code.page.keyboard.press('Control+.');
    await code.page.getByText('Change 12× to 120×').waitFor();
    await shootEditor(code, 'setter');
  });
}

shootAll().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
