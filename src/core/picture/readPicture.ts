import { printPuzzle } from '../language/print';
import type { PictureDoubt } from './clues/doubts';
import { findPuzzle } from './findPuzzle';
import { straighten } from './grid/profiles';
import { decode, encodePng } from './pixels/codecs';
import { Pyramid } from './pixels/raster';

export type { PictureDoubt };

export interface PictureReading {
  /** The standard form. It is the best reading even if it is faulty, so that it can be corrected. */
  readonly text: string;
  /** Empty only when the reading is sure. */
  readonly doubts: readonly PictureDoubt[];
  /** A square PNG of the grid alone, from the middle of one outer wall to that of the other. */
  readonly straightened: Uint8Array;
}

const STRAIGHTENED_PIXELS = 720;

/** Reads the puzzle in a PNG or a JPEG. `onProgress` gets the share of the work done, from 0 to 1. */
export async function readPicture(
  bytes: Uint8Array,
  onProgress: (share: number) => void = () => {},
): Promise<PictureReading | { readonly problem: string }> {
  const raster = await decode(bytes);
  if ('problem' in raster) return raster;
  onProgress(0.2);
  const picture = new Pyramid(raster);
  const found = findPuzzle(picture, (share) => onProgress(0.2 + 0.75 * share));
  if (!found) {
    return {
      problem:
        'No puzzle was found in this picture. It needs the whole grid, with clues that are large and sharp enough to read.',
    };
  }
  const { mesh, puzzle, doubts } = found;
  const cellPixels = Math.round(STRAIGHTENED_PIXELS / mesh.size);
  const straightened = await encodePng(straighten(picture, mesh, cellPixels, 0));
  onProgress(1);
  return { text: printPuzzle(puzzle), doubts, straightened };
}
