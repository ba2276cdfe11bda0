// What the networks see. Training cuts its samples with these functions too, so any change here
// calls for training again.
import {
  brightnessOf,
  contrastOf,
  type Colour,
  type Mapping,
  type Pyramid,
  type Raster,
} from '../pixels/raster';

/** How far each pixel is from the paper's colour, so that every theme looks alike. */
export interface Patch {
  readonly width: number;
  readonly height: number;
  /** 0 for paper, about 1 for full ink, and at most `MOST_INK`. */
  readonly ink: Float32Array;
}

/** Where a clue's digits stand, in cell widths. */
export interface ClueBox {
  readonly left: number;
  readonly top: number;
  readonly height: number;
}

/** 1 where ink is lighter than the paper, and -1 where it is darker. */
export type Polarity = 1 | -1;

export const MOST_INK = 1.5;
const CORNER_PIXELS = 32;
export const LINE_PIXELS = 24;
export const DIGIT_PIXELS = 13;
const MARGIN = (LINE_PIXELS - DIGIT_PIXELS) / 2;
const COUNTS = new Uint16Array(256);

/** The top left of a cell, where its clue would be. */
export function cornerPatch(picture: Pyramid, grid: Mapping, column: number, row: number): Patch {
  const [width, height] = [CORNER_PIXELS, CORNER_PIXELS];
  const crop = { left: column - 0.1, top: row - 0.1, step: 0.8 / width, width, height };
  const raster = picture.sample(grid, crop);
  const ink = inkOf(raster, colourAt(raster, 0.5, 7, width, height), 0);
  // The floor keeps the grain of an empty cell faint.
  return scaled(
    { width, height, ink },
    ink.reduce((a, b) => (a > b ? a : b), 40),
  );
}

/** Compares a clue's first characters with the rest of its cell. */
export function polarityAt(
  picture: Pyramid,
  grid: Mapping,
  { left, top, height }: ClueBox,
): Polarity {
  const lightsIn = (side: number, shares: number[]): number[] => {
    const raster = picture.sample(grid, { left, top, step: side / 14, width: 14, height: 14 });
    return shares.map((share) => brightnessOf(...colourAt(raster, share, 0, 14, 14)));
  };
  const [[middle], [dark, light]] = [lightsIn(0.7, [0.5]), lightsIn(height, [0.05, 0.95])];
  return middle - dark > light - middle ? -1 : 1;
}

/** One line of text, from the start of `box` to `right`, both in the grid's frame. */
export function linePatch(
  picture: Pyramid,
  grid: Mapping,
  box: ClueBox,
  right: number,
  polarity: Polarity,
): Patch {
  const step = box.height / DIGIT_PIXELS;
  const [left, top] = [box.left - MARGIN * step, box.top - MARGIN * step];
  const width = Math.max(LINE_PIXELS, Math.round((right - left) / step));
  const raster = picture.sample(grid, { left, top, step, width, height: LINE_PIXELS });
  // Bold, blurred text covers more than half of its line, so the median would not be paper.
  const paper = colourAt(raster, 0.5 - 0.3 * polarity, 5, Math.min(width, 56), 22);
  const ink = inkOf(raster, paper, polarity);
  // The first sign or digit sets the scale, since the walls around it may be far darker.
  let darkest = 12;
  for (let y = 8; y < 18; y++)
    for (let x = 8; x < 20; x++) darkest = Math.max(darkest, ink[y * width + x]);
  return scaled({ width, height: LINE_PIXELS, ink }, darkest);
}

/** A quantile of each channel, over the pixels from (`from`, `from`) to (`right`, `bottom`). */
function colourAt(
  { width, data }: Raster,
  share: number,
  from: number,
  right: number,
  bottom: number,
): Colour {
  const channelAt = (channel: number): number => {
    COUNTS.fill(0);
    for (let y = from; y < bottom; y++)
      for (let x = from; x < right; x++) COUNTS[data[(y * width + x) * 4 + channel]]++;
    let value = 0;
    for (let left = (bottom - from) * (right - from) * share; left > COUNTS[value]; value++)
      left -= COUNTS[value];
    return value;
  };
  return [channelAt(0), channelAt(1), channelAt(2)];
}

/** With a polarity of 0, ink may be lighter or darker. */
function inkOf(
  { width, height, data }: Raster,
  paper: Colour,
  polarity: Polarity | 0,
): Float32Array {
  const ink = new Float32Array(width * height);
  for (let at = 0; at < ink.length; at++) {
    const red = data[4 * at] - paper[0];
    const green = data[4 * at + 1] - paper[1];
    const blue = data[4 * at + 2] - paper[2];
    if (polarity * brightnessOf(red, green, blue) >= 0) ink[at] = contrastOf(red, green, blue);
  }
  return ink;
}

function scaled(patch: Patch, full: number): Patch {
  const { ink } = patch;
  for (let at = 0; at < ink.length; at++) ink[at] = Math.min(MOST_INK, ink[at] / full);
  return patch;
}
