// The packaged extension in a real VS Code: activation, opening a grid, and from key to paint.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { printPuzzle } from '../src/core/language/print';
import { GridPage } from '../scripts/vscode/gridPage';
import { Workbench } from '../scripts/vscode/workbench';
import { generated } from './generated';
import { freshSeed, median } from './measure';
import { printTable, type Row } from './table';

const RELOADS = 7;
const KEYS = 120;
/** A file that wakes each extension. Emmet wakes at any text, so it goes first. */
const WOKEN_BY = {
  Emmet: 'plain.txt',
  MathDoku: '3-long-evening.mathdoku',
};
const PREVIEWED = 'plain.md';
const NAMES = Object.keys(WOKEN_BY);
const SETTLE_MS = 3000;
/** A message posted from an animation frame arrives once that frame is painted. */
const WATCH_KEYS = `
  window.keyTimes = [];
  addEventListener('keydown', ({ timeStamp }) => {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => keyTimes.push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
  }, true);`;

/** Runs in every frame. It notes the last click, and when a grid has the focus or a preview its text. */
const WATCH_OPENING = `
  addEventListener('pointerup', () => (window.clickedAt = Date.now()), true);
  const watcher = setInterval(() => {
    const takesKeys = document.hasFocus() && document.activeElement?.role === 'gridcell';
    if (takesKeys || document.querySelector('.markdown-body h1')) window.readyAt = Date.now();
    if (window.readyAt || performance.now() > 5000) clearInterval(watcher);
  }, 5);`;

/** As VS Code reports it: loading the code, and running `activate`. */
async function readActivations(code: Workbench): Promise<number[]> {
  await code.page.waitForTimeout(SETTLE_MS);
  await code.command('Developer: Show Running Extensions');
  const times = [];
  for (const name of NAMES) {
    const row = code.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: name });
    times.push(Number(/(\d+)ms/.exec(await row.innerText())?.[1]));
  }
  return times;
}

async function activateAtRest(code: Workbench): Promise<number[]> {
  await code.command('View: Close All Editors');
  await code.reload();
  for (const file of Object.values(WOKEN_BY)) {
    await code.page.waitForTimeout(SETTLE_MS);
    await code.openFile(file);
  }
  return readActivations(code);
}

/** Here the time includes waiting for every other extension that is starting. */
async function activateWithWindow(code: Workbench): Promise<number[]> {
  await code.openFile(WOKEN_BY.MathDoku);
  await code.reload();
  await code.page.locator('.codelens-decoration', { hasText: 'one solution' }).waitFor();
  return readActivations(code);
}

async function measureActivation(code: Workbench): Promise<void> {
  const rows: Row[] = [];
  const situations = { 'is at rest': activateAtRest, 'is starting': activateWithWindow };
  for (const [situation, activate] of Object.entries(situations)) {
    const rounds: number[][] = [];
    while (rounds.length < RELOADS) rounds.push(await activate(code));
    rows.push([situation, ...NAMES.map((_, at) => median(rounds.map((times) => times[at])))]);
  }
  printTable(`Activation: median ms of ${RELOADS} reloads`, ['The window', ...NAMES], rows);
}

async function timeKeys(code: Workbench, press: (count: number) => string): Promise<number[]> {
  const { frame } = await GridPage.in(code);
  await frame.evaluate('keyTimes = []');
  for (let count = 0; count < KEYS; count++)
    await code.page.keyboard.press(press(count), { delay: 73 });
  return frame.evaluate<number[]>('keyTimes');
}

async function timeOpening(
  code: Workbench,
  file: string,
  command: string,
  selector: string,
): Promise<number> {
  // A file that was last shown as a grid would open as one.
  const copy = path.join(code.workspace, `${Date.now()}-${file}`);
  fs.copyFileSync(path.join(code.workspace, file), copy);
  await code.command('View: Close All Editors');
  await code.openFile(copy);
  await code.page.waitForTimeout(SETTLE_MS);
  await code.command(command);
  // Looking for the frame at once would take the processor from it.
  await code.page.waitForTimeout(SETTLE_MS);
  const ready = await (await code.webview(selector)).waitForFunction('window.readyAt');
  return Number(await ready.jsonValue()) - (await code.page.evaluate<number>('clickedAt'));
}

async function measureOpening(code: Workbench): Promise<void> {
  await code.page.addInitScript(WATCH_OPENING);
  await code.reload();
  const openings = [
    [WOKEN_BY.MathDoku, 'MathDoku: Play', '.game'],
    [PREVIEWED, 'Markdown: Open Preview', '.markdown-body'],
  ] as const;
  const rows: Row[] = [];
  for (const [file, command, selector] of openings) {
    const times: number[] = [];
    while (times.length < RELOADS) times.push(await timeOpening(code, file, command, selector));
    rows.push([command, times[0], median(times)]);
  }
  printTable('From a command to its page', ['Command', 'First ms', 'Median ms'], rows);
}

async function keyRows(code: Workbench, size: number): Promise<Row[]> {
  const puzzle = generated({ size, level: 'hard', seed: freshSeed() });
  const file = path.join(code.workspace, `${size}.mathdoku`);
  fs.writeFileSync(file, printPuzzle(puzzle));
  await code.command('View: Close All Editors');
  await code.openFile(file);
  await code.command('MathDoku: Play');
  const grid = await GridPage.in(code, size);
  await grid.choose('More', 'Fill marks');
  await grid.at(4 * size + 5, 'n');
  await grid.frame.evaluate(WATCH_KEYS);
  const presses: Record<string, (count: number) => string> = {
    'does nothing': () => 'q',
    'toggles a mark': (count) => String((count % 8) + 2),
    'moves the cursor': (count) => (count % 2 ? 'ArrowLeft' : 'ArrowRight'),
  };
  const rows: Row[] = [];
  for (const [effect, press] of Object.entries(presses)) {
    const times = (await timeKeys(code, press)).sort((a, b) => a - b);
    rows.push([`${size}×${size}`, effect, median(times), times[Math.floor(0.95 * times.length)]]);
  }
  return rows;
}

async function measureKeys(code: Workbench): Promise<void> {
  printTable(
    'From key to paint, on a grid full of marks',
    ['Grid', 'A key that', 'Median ms', '95th percentile ms'],
    [...(await keyRows(code, 9)), ...(await keyRows(code, 12))],
  );
}

export async function run(): Promise<void> {
  execSync('npm run package', { stdio: 'ignore' });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-bench-'));
  // Not all of `examples/`, whose marker for Get Started wakes us with the window.
  fs.copyFileSync(path.join('examples', WOKEN_BY.MathDoku), path.join(folder, WOKEN_BY.MathDoku));
  fs.writeFileSync(path.join(folder, WOKEN_BY.Emmet), '');
  fs.writeFileSync(path.join(folder, PREVIEWED), '# A heading');
  const code = await Workbench.launch(folder, { vsix: 'mathdoku.vsix' });
  try {
    await measureActivation(code);
    await measureOpening(code);
    await measureKeys(code);
  } finally {
    await code.close();
    fs.rmSync(folder, { recursive: true });
  }
}
