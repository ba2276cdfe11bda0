import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** A byte order mark decides the encoding. Without one it is `encoding`, or UTF-8. */
export function decode(bytes: Uint8Array, encoding?: string): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? encoding).decode(bytes);
}
