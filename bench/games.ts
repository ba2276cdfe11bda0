// Saved games on a real disk: opening Continue, and the cost of a move early and late in a game.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { GameController } from '../src/core/game/controller';
import { Library } from '../src/core/game/library';
import { printPuzzle } from '../src/core/language/print';
import { upTo } from '../src/core/puzzle/grid';
import type { Puzzle } from '../src/core/puzzle/puzzle';
import { nodeDisk } from '../src/extension/storage/nodeDisk';
import { RUNTIME } from '../src/platform/runtime';
import { generated } from './generated';
import { median, millisecondsOf } from './measure';
import { printTable, type Row } from './table';

const GAMES = 295;
const MOVES_A_GAME = 6800;
const LONG_GAME = 20_000;
const SAMPLE = 100;

function libraryIn(folder: string): Library {
  const platform = {
    ...RUNTIME,
    disk: nodeDisk(folder),
    onTrouble: fail,
    isSameFile: Object.is,
    onUnusable: fail,
  };
  return new Library(platform, async () => 'easy');
}

function fail(cause: string | undefined): never {
  throw new Error(cause);
}

function puzzleFor(seed: number): Puzzle {
  return generated({ size: 9, level: 'easy', seed: String(seed) });
}

function writeVersion1Saves(folder: string): void {
  fs.mkdirSync(path.join(folder, 'games'));
  const moves = upTo(MOVES_A_GAME).map((move) => [[move % 81, 0, 2 * (1 + (move % 509))]]);
  for (const seed of upTo(GAMES)) {
    const puzzle = printPuzzle(puzzleFor(seed));
    const name = createHash('sha256').update(puzzle).digest('hex').slice(0, 32);
    const flags = { paused: false, helped: false, won: false, solverMoves: [], checkpoints: [] };
    const place = { source: `file:///${seed}.mathdoku`, savedAt: seed, position: moves.length };
    const save = { version: 1, puzzle, ...place, ...flags, elapsedMs: 0, moves };
    fs.writeFileSync(path.join(folder, 'games', `${name}.json`), JSON.stringify(save));
  }
}

async function measureContinue(folder: string): Promise<void> {
  writeVersion1Saves(folder);
  const files = fs.readdirSync(path.join(folder, 'games'));
  let bytes = 0;
  const baseline = millisecondsOf(() => {
    for (const name of files) {
      const text = fs.readFileSync(path.join(folder, 'games', name), 'utf8');
      bytes += text.length;
      JSON.parse(text);
    }
  });
  const rows: Row[] = [['Baseline: read each save, and JSON.parse it', baseline]];
  for (const situation of ['The first time after an upgrade', 'In each new window after that']) {
    const library = libraryIn(folder);
    const start = performance.now();
    const { length } = await library.list();
    rows.push([situation, performance.now() - start]);
    if (length !== GAMES) fail(`Continue lists ${length} games.`);
    await library.flush();
  }
  printTable(`Listing ${GAMES} games (${Math.round(bytes / 1e6)} MB)`, ['When', 'ms'], rows);
}

async function measureMoves(folder: string): Promise<void> {
  const library = libraryIn(folder);
  const controller = new GameController(library, { refresh: () => {}, notify: () => {} });
  await controller.follow({ puzzle: puzzleFor(GAMES), source: 'file:///long.mathdoku' });
  let made = 0;
  function move(): void {
    const digit = 1 + (Math.floor(made / 40) % 9);
    controller.move({ kind: 'enter', digits: [[made++ % 40, digit]], tidy: true });
    controller.snapshot();
  }
  const rows: Row[] = [];
  for (const from of [20, LONG_GAME]) {
    while (made < from) move();
    await library.flush();
    const [shown, stored]: number[][] = [[], []];
    while (stored.length < SAMPLE) {
      const start = performance.now();
      shown.push(millisecondsOf(move));
      await library.flush();
      stored.push(performance.now() - start);
    }
    rows.push([from.toLocaleString('en'), median(shown), median(stored)]);
  }
  printTable(
    `A move on a 9×9: median ms of ${SAMPLE}`,
    ['From move', 'To apply', 'To store'],
    rows,
  );
}

export async function run(): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mathdoku-bench-'));
  try {
    await measureContinue(folder);
    await measureMoves(folder);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
