import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PDFDocument } from '@cantoo/pdf-lib';
import { GridPage } from '../../scripts/vscode/gridPage';
import { scratchFolder } from '../support/cli';
import { AMBIGUOUS, SMALL } from '../support/small';
import { freshPuzzle } from './puzzle';
import {
  answer,
  answerDialog,
  becomes,
  code,
  describeInVsCode,
  play,
  quickPickText,
  read,
  write,
} from './window';

async function savePdf(name) {
  await answer('Press Enter to save');
  return savedAs(name);
}

async function savedAs(name) {
  await code.choosePath(name);
  await code.notification(`${name} is ready to print`);
  return PDFDocument.load(fs.readFileSync(path.join(code.workspace, name)));
}

describeInVsCode('sharing', () => {
  it('prints a class set of 25 sheets, with an answer key', async () => {
    await code.command('MathDoku: Print Worksheet...');
    await code.pick('A class set');
    for (const question of ['How many pupils?', 'for each pupil', 'Size', 'Level', 'seed'])
      await answer(question);
    await code.pick('Title');
    await code.question('The title');
    await code.input.fill('数独');
    await code.question('数');
    await code.input.fill('Powtórka z ułamków');
    await answer('The title');
    const pdf = await savePdf('class.pdf');
    assert.equal(pdf.getTitle(), 'Powtórka z ułamków');
    assert.ok(pdf.getPageCount() > 25);
  });

  it('prints the files chosen in the Explorer', async () => {
    const [first, second] = [write(SMALL), write(freshPuzzle())].map((name) =>
      code.page.locator('.explorer-item', { hasText: name }),
    );
    await code.page.locator('.explorer-folders-view').hover();
    await code.page.getByRole('button', { name: 'Refresh Explorer' }).click();
    await first.click();
    await second.click({ modifiers: ['Control'] });
    await second.click({ button: 'right' });
    await code.page.getByRole('menuitem', { name: 'Print Worksheet...' }).click({ delay: 300 });
    assert.equal((await savePdf('two.pdf')).getPageCount(), 2);
  });

  it('exports the open puzzle, and then new ones, as a page that plays', async () => {
    async function saved(name, help) {
      await code.pick(help);
      await code.choosePath(name);
      await code.notification(`${name} is ready to send`);
      const page = await code.page.context().newPage();
      await page.goto(pathToFileURL(path.join(code.workspace, name)).href);
      return page;
    }
    await (await play(SMALL)).choose('More', 'Export as playable page…');
    const one = await saved('one.html', 'With help');
    await one.getByRole('button', { name: 'Hint' }).click();
    await one.getByText('row 1, column 1 is 3').waitFor();
    await one.close();

    await code.command('MathDoku: Export as Playable Page...');
    await code.pick('New puzzles');
    for (const question of ['How many puzzles?', 'Size', 'Level', 'seed']) await answer(question);
    const set = await saved('Week 1.html', 'Without help');
    await becomes(() => set.getByRole('link').count(), 6);
    assert.equal(await set.getByRole('heading').innerText(), 'Week 1');
    await set.close();
  });

  it('prints a course in German, from one list of options', async () => {
    await code.command('MathDoku: Print Worksheet...');
    for (const row of ['A course', 'End at', '5×5 medium', 'Language', 'Deutsch'])
      await code.pick(row);
    await becomes(quickPickText, /End at\s*5×5 medium.*Sheets\s*5.*Language\s*Deutsch/s);
    const pdf = await savePdf('course.pdf');
    assert.match(String(pdf.catalog), /\/Lang \(de\)/);
    assert.ok(pdf.getPageCount() > 5);
  });

  it('makes a book of a folder, after naming the puzzle that has no place in it', async () => {
    const folder = scratchFolder();
    fs.mkdirSync(path.join(folder, 'more'));
    fs.writeFileSync(path.join(folder, 'more/first.mathdoku'), `# Старт\n${SMALL}`);
    fs.writeFileSync(path.join(folder, 'loose.mathdoku'), AMBIGUOUS);
    await code.command('MathDoku: Print Book...');
    await code.pick('A folder...');
    await code.chooseFolder(folder);
    await answer('Press Enter to save');
    await code.page.getByText('loose.mathdoku: several solutions').waitFor();
    await answerDialog('Leave These Out');
    const pdf = await savedAs('book.pdf');
    assert.deepEqual([pdf.getPageCount(), Math.round(pdf.getPage(0).getWidth())], [8, 420]);
  });

  it('exports SVG, and asks before it overwrites', async () => {
    write('mine', 'picture.svg');
    await code.openFile(write(SMALL));
    await code.command('MathDoku: Export as SVG...');
    await code.choosePath('picture.svg');
    await code.page.getByText('already exists').waitFor();
    assert.equal(read('picture.svg'), 'mine');
    await code.page.keyboard.press('Enter');
    await becomes(() => read('picture.svg'), /<svg .*>9\+</s);
  });

  it('loads a Keen game ID, and says what to copy instead of a seed', async () => {
    await code.command('MathDoku: Load from Text...');
    const form = await code.webview('textarea');
    await form.getByRole('textbox').fill('6dx#123');
    await becomes(() => form.getByRole('status').innerText(), /Specific/);
    await form.getByRole('textbox').fill('4:b_7a_ba_a3,a9d2m8a4m4s1s1');
    await form.getByRole('textbox').press('Control+Enter');
    assert.equal(
      (await (await GridPage.in(code)).cells.allTextContents()).join(' ').replace(/ +/g, ' '),
      '9+ 2÷ 8× 4+ 4× 1− 1− ',
    );
  });

  it('draws a Markdown block in the preview', async () => {
    await code.openFile(write(`\`\`\`mathdoku\n${SMALL}\`\`\`\n`, 'lesson.md'));
    await code.command('Markdown: Open Preview');
    const preview = await code.webview('.mathdoku svg');
    assert.match(await preview.locator('.mathdoku').textContent(), /9\+/);
  });

  it('checks 1,000 files into the Problems panel', async () => {
    for (let file = 0; file < 1000; file++)
      write(file % 100 ? SMALL : SMALL.replace('4x', '3x'), `many-${file}.mathdoku`);
    await code.command('MathDoku: Check All Puzzles in the Workspace');
    await becomes(() => code.notification('Checked'), /Checked 1,00\d puzzles: 10 with problems/);
    await code.page
      .locator('.markers-panel .monaco-list-row', { hasText: 'No solution' })
      .first()
      .waitFor();
  });
});
