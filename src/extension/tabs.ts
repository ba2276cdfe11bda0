import * as vscode from 'vscode';
import { isSameFile, keyOf } from './uris';

/** The file that a tab edits, as text or as a grid. */
export function uriOfTab({ input }: vscode.Tab): vscode.Uri | undefined {
  if (input instanceof vscode.TabInputTextDiff) return input.modified;
  if (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom)
    return input.uri;
}

export function tabsOf(uri: vscode.Uri): vscode.Tab[] {
  const all = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
  return all.filter((tab) => isSameFile(uriOfTab(tab), uri));
}

/** The file's document, if the editor has it in memory. */
export function documentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  const key = keyOf(uri);
  return vscode.workspace.textDocuments.find((open) => keyOf(open.uri) === key);
}
