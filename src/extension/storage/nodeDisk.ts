import fs from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import type { Disk } from '../../core/game/storage/platform';

/** After this the player is told, and the write is tried again. */
const LOCKED_MS = 1000;

/** `workspace.fs` asks the window first, so it would lose the move made just before a reload. */
export function nodeDisk(root: string): Disk {
  const inRoot = (name: string): string => path.join(root, name);
  return {
    list: async (folder) => (await fs.readdir(inRoot(folder)).catch(absentIfMissing)) ?? [],
    read: (name) => fs.readFile(inRoot(name), 'utf8').catch(absentIfMissing),
    async write(name, text) {
      // Loaded late, so that activation does not wait for it.
      const { writeFile } = await import('atomically');
      // Only when it is given a stream does the library notice that a full disk took part of the text.
      await writeFile(inRoot(name), Readable.from([text]), { timeout: LOCKED_MS });
    },
    remove: (name) => fs.rm(inRoot(name), { recursive: true, force: true, maxRetries: 3 }),
  };
}

function absentIfMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
