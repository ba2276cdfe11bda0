// Draws the networks' training samples into out/pictures/. `npm run train-pictures` runs it.
import fs from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import { makeMesh, mappingOf } from '../../src/core/picture/grid/mesh';
import * as patches from '../../src/core/picture/networks/patches';
import { Pyramid, type PixelPosition } from '../../src/core/picture/pixels/raster';
import { allCells, columnOf, neighboursOf, rowOf, upTo } from '../../src/core/puzzle/grid';
import { OPERATORS } from '../../src/core/puzzle/operators';
import { ascending, type Cage } from '../../src/core/puzzle/puzzle';
import { Dice } from './dice';
import { drawGrid } from './drawGrid';
import { drawClue, drawWriting, type DrawnClue } from './drawText';
import { missingFontsMessage, TRAINING_FONTS } from './fonts';
import { resized, spoil } from './spoil';
import { randomTheme } from './theme';

const PICTURES = Number(process.argv[2] ?? 18_000);
const LINE_WIDTH = 72;
const LONGEST_LABEL = 8;

/** Cages of any shape with any clues: a network must not learn which clues are likely. */
function randomCages(size: number, dice: Dice): Cage[] {
  const free = new Set(dice.shuffled(allCells(size)));
  return [...free].flatMap((first) => {
    if (!free.delete(first)) return [];
    const cells = [first];
    for (let more = dice.pick([0, 0, 1, 1, 1, 2, 3]); more > 0; more--) {
      const next = cells.flatMap((cell) => neighboursOf(cell, size)).filter((c) => free.has(c));
      if (next.length > 0) cells.push(dice.pick(next));
      free.delete(cells[cells.length - 1]);
    }
    const length = 1 + dice.weighted([38, 36, 15, 7, 3, 1]);
    const digits = upTo(length).map((at) =>
      at === 0 && length > 1 ? 1 + dice.below(9) : dice.below(10),
    );
    const operator = dice.pick([...OPERATORS, 'hidden'] as const);
    return { cells: ascending(cells), target: BigInt(digits.join('')), operator };
  });
}

async function throughJpeg(drawing: Canvas, quality: number): Promise<void> {
  const image = await loadImage(drawing.toBuffer('image/jpeg', quality));
  const canvas = drawing.getContext('2d');
  canvas.resetTransform();
  canvas.drawImage(image, 0, 0);
}

function bytesOf({ width, height, ink }: patches.Patch, paddedWidth: number): Uint8Array {
  const bytes = new Uint8Array(paddedWidth * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      bytes[y * paddedWidth + x] = Math.round((255 * ink[y * width + x]) / patches.MOST_INK);
  return bytes;
}

/** The line network's classes: 0 is the blank, then the ten digits, then the four signs. */
function labelOf({ cage: { target, operator } }: DrawnClue, signComesFirst: boolean): Uint8Array {
  const digits = [...String(target)].map((digit) => Number(digit) + 1);
  const sign = OPERATORS.flatMap((each, index) => (each === operator ? 11 + index : []));
  const label = new Uint8Array(LONGEST_LABEL);
  label.set(signComesFirst ? [...sign, ...digits] : [...digits, ...sign]);
  return label;
}

async function drawSamples(seed: string): Promise<{ corners: Uint8Array[]; lines: Uint8Array[] }> {
  const dice = new Dice(seed);
  const size = dice.pick([3, 4]);
  const isPhoto = dice.chance(0.45);
  const theme = randomTheme(dice, TRAINING_FONTS, isPhoto && dice.chance(0.8));
  const digitPixels = dice.between(isPhoto ? 7 : 5.5, dice.pick([10, 14, 19]));
  const cellPixels = digitPixels / theme.clue.height;
  const cellWidth = cellPixels * (isPhoto && dice.chance(0.3) ? dice.between(0.55, 1) : 1);
  const angle = isPhoto ? dice.around(0.06) : 0;
  const place = (x: number, y: number): PixelPosition => [
    (x + 0.2 - angle * (y - size / 2)) * cellWidth,
    (y + 0.2 + angle * (x - size / 2)) * cellPixels,
  ];

  let drawing = createCanvas(
    Math.ceil((size + 0.4) * cellWidth),
    Math.ceil((size + 0.4) * cellPixels),
  );
  const canvas = drawing.getContext('2d');
  canvas.fillStyle = dice.chance(0.7) ? theme.paper : dice.colour(0, 100);
  canvas.fillRect(0, 0, drawing.width, drawing.height);
  canvas.setTransform(
    cellWidth,
    angle * cellPixels,
    -angle * cellWidth,
    cellPixels,
    ...place(0, 0),
  );
  const cages = randomCages(size, dice);
  drawGrid(
    canvas,
    size,
    cages.map(({ cells }) => cells),
    theme,
    dice,
  );
  // Some cages go without, so that walls alone do not pass for a clue.
  const clues = cages
    .filter(() => dice.chance(0.88))
    .map((cage) => drawClue(canvas, size, cage, theme.clue));
  drawWriting(canvas, size, clues, theme, dice);
  if (isPhoto) drawing = spoil(drawing, digitPixels * dice.between(0.02, 0.11), dice);
  if (dice.chance(0.25))
    drawing = resized(drawing, Math.max(5 / digitPixels, dice.between(0.4, 0.9)), dice);
  if (isPhoto || dice.chance(0.3)) await throughJpeg(drawing, 35 + dice.below(60));

  const { width, height, data } = drawing
    .getContext('2d')
    .getImageData(0, 0, drawing.width, drawing.height);
  const picture = new Pyramid({ width, height, data });
  const slip = dice.pick([0.02, 0.04, 0.09]);
  const slips = upTo((size + 1) ** 2).map(() => [dice.around(slip), dice.around(slip)]);
  const slipAt = (x: number, y: number): number[] => slips[y * (size + 1) + x];
  const grid = mappingOf(makeMesh(size, (x, y) => place(x + slipAt(x, y)[0], y + slipAt(x, y)[1])));

  const corners = allCells(size).map((cell) => {
    const [column, row] = [columnOf(cell, size), rowOf(cell, size)];
    const clue = clues.find(({ cage }) => cage.cells[0] === cell);
    const [dx, dy] = slipAt(column, row);
    const box = clue ? [clue.left - column - dx, clue.top - row - dy, clue.height] : [0, 0, 0];
    const patch = patches.cornerPatch(picture, grid, column, row);
    const label = box.map((length) => Math.round(64 + 400 * length));
    return Buffer.concat([Uint8Array.of(clue ? 1 : 0, ...label), bytesOf(patch, patch.width)]);
  });
  const polarity = theme.isDark ? 1 : -1;
  const lines = [...clues, ...clues].flatMap((clue) => {
    const height = clue.height * Math.exp(dice.around(0.27));
    const left = clue.left + dice.around(0.45) * height;
    const top = clue.top + (clue.height - height) / 2 + dice.around(0.33) * height;
    if (((clue.right - left) / height) * patches.DIGIT_PIXELS > LINE_WIDTH - 7) return [];
    const furthest = left + ((LINE_WIDTH - 6) * height) / patches.DIGIT_PIXELS;
    const right = Math.min(furthest, clue.wall + dice.around(0.06));
    const patch = patches.linePatch(picture, place, { left, top, height }, right, polarity);
    return Buffer.concat([labelOf(clue, theme.clue.signComesFirst), bytesOf(patch, LINE_WIDTH)]);
  });
  // One cell without a clue teaches the network to read nothing there.
  const bare = allCells(size).find(
    (cell) => cell % size === 0 && !cages.some(({ cells }) => cells[0] === cell),
  );
  if (bare !== undefined && ['none', 'bottom', 'below'].includes(theme.writing.marks)) {
    const { left, top, height } = theme.clue;
    const box = { left, top: top + rowOf(bare, size), height };
    const patch = patches.linePatch(picture, place, box, left + 4 * height, polarity);
    lines.push(Buffer.concat([new Uint8Array(LONGEST_LABEL), bytesOf(patch, LINE_WIDTH)]));
  }
  return { corners, lines };
}

async function drawAll(): Promise<void> {
  const missing = missingFontsMessage();
  if (missing) throw new Error(missing);
  fs.mkdirSync('out/pictures', { recursive: true });
  const [cornerFile, lineFile] = ['corners', 'lines'].map((name) =>
    fs.openSync(`out/pictures/${name}.bin`, 'w'),
  );
  for (const index of upTo(PICTURES)) {
    const { corners, lines } = await drawSamples(`training ${index}`);
    fs.writeSync(cornerFile, Buffer.concat(corners));
    fs.writeSync(lineFile, Buffer.concat(lines));
    // Canvases are freed only between turns of the event loop.
    await setImmediate();
  }
}

drawAll().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
