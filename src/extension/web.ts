import type * as vscode from 'vscode';
import { activateWith, type Api } from './activate';
import { startWebThread } from './engine/webThread';
import { webDisk } from './storage/webDisk';

export { deactivate } from './activate';

export function activate(context: vscode.ExtensionContext): Api {
  return activateWith(context, startWebThread, webDisk(context.globalStorageUri));
}
