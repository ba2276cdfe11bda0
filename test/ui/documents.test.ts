import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { GridPage } from '../../scripts/vscode/gridPage';
import { AMBIGUOUS, SMALL } from '../support/small';
import {
  becomes,
  code,
  describeInVsCode,
  editorText,
  lensText,
  quickPickText,
  read,
  storage,
  tabs,
  write,
} from './window';

const REWRITING = {
  'editor.formatOnSave': true,
  'files.trimTrailingWhitespace': true,
  'files.insertFinalNewline': true,
  'files.trimFinalNewlines': true,
  '[mathdoku]': { 'editor.formatOnSave': true, 'editor.quickSuggestions': false },
};

const dirtyTabs = () => code.page.locator('.tab.dirty').count();
const rowsOf = async (window) => (await window.rows.allInnerTexts()).join('\n');

function store(name, content) {
  fs.mkdirSync(path.dirname(storage(name)), { recursive: true });
  fs.writeFileSync(storage(name), content);
  return storage(name);
}

async function saveOver(name) {
  await code.command('MathDoku: Save Puzzle As...');
  await code.choosePath(name);
  await code.page.locator('.quick-input-title', { hasText: 'already exists' }).waitFor();
  await code.page.keyboard.press('Enter');
}

async function enter(window, text) {
  await window.input.fill(text);
  await window.input.press('Enter');
}

describeInVsCode(
  'documents',
  () => {
    it('saves a draft at each key, and rewrites nothing', async () => {
      // VS Code starts to rewrite on save some time after it opens. An ordinary file shows when.
      const name = write('3+  1,2\n3+ 4,3 ');
      await code.openFile(name);
      await becomes(async () => {
        await code.page.keyboard.press('Control+s');
        await code.page.waitForTimeout(1000);
        return read(name);
      }, '3+ 1,2\n3+ 3,4\n');
      await becomes(dirtyTabs, 0);

      const draft = store('drafts/Typed.mathdoku', '3+  1,2');
      await code.openFile(draft);
      await becomes(lensText, /unfinished/);
      await code.page.keyboard.press('Control+End');
      let text = '3+  1,2';
      for (const key of '\n\n3+ 4,3 ') {
        await code.page.keyboard.type(key);
        text += key;
        await becomes(() => fs.readFileSync(draft, 'utf8'), text);
      }
      await code.page.keyboard.press('Control+s');
      // Nothing shows that a save has changed nothing, so a rewrite is given time to come.
      await code.page.waitForTimeout(2000);
      assert.equal(await editorText(), text);
      await becomes(dirtyTabs, 0);
      await code.command('View: Close Editor');
      await becomes(tabs, [name]);
      assert.equal(fs.readFileSync(draft, 'utf8'), text);
    });

    it('saves a draft over a file with unsaved edits', async () => {
      const name = write(AMBIGUOUS);
      await code.openFile(name);
      await code.page.keyboard.type('# unsaved ');
      await becomes(dirtyTabs, 1);
      const draft = store('drafts/Finished.mathdoku', SMALL);
      await code.openFile(draft);
      await saveOver(name);
      await GridPage.in(code, 4);
      await becomes(tabs, [name, name]);
      await becomes(() => [read(name), fs.existsSync(draft)], [SMALL, false]);
      await becomes(dirtyTabs, 0);
    });

    it('replaces an open file in one step, and shows the new puzzle', async () => {
      const name = write(AMBIGUOUS);
      await code.openFile(name);
      // A reader that has the old file open sees any write that is made in place.
      const reader = fs.openSync(path.join(code.workspace, name), 'r');
      await code.openFile(write(SMALL));
      await saveOver(name);
      await GridPage.in(code, 4);
      assert.deepEqual([read(name), fs.readFileSync(reader, 'utf8')], [SMALL, AMBIGUOUS]);
      fs.closeSync(reader);
    });

    it('keeps both games of Cows and Bulls through a reload', async () => {
      await code.command('Cows and Bulls: Play');
      await becomes(quickPickText, /^Welcome/);
      await enter(code, '0123');
      await becomes(quickPickText, /0123\sInvalid guess/);
      await code.input.press('Escape');
      await code.command('Cows and Bulls: Guess My Number');
      await becomes(quickPickText, /My guess is/);
      await enter(code, '2 1');
      await becomes(quickPickText, /Cows: 2 Bulls: 1\s*choose to take back/);
      const before = await quickPickText();
      await code.reload();
      await code.command('Cows and Bulls: Guess My Number');
      await becomes(quickPickText, before);
      await code.input.press('Escape');
      await code.command('Cows and Bulls: Play');
      await becomes(quickPickText, /0123\sInvalid guess/);
    });

    it('opens Cows and Bulls as version 1 stored it, and sets a damaged game aside', async () => {
      const fixture = (game) => fs.readFileSync(`test/fixtures/stored/cows-${game}-v1.json`);
      store('cows/holding.json', fixture('holding'));
      await code.command('Cows and Bulls: Guess My Number');
      await becomes(quickPickText, /1780\sCows: 0 Bulls: 2\s*choose to take back/);
      await code.input.press('Escape');
      store('cows/guessing.json', fixture('guessing'));
      await code.command('Cows and Bulls: Play');
      await becomes(quickPickText, /0123\sInvalid guess.*1780\sCows: 0 Bulls: 2/s);
      await enter(code, '1650');
      await becomes(quickPickText, /^Congratulations.*you took 3 guesses/);
      await code.input.press('Escape');
      store('cows/guessing.json', '{"version":1,"sec');
      await code.command('Cows and Bulls: Play');
      const [aside] = /guessing\S+unreadable/.exec(await code.notification('is damaged'));
      assert.equal(fs.readFileSync(storage('cows', aside), 'utf8'), '{"version":1,"sec');
      await becomes(quickPickText, /^Welcome/);
    });

    describe('with a second window, which has no folder', () => {
      let other;
      before(async () => (other = await code.openWindow('')));
      after(() => other.page.close());

      it('plays one game of Cows and Bulls in both', async () => {
        await code.command('Cows and Bulls: Play');
        await code.question('Your guess');
        await enter(code, '0001');
        await becomes(quickPickText, /0001\sInvalid/);
        await other.command('Cows and Bulls: Play');
        await becomes(() => rowsOf(other), /0001\sInvalid/);
        await enter(other, '0002');
        await becomes(() => rowsOf(other), /0002\sInvalid/);
        await other.input.press('Escape');
        await code.input.press('Enter');
        await becomes(quickPickText, /0002\sInvalid.*0001\sInvalid/s);
      });

      it('gives drafts that are made at once a name each', async () => {
        const windows = [code, other];
        for (const [index, window] of windows.entries()) {
          await window.command('MathDoku: New Puzzle...');
          await window.question('Size');
          await window.input.fill(`${3 + index}×`);
        }
        await Promise.all(windows.map(({ page }) => page.keyboard.press('Enter')));
        await Promise.all(windows.map((window, index) => GridPage.in(window, 3 + index)));
        const names = fs.readdirSync(storage('drafts')).filter((name) => name.startsWith('Draft'));
        const texts = names.map((name) => fs.readFileSync(storage('drafts', name), 'utf8'));
        assert.deepEqual(texts.map((text) => /\d/.exec(text)[0]).sort(), ['3', '4']);
      });
    });
  },
  { settings: REWRITING },
);
