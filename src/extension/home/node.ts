import os from 'node:os';
import * as vscode from 'vscode';

export function homeFolder(): vscode.Uri {
  return vscode.Uri.file(os.homedir());
}
