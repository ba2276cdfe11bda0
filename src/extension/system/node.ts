import { execFile } from 'node:child_process';
import os from 'node:os';
import { promisify } from 'node:util';
import * as vscode from 'vscode';
import { survivesAsUrl, viewerCommand } from '../../node/viewer';

export const PLATFORM: string = process.platform;

export function homeFolder(): vscode.Uri {
  return vscode.Uri.file(os.homedir());
}

export async function openInViewer(uri: vscode.Uri): Promise<void> {
  if (survivesAsUrl(uri.fsPath)) return void (await vscode.env.openExternal(uri));
  const { program, parameters, env } = viewerCommand(uri.fsPath, process.platform);
  await promisify(execFile)(program, parameters, {
    env: { ...process.env, ...env },
    windowsHide: true,
  });
}
