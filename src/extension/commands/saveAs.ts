import * as vscode from 'vscode';
import { writeFile } from '#write';
import { isSizeComment } from '../../core/language/parse';
import { printPuzzle } from '../../core/language/print';
import { askWhereToSave, fileNameOf, nameOf } from '../files';
import { UNSAVED } from '../grid/unsaved';
import { draftOf } from '../language/drafts';
import { documentAt } from '../tabs';
import { isSameFile } from '../uris';
import { targetUri, type Command } from './target';

export const saveAs: Command = async (services, uri) => {
  const { grids, drafts, library } = services;
  const source = targetUri(services, uri);
  const document = await vscode.workspace.openTextDocument(source);
  const saved = await askWhereToSave(`${nameOf(source)}.mathdoku`, { MathDoku: ['mathdoku'] });
  if (!saved) return;
  await replaceText(saved, textToSave(document));
  if (isSameFile(saved, source)) return;

  const { puzzle } = draftOf(document);
  if (puzzle) await library.settleOn({ puzzle, source: source.toString() });
  const [old, ...others] = grids.viewsOf(source);
  const view = await grids.open(saved, { viewColumn: old?.panel.viewColumn });
  view.setMode(old?.mode ?? 'play');
  // The file takes the place of a puzzle that had none.
  if (source.scheme === UNSAVED) for (const stale of [old, ...others]) stale?.panel.dispose();
  if (drafts.holds(source)) await drafts.remove(source);
};

/** Unsaved edits would hide what is written to the disk, so they are replaced, and Undo has them. */
async function replaceText(uri: vscode.Uri, text: string): Promise<void> {
  const open = documentAt(uri);
  if (!open?.isDirty) return writeFile(uri, new TextEncoder().encode(text));
  const edit = new vscode.WorkspaceEdit();
  edit.replace(open.uri, new vscode.Range(0, 0, open.lineCount, 0), text);
  const isEdited = await vscode.workspace.applyEdit(edit);
  // Auto Save may be the first to save it.
  if (!isEdited || (!(await open.save()) && open.isDirty))
    throw new Error(`${fileNameOf(uri)} could not be saved.`);
}

/** The standard form, which other programs read, unless that would lose something of the author's. */
function textToSave(document: vscode.TextDocument): string {
  const draft = draftOf(document);
  const isPlain = draft.lines.every((line) => isSizeComment(line) || !line.includes('#'));
  return draft.puzzle && isPlain && draft.diagnostics.length === 0
    ? printPuzzle(draft.puzzle)
    : document.getText();
}
