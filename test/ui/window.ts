import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GridPage } from '../../scripts/vscode/gridPage';
import { Workbench } from '../../scripts/vscode/workbench';
import { scratchFolder } from '../support/cli';
import { freshPuzzle } from './puzzle';

/** The window of the suite that is running. */
export let code: Workbench;
let files = 0;

/** Describes tests that share one new VS Code, with the .vsix installed and its editors closed between them. */
export function describeInVsCode(title, tests, options = {}) {
  describe(title, function () {
    this.timeout(180_000).slow(Infinity);
    before(async function () {
      this.timeout(20 * 60_000);
      const settings = { 'window.dialogStyle': 'custom', ...options.settings };
      code = await Workbench.launch(scratchFolder(), {
        vsix: 'mathdoku.vsix',
        ...options,
        settings,
      });
    });
    afterEach(async function () {
      const path = `out/failures/${this.currentTest.title.replace(/\W+/g, '-')}.png`;
      if (this.currentTest.state === 'failed') await code.page.screenshot({ path });
      await code.page.keyboard.press('Escape');
      if (await code.page.locator('.notification-toast').count())
        await code.command('Notifications: Clear All Notifications');
      await closeAll().catch(async (error) => {
        await code.page.screenshot({ path });
        throw error;
      });
    });
    after(async () => {
      await code?.close();
      code = undefined;
    });
    tests();
  });
}

/** Saves first, and waits for that, since VS Code asks about a file that is still being saved. */
export async function closeAll() {
  const dirty = code.page.locator('.tab.dirty');
  if (await dirty.count()) await code.command('File: Save All Files');
  await becomes(() => dirty.count(), 0);
  await code.command('View: Close All Editors');
  await becomes(() => code.page.locator('.tabs-container .tab').count(), 0);
}

export function write(content, name = `puzzle-${++files}.mathdoku`) {
  fs.writeFileSync(path.join(code.workspace, name), content);
  return name;
}

export function read(name) {
  return fs.readFileSync(path.join(code.workspace, name), 'utf8');
}

/** Opens a file as a grid, with the cursor on its first cell. */
export async function playFile(name, command = 'MathDoku: Play', window = code) {
  await window.openFile(name);
  await window.command(command);
  const grid = await GridPage.in(window);
  await grid.at(1);
  return grid;
}

export function play(text = freshPuzzle(), command = undefined) {
  return playFile(write(text), command);
}

export function storage(...parts) {
  return path.join(code.server.userFolder, 'globalStorage/mathdoku.mathdoku', ...parts);
}

/** Waits until `probe` gives this value, or a text that matches it. */
export async function becomes(probe, expected) {
  for (const end = Date.now() + 30_000; ; await sleep(50)) {
    try {
      return (expected instanceof RegExp ? assert.match : assert.deepEqual)(
        await probe(),
        expected,
      );
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** The cells, counted from 1, whose accessible name has this in it. */
export async function cellsSaying(grid, text) {
  return (await grid.names()).flatMap((name, cell) => (name.includes(text) ? cell + 1 : []));
}

export async function answerDialog(button) {
  await code.page.locator('.monaco-dialog-box').getByRole('button', { name: button }).click();
}

export function quickPickText() {
  return code.rows.allInnerTexts().then((rows) => rows.join('\n'));
}

export function tabs() {
  return code.page.locator('.tabs-container .tab .label-name').allInnerTexts();
}

export function lensText() {
  return code.page.locator('.codelens-decoration').innerText().then(withPlainSpaces);
}

/** The text editor's lines, which are not drawn in order. */
export async function editorText() {
  const lines = await code.page
    .locator('.editor-instance .view-line')
    .evaluateAll((drawn) =>
      drawn.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent),
    );
  return withPlainSpaces(lines.join('\n'));
}

const withPlainSpaces = (text) => text.replaceAll('\u00A0', ' ');

/** Accepts what a question offers first. */
export async function answer(question) {
  await code.question(question);
  await code.input.press('Enter');
}
