import * as vscode from 'vscode';
import type { Disk, Platform } from '../../core/game/storage/platform';
import { RUNTIME } from '../../platform/runtime';
import { unlinked } from '../files';
import { diskPathOf, isSameFile } from '../uris';

/** `onTrouble` is called when the disk begins to fail, and when it recovers. */
export function editorPlatform(disk: Disk, root: vscode.Uri, onTrouble: () => void): Platform {
  let endNotification: (() => void) | undefined;
  return {
    ...RUNTIME,
    disk,
    isSameFile,
    onTrouble(message) {
      endNotification?.();
      onTrouble();
      if (message === undefined) return;
      const title = `MathDoku cannot read or save your games just now, and keeps trying. ${message}`;
      const recovered = new Promise<void>((resolve) => (endNotification = resolve));
      // Only a progress notification can be taken away when it is no longer true.
      const options = { title: unlinked(title), location: vscode.ProgressLocation.Notification };
      void vscode.window.withProgress(options, () => recovered);
    },
    onUnusable(path, problem) {
      const what = path.startsWith('statistics')
        ? 'some of your statistics'
        : path.startsWith('course')
          ? 'some of your progress in Learn'
          : 'a saved game';
      const place = diskPathOf(vscode.Uri.joinPath(root, path));
      void vscode.window.showWarningMessage(
        unlinked(
          `MathDoku could not open ${what} because ${problem}. It is left as it is: ${place}`,
        ),
      );
    },
  };
}
