import * as vscode from 'vscode';
import { Cancelled } from '../engine/engine';
import { messageOf, unlinked } from '../files';

/** Says why something that the user asked for failed, unless they cancelled it. */
export function showFailure(error: unknown): void {
  if (!(error instanceof Cancelled))
    void vscode.window.showErrorMessage(unlinked(messageOf(error)));
}
