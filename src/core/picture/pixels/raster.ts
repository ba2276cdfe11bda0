/** Red, green, blue and 255 for each pixel, row by row. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** In a raster, (0, 0) is the top left corner of the first pixel, and not its centre. */
export type PixelPosition = readonly [x: number, y: number];

/** Says where a position of some flat frame, such as the grid's, lies in the picture. */
export type Mapping = (x: number, y: number) => PixelPosition;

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
/** Two of a pixel's four bytes, each with room above it for a sum. */
const EVEN_BYTES = 0x00ff00ff;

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
    const at = (x: number, y: number): PixelPosition => mapping(left + x * step, top + y * step);
    const stride = Math.max(
      distanceBetween(at(0, height / 2), at(width, height / 2)) / width,
      distanceBetween(at(width / 2, 0), at(width / 2, height)) / height,
    );
    const index = Math.max(0, Math.ceil(Math.log2(stride / LONGEST_STRIDE)));
    const [source, scale] = [this.level(index), 0.5 ** index];
    const [pixels, out] = [pixelsOf(source), new Int32Array(width * height)];
    for (let y = 0; y < height; y++) {
      let from = at(0.5, y + 0.5);
      for (let x = 0; x < width; x += SPAN) {
        const to = at(x + SPAN + 0.5, y + 0.5);
        const dx = ((to[0] - from[0]) * scale) / SPAN;
        const dy = ((to[1] - from[1]) * scale) / SPAN;
        for (let k = 0, count = Math.min(SPAN, width - x); k < count; k++) {
          const u = from[0] * scale + k * dx;
          const v = from[1] * scale + k * dy;
          out[y * width + x + k] = interpolated(pixels, source.width, source.height, u, v);
        }
        from = to;
      }
    }
    return { width, height, data: new Uint8ClampedArray(out.buffer) };
  }
}

export function distanceBetween(a: PixelPosition, b: PixelPosition): number {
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

function pixelsOf({ data }: Raster): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Mixes two pixels, two channels at a time. `share` is the second one's, out of 256. */
function mixed(a: number, b: number, share: number): number {
  const even = Math.imul(a & EVEN_BYTES, 256 - share) + Math.imul(b & EVEN_BYTES, share);
  const odd =
    Math.imul((a >> 8) & EVEN_BYTES, 256 - share) + Math.imul((b >> 8) & EVEN_BYTES, share);
  return (((even + 0x800080) >> 8) & EVEN_BYTES) | ((odd + 0x800080) & ~EVEN_BYTES);
}

function interpolated(
  pixels: Int32Array,
  width: number,
  height: number,
  x: number,
  y: number,
): number {
  const u = ((x < 0.5 ? 0 : x > width - 0.5 ? width - 1 : x - 0.5) * 256) | 0;
  const v = ((y < 0.5 ? 0 : y > height - 0.5 ? height - 1 : y - 0.5) * 256) | 0;
  const at = (v >> 8) * width + (u >> 8);
  const right = u >> 8 < width - 1 ? 1 : 0;
  const below = v >> 8 < height - 1 ? at + width : at;
  const upper = mixed(pixels[at], pixels[at + right], u & 255);
  return mixed(upper, mixed(pixels[below], pixels[below + right], u & 255), v & 255);
}

function halved(source: Raster): Raster {
  const [width, height] = [Math.ceil(source.width / 2), Math.ceil(source.height / 2)];
  const [pixels, out] = [pixelsOf(source), new Int32Array(width * height)];
  for (let y = 0; y < height; y++) {
    const below = 2 * y + 1 < source.height ? source.width : 0;
    for (let x = 0, at = 2 * y * source.width; x < width; x++, at += 2) {
      const right = 2 * x + 1 < source.width ? at + 1 : at;
      const upper = mixed(pixels[at], pixels[right], 128);
      out[y * width + x] = mixed(upper, mixed(pixels[at + below], pixels[right + below], 128), 128);
    }
  }
  return { width, height, data: new Uint8ClampedArray(out.buffer) };
}
