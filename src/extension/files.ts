import * as vscode from 'vscode';
import { homeFolder } from '#system';
import { writeFile } from '#write';
import { portableName } from '../platform/fileNames';
import { documentAt, uriOfTab } from './tabs';

export function fileNameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** The file's name without its ending. */
export function nameOf(uri: vscode.Uri): string {
  return withoutEnding(fileNameOf(uri));
}

export function withoutEnding(fileName: string): string {
  return fileName.replace(/\.(mathdoku|txt|sav|json|yml|csv|ken|png|jpe?g)$/i, '');
}

export function isNotFound(error: unknown): boolean {
  return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Notifications turn `[text](target)` into a link, and a file's name or text must stay text. */
export function unlinked(text: string): string {
  return text.replaceAll('](', ']\u200B(');
}

/** A folder that has not been made yet is empty. */
export async function filesIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  try {
    const entries = await vscode.workspace.fs.readDirectory(folder);
    return entries.map(([name]) => vscode.Uri.joinPath(folder, name));
  } catch (error) {
    if (isNotFound(error)) return [];
    throw error;
  }
}

/** The dialog also asks before overwriting. */
export async function askWhereToSave(
  fileName: string,
  filters: Record<string, string[]>,
): Promise<vscode.Uri | undefined> {
  // A dialog can be given a name only as part of a path.
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? puzzleFolder() ?? homeFolder();
  const dot = fileName.lastIndexOf('.');
  const name = portableName(fileName.slice(0, dot)) + fileName.slice(dot);
  const defaultUri = vscode.Uri.joinPath(folder, name);
  return vscode.window.showSaveDialog({ defaultUri, filters });
}

/** The folder of the puzzle file in front. Drafts are in the extension's storage, and do not count. */
function puzzleFolder(): vscode.Uri | undefined {
  const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
  const uri = tab && uriOfTab(tab);
  const isPuzzleFile = uri?.scheme === 'file' && documentAt(uri)?.languageId === 'mathdoku';
  return isPuzzleFile ? vscode.Uri.joinPath(uri, '..') : undefined;
}

/** Asks where to save, and writes the file there whole or not at all. */
export async function saveWithDialog(
  fileName: string,
  filters: Record<string, string[]>,
  content: () => Promise<Uint8Array> | Uint8Array,
): Promise<vscode.Uri | undefined> {
  const uri = await askWhereToSave(fileName, filters);
  if (uri) await writeFile(uri, await content());
  return uri;
}
