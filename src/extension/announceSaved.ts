import * as vscode from 'vscode';
import { openInViewer } from '#system';
import { fileNameOf, messageOf, unlinked } from './files';

/** Says that a file is made, and offers to open it. `news` follows its name. */
export function announceSaved(saved: vscode.Uri, news: string): void {
  // Only a file on this computer can be handed to its viewer.
  const isLocal = saved.scheme === 'file' && vscode.env.remoteName === undefined;
  const message = unlinked(`${fileNameOf(saved)} ${news}`);
  void vscode.window
    .showInformationMessage(message, ...(isLocal ? ['Open'] : []))
    .then(async (chosen) => {
      if (!chosen) return;
      await openInViewer(saved).catch((error: unknown) => {
        const problem = `${fileNameOf(saved)} is saved, but could not be opened: ${messageOf(error)}`;
        void vscode.window.showErrorMessage(unlinked(problem));
      });
    });
}
