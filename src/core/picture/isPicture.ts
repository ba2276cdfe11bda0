const SIGNATURES = {
  png: [0x89, 0x50, 0x4e, 0x47],
  jpeg: [0xff, 0xd8, 0xff],
} as const;

export type PictureFormat = keyof typeof SIGNATURES;

export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  return (['png', 'jpeg'] as const).find((format) =>
    SIGNATURES[format].every((byte, at) => bytes[at] === byte),
  );
}

/** Whether the bytes begin as a PNG or a JPEG does. This loads nothing of the reader. */
export function isPicture(bytes: Uint8Array): boolean {
  return pictureFormatOf(bytes) !== undefined;
}
