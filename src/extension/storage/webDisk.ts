import * as vscode from 'vscode';
import type { Disk } from '../../core/game/storage/platform';
import { fileNameOf, filesIn, isNotFound } from '../files';

/** In a browser the storage is a database, where a write is one transaction. */
export function webDisk(root: vscode.Uri): Disk {
  const { fs } = vscode.workspace;
  const inRoot = (name: string): vscode.Uri => vscode.Uri.joinPath(root, name);
  return {
    list: async (folder) => (await filesIn(inRoot(folder))).map(fileNameOf),
    read: async (name) =>
      fs.readFile(inRoot(name)).then((bytes) => new TextDecoder().decode(bytes), absentIfMissing),
    write: async (name, text) => fs.writeFile(inRoot(name), new TextEncoder().encode(text)),
    remove: async (name) =>
      fs.delete(inRoot(name), { recursive: true }).then(undefined, absentIfMissing),
  };
}

function absentIfMissing(error: unknown): undefined {
  if (!isNotFound(error)) throw error;
}
