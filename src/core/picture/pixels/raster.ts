/** Red, green, blue and an unused byte for each pixel, row by row. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** In a raster, (0, 0) is the top left corner of the first pixel, and not its centre. */
export type Position = readonly [x: number, y: number];

/** Says where a position of some flat frame, such as the grid's, lies in the picture. */
export type Mapping = (x: number, y: number) => Position;

/** The part of a frame to sample: `width` by `height` pixels, each `step` long in the frame. */
export interface Crop {
  readonly left: number;
  readonly top: number;
  readonly step: number;
  readonly width: number;
  readonly height: number;
}

/** A mapping is all but straight over this many pixels. */
const SPAN = 8;
/** A longer stride between samples would skip thin lines. */
const LONGEST_STRIDE = 1.5;

/** A picture and its ever smaller halves, which are made on first use. */
export class Pyramid {
  private readonly levels: Raster[];

  constructor(readonly full: Raster) {
    this.levels = [full];
  }

  level(index: number): Raster {
    return (this.levels[index] ??= halved(this.level(index - 1)));
  }

  /** Beyond the picture, its edge repeats. */
  sample(mapping: Mapping, { left, top, step, width, height }: Crop): Raster {
    const at = (x: number, y: number): Position => mapping(left + x * step, top + y * step);
    const stride = Math.max(
      distanceBetween(at(0, height / 2), at(width, height / 2)) / width,
      distanceBetween(at(width / 2, 0), at(width / 2, height)) / height,
    );
    const index = Math.max(0, Math.ceil(Math.log2(stride / LONGEST_STRIDE)));
    const [source, scale] = [this.level(index), 0.5 ** index];
    const data = new Uint8ClampedArray(width * height * 4).fill(255);
    for (let y = 0; y < height; y++) {
      let from = at(0.5, y + 0.5);
      for (let x = 0; x < width; x += SPAN) {
        const to = at(x + SPAN + 0.5, y + 0.5);
        const [dx, dy] = [((to[0] - from[0]) * scale) / SPAN, ((to[1] - from[1]) * scale) / SPAN];
        for (let k = 0, count = Math.min(SPAN, width - x); k < count; k++) {
          const offset = (y * width + x + k) * 4;
          interpolate(source, from[0] * scale + k * dx, from[1] * scale + k * dy, data, offset);
        }
        from = to;
      }
    }
    return { width, height, data };
  }
}

export function distanceBetween(a: Position, b: Position): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function brightnessOf(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** How unlike two colours are, given their difference. Hue counts less, since cameras blur it. */
export function contrastOf(red: number, green: number, blue: number): number {
  const brightness = brightnessOf(red, green, blue);
  const redness = red - brightness;
  const blueness = blue - brightness;
  return Math.sqrt(brightness * brightness + 0.15 * (redness * redness + blueness * blueness));
}

function interpolate(
  { width, height, data }: Raster,
  x: number,
  y: number,
  out: Uint8ClampedArray,
  offset: number,
): void {
  const u = x < 0.5 ? 0 : x > width - 0.5 ? width - 1 : x - 0.5;
  const v = y < 0.5 ? 0 : y > height - 0.5 ? height - 1 : y - 0.5;
  const column = u | 0;
  const row = v | 0;
  const across = u - column;
  const down = v - row;
  const right = column < width - 1 ? 4 : 0;
  const below = row < height - 1 ? width * 4 : 0;
  for (let channel = 0, at = (row * width + column) * 4; channel < 3; channel++, at++) {
    const upper = data[at] + (data[at + right] - data[at]) * across;
    const lower = data[at + below] + (data[at + below + right] - data[at + below]) * across;
    out[offset + channel] = upper + (lower - upper) * down;
  }
}

function halved(source: Raster): Raster {
  const [width, height] = [Math.ceil(source.width / 2), Math.ceil(source.height / 2)];
  const from = source.data;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, out = 0; y < height; y++) {
    const below = 2 * y + 1 < source.height ? source.width * 4 : 0;
    for (let x = 0; x < width; x++, out += 4) {
      const right = 2 * x + 1 < source.width ? 4 : 0;
      for (let channel = 0, at = (y * source.width + x) * 8; channel < 3; channel++, at++) {
        data[out + channel] =
          (from[at] + from[at + right] + from[at + below] + from[at + below + right] + 2) >> 2;
      }
    }
  }
  return { width, height, data };
}
