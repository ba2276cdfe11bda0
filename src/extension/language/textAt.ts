import * as vscode from 'vscode';
import { MAX_TEXT_BYTES } from '../../core/formats/readText';
import { documentAt } from '../tabs';
import { LANGUAGE } from './drafts';

/** Reading a file is a trip to the window and back, which takes longer than checking it. */
export const READ_AT_ONCE = 50;

/**
 * The file as the editor has it, or would read it, since opening a thousand documents is slow.
 * Absent if it is too long to hold puzzles.
 */
export async function textAt(uri: vscode.Uri): Promise<string | undefined> {
  const { workspace } = vscode;
  const open = documentAt(uri);
  if (open?.isDirty) return open.getText();
  if ((await workspace.fs.stat(uri)).size > MAX_TEXT_BYTES) return undefined;
  const text = new TextDecoder().decode(await workspace.fs.readFile(uri));
  const encoding = workspace
    .getConfiguration('files', { uri, languageId: LANGUAGE })
    .get('encoding', 'utf8');
  const isUtf8 = encoding.startsWith('utf8') && !text.includes('\uFFFD') && !text.includes('\0');
  return isUtf8 ? text : (await workspace.openTextDocument(uri)).getText();
}
