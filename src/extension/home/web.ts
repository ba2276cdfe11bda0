import * as vscode from 'vscode';

/** A browser's save dialog takes only the file's name, and chooses the folder itself. */
export function homeFolder(): vscode.Uri {
  return vscode.Uri.file('/');
}
