import type * as vscode from 'vscode';
import { activateWith } from './activate';
import { startWebThread } from './engine/webThread';

export { deactivate } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, startWebThread);
}
