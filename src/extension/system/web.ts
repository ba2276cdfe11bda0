import * as vscode from 'vscode';

export const PLATFORM: string = 'web';

/** A browser's save dialog takes only the file's name, and chooses the folder itself. */
export function homeFolder(): vscode.Uri {
  return vscode.Uri.file('/');
}

export async function openInViewer(uri: vscode.Uri): Promise<void> {
  await vscode.env.openExternal(uri);
}
