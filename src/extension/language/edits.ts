import * as vscode from 'vscode';
import { editTo } from '../../core/language/rewrite';
import { draftOf } from './drafts';

/** The smallest edit that gives the document this text. */
export function textEditTo(document: vscode.TextDocument, text: string): vscode.TextEdit {
  const { from, to, text: inserted } = editTo(draftOf(document), text);
  return new vscode.TextEdit(
    new vscode.Range(from.line, from.column, to.line, to.column),
    inserted,
  );
}

export function workspaceEditTo(document: vscode.TextDocument, text: string): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, [textEditTo(document, text)]);
  return edit;
}

export async function applyText(document: vscode.TextDocument, text: string): Promise<void> {
  if (!(await vscode.workspace.applyEdit(workspaceEditTo(document, text))))
    throw new Error("The puzzle's text could not be changed.");
}
