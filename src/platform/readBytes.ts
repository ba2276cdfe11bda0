import type { Contents } from '../core/formats/contents';
import { MAX_TEXT_BYTES, readText, tooLong } from '../core/formats/readText';
import { decode } from './decode';

/** The one way in: the puzzles in a file of any format that we know, or why there are none. */
export function readBytes(bytes: Uint8Array, encoding?: string): Contents {
  return bytes.length > MAX_TEXT_BYTES ? tooLong() : readText(decode(bytes, encoding));
}
