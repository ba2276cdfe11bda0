import { diagnose, START } from '../language/diagnostic';
import { withDoubts } from '../language/pictureDoubts';
import type { readPicture } from '../picture/readPicture';
import { convertedDraft, refusal, type Contents } from './contents';

/** Room for a phone's 50 megapixels, even as a PNG. */
export const MAX_PICTURE_BYTES = 160 * 2 ** 20;

/** The reader is heavy, so each shell loads it in its own way, when a picture comes. */
export type PictureReader = (bytes: Uint8Array) => ReturnType<typeof readPicture>;

export async function contentsOfPicture(bytes: Uint8Array, read: PictureReader): Promise<Contents> {
  if (bytes.length > MAX_PICTURE_BYTES) return tooLarge();
  const reading = await read(bytes);
  if ('problem' in reading) return refusal(diagnose('bad-picture', START, reading.problem));
  const { text, doubts, straightened } = reading;
  return {
    format: 'a picture',
    puzzles: [{ draft: convertedDraft(text, [''], START), doubts }],
    picture: { text: withDoubts(text, doubts), straightened },
  };
}

function tooLarge(): Contents {
  const message = `This file is over ${MAX_PICTURE_BYTES / 2 ** 20} MiB, too large even for a picture.`;
  return refusal(diagnose('too-large', START, message));
}
