import type { Contents } from '../core/formats/contents';
import { contentsOfPicture, MAX_PICTURE_BYTES, type PictureReader } from '../core/formats/picture';
import { MAX_TEXT_BYTES, readText, tooLong } from '../core/formats/readText';
import { isPicture } from '../core/picture/isPicture';
import { decode } from './decode';

/** The one way in: the puzzles in a file of any format that we know, or why there are none. */
export async function readBytes(
  bytes: Uint8Array,
  encoding: string | undefined,
  readPicture: PictureReader,
): Promise<Contents> {
  if (isPicture(bytes)) return contentsOfPicture(bytes, readPicture);
  // A photo from an iPhone is long too, and its length is not what is wrong with it.
  const isLong = bytes.length > MAX_TEXT_BYTES;
  const contents = readText(decode(isLong ? bytes.subarray(0, 2000) : bytes, encoding));
  const isUnknown = contents.puzzles[0].draft.diagnostics.at(0)?.code === 'unknown-format';
  return isLong && !isUnknown ? tooLong() : contents;
}

/** How many bytes are worth reading of a file that starts with these. */
export function limitFor(start: Uint8Array): number {
  return isPicture(start) ? MAX_PICTURE_BYTES : MAX_TEXT_BYTES;
}
