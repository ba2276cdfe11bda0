import type * as vscode from 'vscode';
import { activateWith } from './activate';
import { startNodeThread } from './engine/nodeThread';

export { deactivate } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, startNodeThread);
}
