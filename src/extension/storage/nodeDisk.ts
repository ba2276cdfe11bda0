import fs from 'node:fs/promises';
import path from 'node:path';
import type { Disk } from './disk';

/** `workspace.fs` asks the window first, so it would lose the move made just before a reload. */
export const nodeDisk: Disk = {
  async read({ fsPath }) {
    try {
      return await fs.readFile(fsPath, 'utf8');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  },

  async replace({ fsPath }, text) {
    const incoming = `${fsPath}.${process.pid}.new`;
    await fs.mkdir(path.dirname(fsPath), { recursive: true });
    await fs.writeFile(incoming, text);
    await fs.rename(incoming, fsPath);
  },
};
