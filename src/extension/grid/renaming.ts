import * as vscode from 'vscode';
import type { Library } from '../../core/game/library';
import type { Mode } from '../../protocol/toHost';
import type { Grids } from './grids';

interface Shown {
  readonly uri: vscode.Uri;
  readonly viewColumn?: vscode.ViewColumn;
  readonly mode: Mode;
}

/** VS Code reopens a renamed file as text, so a grid that was in sight is brought back. */
export function followRenames(grids: Grids, library: Library): vscode.Disposable[] {
  let shown: Shown[] = [];
  return [
    vscode.workspace.onWillRenameFiles(({ files }) => {
      shown = files.flatMap(({ oldUri, newUri }) =>
        grids
          .viewsOf(oldUri)
          .filter(({ panel }) => panel.visible)
          .map(({ panel, mode }) => ({ uri: newUri, viewColumn: panel.viewColumn, mode })),
      );
    }),
    vscode.workspace.onDidRenameFiles(async ({ files }) => {
      await library.followMoves((source) => {
        const moved = files.find(({ oldUri }) => `${source}/`.startsWith(`${oldUri.toString()}/`));
        return moved && moved.newUri.toString() + source.slice(moved.oldUri.toString().length);
      });
      for (const { uri, viewColumn, mode } of shown.splice(0))
        (await grids.open(uri, { viewColumn })).setMode(mode);
    }),
  ];
}
