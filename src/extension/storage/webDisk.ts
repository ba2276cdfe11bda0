import * as vscode from 'vscode';
import { isNotFound } from '../files';
import type { Disk } from './disk';

/** In a browser the storage is a database, where a write is one transaction. */
export const webDisk: Disk = {
  async read(uri) {
    try {
      return new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
    } catch (error) {
      if (isNotFound(error)) return undefined;
      throw error;
    }
  },

  async replace(uri, text) {
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  },
};
