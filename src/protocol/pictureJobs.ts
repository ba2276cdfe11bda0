import { readPicture } from '../core/picture/readPicture';

/** In a worker of their own, so that the decoders and networks load only for a picture. */
export const pictureJobs = { readPicture };
export type PictureJobs = typeof pictureJobs;
