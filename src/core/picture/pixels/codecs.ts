import jpegCode from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm';
import * as jpeg from '@jsquash/jpeg/decode.js';
import * as png from '@jsquash/png/codec/pkg/squoosh_png.js';
// @ts-expect-error The package types this file as a running module, but the bundler gives its bytes.
import pngCode from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm';
import { imageMeta } from 'image-meta';
import { pictureFormatOf } from '../isPicture';
import { brightnessOf, type Raster } from './raster';

const MAX_MEGAPIXELS = 70;

/** A JPEG comes out the way up that its EXIF says. */
export async function decode(bytes: Uint8Array): Promise<Raster | { problem: string }> {
  const format = pictureFormatOf(bytes);
  if (!format) return { problem: 'This is not a PNG or JPEG picture.' };
  try {
    const { width, height } = imageMeta(bytes);
    if (width * height > MAX_MEGAPIXELS * 1e6) {
      return {
        problem: `This picture is ${width}×${height}, and the limit is ${MAX_MEGAPIXELS} megapixels. Crop it to the grid, or make it smaller.`,
      };
    }
    return await (format === 'png' ? decodePng(bytes) : decodeJpeg(bytes));
  } catch {
    const name = format.toUpperCase();
    return { problem: `This ${name} picture is damaged or cut short. Save or copy it again.` };
  }
}

export async function encodePng({ width, height, data }: Raster): Promise<Uint8Array> {
  await png.default(pngCode);
  return png.encode(new Uint8Array(data.buffer), width, height, 8);
}

async function decodePng(bytes: Uint8Array): Promise<Raster> {
  await png.default(pngCode);
  const { width, height, data } = png.decode(bytes);
  fillTransparency(data);
  return { width, height, data };
}

/** Each picture gets a new decoder, since a damaged one leaves it broken. */
async function decodeJpeg(bytes: Uint8Array): Promise<Raster | { problem: string }> {
  const warnings: string[] = [];
  const [, image] = await Promise.all([
    jpeg.init({
      wasmBinary: jpegCode,
      locateFile: (name: string) => name,
      printErr: (warning: string) => warnings.push(warning),
    }),
    jpeg
      .default(new Uint8Array(bytes).buffer, { preserveOrientation: true })
      .catch(() => undefined),
  ]);
  if (warnings.some((warning) => /unsupported color conversion/i.test(warning)))
    return { problem: 'This JPEG is in CMYK colours, which cannot be read. Save it as a PNG.' };
  // The decoder would fill what is missing with grey.
  if (!image || warnings.some((warning) => /premature end|bad huffman/i.test(warning)))
    throw new Error(warnings.join('\n'));
  return { width: image.width, height: image.height, data: image.data };
}

/** Puts white behind the picture, or black if it is light lines on nothing. */
function fillTransparency(data: Uint8ClampedArray): void {
  let [cover, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) cover += data[at + 3];
  if (cover === (data.length / 4) * 255) return;
  for (let at = 0; at < data.length; at += 4)
    light += data[at + 3] * brightnessOf(data[at], data[at + 1], data[at + 2]);
  const backdrop = cover < (data.length / 4) * 100 && light > 150 * cover ? 0 : 255;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = backdrop + (data[channel] - backdrop) * alpha;
    data[at + 3] = 255;
  }
}
