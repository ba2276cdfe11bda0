import * as vscode from 'vscode';
import { afterDrawing, type Stroke } from '../../core/language/drawing';
import { notesSettledBy, withoutNotes } from '../../core/language/pictureDoubts';
import { draftOf } from '../language/drafts';
import { applyText } from '../language/edits';

/** Shows the text beside the grid, or where it already is, with the cursor on a line. */
export async function showLine(document: vscode.TextDocument, line?: number): Promise<void> {
  const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  await vscode.window.showTextDocument(document, {
    viewColumn: shown?.viewColumn ?? vscode.ViewColumn.Beside,
    selection: line === undefined ? undefined : new vscode.Range(line, 0, line, 0),
    preview: false,
  });
}

/** A setter's action becomes an edit of the text, and comes back to the grid as one. */
export async function drawInText(document: vscode.TextDocument, stroke: Stroke): Promise<void> {
  const draft = draftOf(document);
  const text = afterDrawing(draft, stroke);
  if (typeof text !== 'string') throw new Error(text.problem);
  await changeText(document, withoutNotes(text, notesSettledBy(draft, stroke.cells)));
}

export async function confirmInText(document: vscode.TextDocument, note: string): Promise<void> {
  await changeText(document, withoutNotes(draftOf(document).lines.join('\n'), [note]));
}

async function changeText(document: vscode.TextDocument, text: string): Promise<void> {
  if (text !== draftOf(document).lines.join('\n')) await applyText(document, text);
}
