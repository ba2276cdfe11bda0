import * as vscode from 'vscode';

/** A browser's own storage takes a write whole or not at all. */
export async function writeFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  await vscode.workspace.fs.writeFile(uri, bytes);
}
