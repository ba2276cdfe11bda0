import * as vscode from 'vscode';
import { writeWhole } from '../../node/writeWhole';
import { diskPathOf } from '../uris';

/** Under Node, `workspace.fs` empties a file on disk before it writes to it. */
export async function writeFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  const isOnDisk = uri.scheme === 'file' || uri.scheme === 'vscode-userdata';
  await (isOnDisk ? writeWhole(diskPathOf(uri), bytes) : vscode.workspace.fs.writeFile(uri, bytes));
}
