import * as vscode from 'vscode';
import { conversionOf, followedOf } from '../../core/formats/document';
import { fixesFor, type Fix } from '../../core/language/fixes';
import { shapesOf } from '../../core/language/openClues';
import { describeResult } from '../../core/setter/change';
import { repairInText } from '../../core/setter/report';
import { isCutShort } from '../../core/setter/verdict';
import { contentsOfDocument, draftOf, LANGUAGE, rangeOf } from './drafts';
import { workspaceEditTo } from './edits';
import type { Verdicts } from './verdicts';

/** The faults that a change of clues mends, and only the solver can prove it. */
const NEEDING_REPAIR: unknown[] = ['no-solution', 'ambiguous', 'impossible-cage'];

export async function quickFixes(
  document: vscode.TextDocument,
  underlined: readonly vscode.Diagnostic[],
  verdicts: Verdicts,
): Promise<vscode.CodeAction[]> {
  const ours = underlined.filter(({ source }) => source === LANGUAGE);
  const flaws = ours.filter(({ code }) => NEEDING_REPAIR.includes(code));
  const repairs = flaws.length > 0 ? await verdicts.repairsOf(document) : [];
  const draft = draftOf(document);
  const editing = (fixes: readonly Fix[], diagnostics: vscode.Diagnostic[]): vscode.CodeAction[] =>
    fixes.map(({ title, text }, index) =>
      quickFix(title, {
        edit: workspaceEditTo(document, text),
        diagnostics,
        // Nothing tells which of several possible sizes is meant.
        isPreferred: index === 0 && !draft.possibleSizes,
      }),
    );

  const actions = editing(
    repairs.map((graded) => {
      const { title, text } = repairInText(draft, graded.repair);
      return { title: `${title} (${describeResult(graded)})`, text };
    }),
    flaws,
  );
  const contents = contentsOfDocument(document);
  for (const shown of ours) {
    if (shown.code === 'foreign-format')
      actions.push(...editing([conversionOf(contents) ?? []].flat(), [shown]));
    for (const { draft: part } of contents.format ? [] : followedOf(contents)) {
      const diagnostic = part.diagnostics.find(
        ({ code, span }) => code === shown.code && rangeOf(span).isEqual(shown.range),
      );
      if (diagnostic) actions.push(...editing(fixesFor(part, diagnostic), [shown]));
    }
  }
  if (ours.some(({ code }) => code === 'wrong-encoding')) {
    actions.push(running('Reopen in another encoding…', 'workbench.action.editor.changeEncoding'));
  }
  if (ours.some(({ code }) => code === 'bad-target') && shapesOf(draft)) {
    actions.push(running('Suggest clues…', 'mathdoku.suggestClues', document.uri));
  }
  const verdict = verdicts.of(document);
  if (ours.length > 0 && verdict && isCutShort(verdict)) {
    actions.push(running('Look harder', 'mathdoku.lookHarder', document.uri));
  }
  return actions;
}

function running(title: string, command: string, ...parameters: unknown[]): vscode.CodeAction {
  return quickFix(title, { command: { title, command, arguments: parameters } });
}

function quickFix(title: string, details: Partial<vscode.CodeAction>): vscode.CodeAction {
  return Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), details);
}
