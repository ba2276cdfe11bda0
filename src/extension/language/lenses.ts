import * as vscode from 'vscode';
import { isMistyped } from '../../core/language/diagnostic';
import { freeCells, isUnfinished, type Draft } from '../../core/language/draft';
import { shapesOf } from '../../core/language/openClues';
import { counted, sizeName } from '../../core/puzzle/words';
import { describeVerdict, isCutShort, type Verdict } from '../../core/setter/verdict';
import { contentsOfDocument } from './drafts';

/** The line above the file: Play, the verdict, and what can be done about it. */
export function lensesFor(
  document: vscode.TextDocument,
  verdict: Verdict | undefined,
): vscode.CodeLens[] {
  const lens = (title: string, name?: string): vscode.CodeLens =>
    new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
      title,
      command: name ? `mathdoku.${name}` : '',
      arguments: [document.uri],
    });
  const { puzzles, format } = contentsOfDocument(document);
  const isFlawed = verdict?.solutions === 'none' || verdict?.solutions === 'multiple';
  const hasOpenClues = puzzles.length === 1 && shapesOf(puzzles[0].draft)?.open.length;
  return [
    lens('$(play) Play', 'playToSide'),
    lens(
      puzzles.length > 1
        ? counted(puzzles.length, 'puzzle')
        : summaryOf(puzzles[0].draft, verdict, format),
    ),
    ...(hasOpenClues ? [lens('Suggest clues…', 'suggestClues')] : []),
    ...(isFlawed ? [lens('Repair…', 'repair')] : []),
    ...(verdict && isCutShort(verdict) ? [lens('Look harder', 'lookHarder')] : []),
  ];
}

function summaryOf(draft: Draft, verdict: Verdict | undefined, format?: string): string {
  const size = draft.size && !draft.possibleSizes ? `${sizeName(draft.size)} · ` : '';
  if (draft.puzzle && format) return size + format;
  if (draft.puzzle) return size + (verdict ? describeVerdict(verdict) : 'checking…');
  if (!isUnfinished(draft))
    return size + counted(draft.diagnostics.filter(isMistyped).length, 'error');
  const open = shapesOf(draft)?.open;
  if (open) return size + counted(open.length, 'open clue');
  return size ? `${size}${counted(freeCells(draft).length, 'cell')} to go` : 'unfinished';
}
