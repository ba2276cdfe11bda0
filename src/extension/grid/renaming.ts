import * as vscode from 'vscode';
import type { Library } from '../../core/game/library';
import type { Mode } from '../../protocol/toHost';
import { tabsOf } from '../tabs';
import { pathIn } from '../uris';
import { GRID, type Grids } from './grids';

type Renames = vscode.FileRenameEvent['files'];

/** A grid's tab as it was before its file, or a folder above it, was renamed. */
interface GridTab {
  /** Where the file is afterwards. */
  readonly uri: vscode.Uri;
  readonly viewColumn: vscode.ViewColumn;
  readonly isInSight: boolean;
  readonly hasFocus: boolean;
  /** The file's text has a tab of its own in the same group. */
  readonly hasTextTab: boolean;
  readonly mode: Mode;
}

/** VS Code reopens a renamed file as text, so its grids are brought back. */
export function followRenames(grids: Grids, library: Library): vscode.Disposable[] {
  let tabs: GridTab[] = [];
  return [
    vscode.workspace.onWillRenameFiles(({ files }) => {
      tabs = gridTabsUnder(files, grids);
    }),
    vscode.workspace.onDidRenameFiles(async ({ files }) => {
      const renamed = tabs.splice(0);
      await library.followMoves((source) => afterRenames(source, files));
      for (const tab of renamed) await reopen(tab, grids);
    }),
  ];
}

function afterRenames(source: string, files: Renames): string | undefined {
  for (const { oldUri, newUri } of files) {
    const below = pathIn(oldUri, source);
    if (below !== undefined) return newUri.toString() + below;
  }
}

function gridTabsUnder(files: Renames, grids: Grids): GridTab[] {
  const all = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
  return all.flatMap(({ input, group, isActive }) => {
    if (!(input instanceof vscode.TabInputCustom) || input.viewType !== GRID) return [];
    const moved = afterRenames(input.uri.toString(), files);
    if (!moved) return [];
    const { viewColumn } = group;
    const view = grids.viewsOf(input.uri).find(({ panel }) => panel.viewColumn === viewColumn);
    return {
      uri: vscode.Uri.parse(moved),
      viewColumn,
      isInSight: isActive,
      hasFocus: isActive && group.isActive,
      hasTextTab: textTabsOf(input.uri, viewColumn).length > 0,
      mode: view?.mode ?? 'play',
    };
  });
}

async function reopen(tab: GridTab, grids: Grids): Promise<void> {
  const { uri, viewColumn } = tab;
  const options = { viewColumn, preserveFocus: !tab.hasFocus, preview: false };
  if (tab.isInSight) (await grids.open(uri, options)).setMode(tab.mode);
  else
    await vscode.commands.executeCommand('vscode.openWith', uri, GRID, {
      ...options,
      background: true,
    });
  // Closing a tab with unsaved edits would ask about them.
  const standIns = textTabsOf(uri, viewColumn).filter(({ isDirty }) => !isDirty);
  if (!tab.hasTextTab) await vscode.window.tabGroups.close(standIns, true);
}

function textTabsOf(uri: vscode.Uri, viewColumn: vscode.ViewColumn): vscode.Tab[] {
  return tabsOf(uri).filter(
    ({ input, group }) => input instanceof vscode.TabInputText && group.viewColumn === viewColumn,
  );
}
