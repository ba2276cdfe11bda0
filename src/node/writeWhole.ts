import fs from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';

/** Writes a file whole, or leaves it as it was. */
export async function writeWhole(file: string, bytes: Uint8Array): Promise<void> {
  const existing = await fs.stat(file).catch(() => undefined);
  // A device or a pipe is written to, never replaced.
  if (existing && !existing.isFile()) return fs.writeFile(file, bytes);
  // The library would replace a read-only file, and make the folders of a mistyped path.
  if (existing) await fs.access(file, fs.constants.W_OK);
  await fs.access(path.dirname(file), fs.constants.W_OK);
  // Loaded late, since its signal handlers would keep Ctrl+C from stopping a search.
  const { writeFile } = await import('atomically');
  // Given bytes, it does not notice that a full disk took only some. Given a stream, it does.
  await writeFile(file, Readable.from([bytes]));
}
