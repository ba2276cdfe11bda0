import fs from 'node:fs';
import path from 'node:path';
import { missingFontsMessage, UNSEEN_FONTS } from '../scripts/pictures/fonts';
import { drawScene } from '../scripts/pictures/scene';
import { printPuzzle } from '../src/core/language/print';
import { readPicture } from '../src/core/picture/readPicture';
import { upTo } from '../src/core/puzzle/grid';
import { median } from './measure';
import { printTable, type Row } from './table';

interface Sample {
  readonly bytes: Uint8Array;
  /** In the standard form. */
  readonly puzzle: string;
}

interface ManifestEntry {
  readonly image: string;
  readonly kind: 'screenshot' | 'render' | 'photo';
  readonly puzzle: string;
}

const HEADINGS = [
  'Pictures',
  'Count',
  'Exact',
  'Exact and sure',
  'Wrong and sure',
  'Median ms',
  'Slowest ms',
];
const DRAWN = 50;

export async function run(): Promise<void> {
  const rows = [...(await publishedRows()), ...(await drawnRows())];
  printTable('Reading pictures, in processor time', HEADINGS, rows);
}

/** The halves are every other picture of each kind, by name. Only the first was used in tuning. */
async function publishedRows(): Promise<Row[]> {
  const folder = process.env.OUTSIDE_PUZZLES && path.join(process.env.OUTSIDE_PUZZLES, 'pictures');
  if (!folder || !fs.existsSync(folder)) {
    console.log('\nOUTSIDE_PUZZLES has no folder `pictures`, so published pictures are left out.');
    return [];
  }
  const manifest = JSON.parse(
    fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8'),
  ) as ManifestEntry[];
  const samplesOf = (kind: ManifestEntry['kind'], half: number): Sample[] =>
    manifest
      .filter((entry) => entry.kind === kind)
      .sort((a, b) => (a.image < b.image ? -1 : 1))
      .filter((_, index) => index % 2 === half)
      .map(({ image, puzzle }) => ({ bytes: fs.readFileSync(path.join(folder, image)), puzzle }));
  const rows: Row[] = [];
  for (const [half, name] of ['First half', 'Second half'].entries()) {
    const flat = [...samplesOf('screenshot', half), ...samplesOf('render', half)];
    rows.push(await rowOf(`${name}: screenshots and drawings`, flat));
    rows.push(await rowOf(`${name}: photos`, samplesOf('photo', half)));
  }
  return rows;
}

async function drawnRows(): Promise<Row[]> {
  const missing = missingFontsMessage();
  if (missing) {
    console.log(`\nDrawn pictures are left out. ${missing}`);
    return [];
  }
  const rows: Row[] = [];
  for (const kind of ['screenshot', 'photo'] as const) {
    const samples = upTo(DRAWN)
      .map((index) => drawScene(kind, `bench ${index}`, UNSEEN_FONTS))
      .map(({ bytes, puzzle }) => ({ bytes, puzzle: printPuzzle(puzzle) }));
    rows.push(await rowOf(`Drawn by script: ${kind}s`, samples));
  }
  return rows;
}

async function rowOf(name: string, samples: readonly Sample[]): Promise<Row> {
  let [exact, exactAndSure, wrongAndSure] = [0, 0, 0];
  const times: number[] = [];
  for (const { bytes, puzzle } of samples) {
    const start = process.cpuUsage();
    const reading = await readPicture(bytes);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    if ('problem' in reading) continue;
    if (reading.text === puzzle) exact++;
    if (reading.doubts.length > 0) continue;
    if (reading.text === puzzle) exactAndSure++;
    else wrongAndSure++;
  }
  return [
    name,
    samples.length,
    exact,
    exactAndSure,
    wrongAndSure,
    median(times),
    Math.max(...times),
  ];
}
