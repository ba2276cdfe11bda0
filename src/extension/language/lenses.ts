import * as vscode from 'vscode';
import { isError } from '../../core/language/diagnostic';
import { counted, sizeName } from '../../core/puzzle/words';
import { describeVerdict, isCutShort, type Verdict } from '../../core/setter/verdict';
import { draftOf } from './drafts';

/** The line above the file: Play, the verdict, and what can be done about it. */
export function lensesFor(
  document: vscode.TextDocument,
  verdict: Verdict | undefined,
): vscode.CodeLens[] {
  const { puzzle, size, diagnostics } = draftOf(document);
  const lens = (title: string, name?: string): vscode.CodeLens =>
    new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
      title,
      command: name ? `mathdoku.${name}` : '',
      arguments: [document.uri],
    });
  const errors = counted(diagnostics.filter(isError).length, 'error');
  const state = !puzzle ? errors : verdict ? describeVerdict(verdict) : 'checking…';
  const isFlawed = verdict?.solutions === 'none' || verdict?.solutions === 'multiple';
  return [
    lens('$(play) Play', 'playToSide'),
    lens(size ? `${sizeName(size)} · ${state}` : state),
    ...(isFlawed ? [lens('Repair…', 'repair')] : []),
    ...(verdict && isCutShort(verdict) ? [lens('Look harder', 'lookHarder')] : []),
  ];
}
