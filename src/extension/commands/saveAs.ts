import * as vscode from 'vscode';
import { isSizeComment } from '../../core/language/parse';
import { printPuzzle } from '../../core/language/print';
import { nameOf, saveWithDialog } from '../files';
import { UNSAVED } from '../grid/unsaved';
import { draftOf } from '../language/drafts';
import { targetUri, type Command } from './target';

export const saveAs: Command = async (services, uri) => {
  const { grids, drafts } = services;
  const source = targetUri(services, uri);
  const document = await vscode.workspace.openTextDocument(source);
  const content = (): Uint8Array => new TextEncoder().encode(textToSave(document));
  const saved = await saveWithDialog(
    `${nameOf(source)}.mathdoku`,
    { MathDoku: ['mathdoku'] },
    content,
  );
  if (!saved || saved.toString() === source.toString()) return;

  const [old, ...others] = grids.viewsOf(source);
  const view = await grids.open(saved, { viewColumn: old?.panel.viewColumn });
  view.setMode(old?.mode ?? 'play');
  // The file takes the place of a puzzle that had none.
  if (source.scheme === UNSAVED || drafts.holds(source))
    for (const stale of [old, ...others]) stale?.panel.dispose();
  if (drafts.holds(source)) await vscode.workspace.fs.delete(source);
};

/** The standard form, which other programs read, unless that would lose something of the author's. */
function textToSave(document: vscode.TextDocument): string {
  const draft = draftOf(document);
  const isPlain = draft.lines.every((line) => isSizeComment(line) || !line.includes('#'));
  return draft.puzzle && isPlain && draft.diagnostics.length === 0
    ? printPuzzle(draft.puzzle)
    : document.getText();
}
