// The packaged extension in a real VS Code: its activation, and the time from a key to its paint.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { GridPage } from '../scripts/vscode/gridPage';
import { Workbench } from '../scripts/vscode/workbench';
import { median } from './measure';
import { printTable, type Row } from './table';

const RELOADS = 7;
const KEYS = 120;
/** A file that wakes each extension. Emmet wakes at any text, so it goes first. */
const WOKEN_BY = {
  Emmet: 'plain.txt',
  MathDoku: '3-long-evening.mathdoku',
};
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

async function measureKeys(code: Workbench): Promise<void> {
  await code.openFile(WOKEN_BY.MathDoku);
  await code.command('MathDoku: Play');
  const grid = await GridPage.in(code);
  await grid.choose('More', 'Fill marks');
  await grid.at(41, 'n');
  await grid.frame.evaluate(WATCH_KEYS);
  const rowOf = (name: string, times: number[]): Row => [
    name,
    median(times),
    times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)],
  ];
  const rows = [
    rowOf('does nothing', await timeKeys(code, () => 'q')),
    rowOf('toggles a mark', await timeKeys(code, (count) => String((count % 9) + 1))),
    rowOf(
      'moves the cursor',
      await timeKeys(code, (count) => (count % 2 ? 'ArrowLeft' : 'ArrowRight')),
    ),
  ];
  printTable(
    'From key to paint, on a 9×9 full of marks',
    ['A key that', 'Median ms', '95th percentile ms'],
    rows,
  );
}

export async function run(): Promise<void> {
  execSync('npm run package', { stdio: 'ignore' });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-bench-'));
  fs.cpSync('examples', folder, { recursive: true });
  for (const file of Object.values(WOKEN_BY)) fs.appendFileSync(path.join(folder, file), '');
  const code = await Workbench.launch(folder, { vsix: 'mathdoku.vsix' });
  try {
    await measureActivation(code);
    await measureKeys(code);
  } finally {
    await code.close();
    fs.rmSync(folder, { recursive: true });
  }
}
