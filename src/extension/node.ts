import type * as vscode from 'vscode';
import { activateWith, type Api } from './activate';
import { startNodeThread } from './engine/nodeThread';
import { nodeDisk } from './storage/nodeDisk';
import { diskPathOf } from './uris';

export { deactivate } from './activate';

export function activate(context: vscode.ExtensionContext): Api {
  return activateWith(context, startNodeThread, nodeDisk(diskPathOf(context.globalStorageUri)));
}
