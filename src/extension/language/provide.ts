import * as vscode from 'vscode';
import { complete } from '../../core/language/completion';
import { format } from '../../core/language/format';
import { hoverAt } from '../../core/language/hover';
import { mapOfCage } from '../../core/print/svg';
import { placeOf } from '../../core/puzzle/grid';
import { draftOf, LANGUAGES, rangeOf } from './drafts';
import { textEditTo } from './edits';
import { lensesFor } from './lenses';
import { quickFixes } from './quickFixes';
import type { Verdicts } from './verdicts';

export function provideLanguage(verdicts: Verdicts): vscode.Disposable[] {
  const { languages } = vscode;
  return [
    languages.registerHoverProvider(LANGUAGES, { provideHover }),
    languages.registerCompletionItemProvider(LANGUAGES, { provideCompletionItems }, ',', ' '),
    languages.registerDocumentFormattingEditProvider(LANGUAGES, {
      provideDocumentFormattingEdits: (document) => [
        textEditTo(document, format(draftOf(document))),
      ],
    }),
    languages.registerCodeActionsProvider(
      LANGUAGES,
      {
        provideCodeActions: (document, _, { diagnostics }) =>
          quickFixes(document, diagnostics, verdicts),
      },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
    languages.registerCodeLensProvider(LANGUAGES, {
      onDidChangeCodeLenses: (listener) => verdicts.onDidChange(() => listener()),
      provideCodeLenses: (document) => lensesFor(document, verdicts.of(document)),
    }),
  ];
}

function provideHover(
  document: vscode.TextDocument,
  { line, character }: vscode.Position,
): vscode.Hover | undefined {
  const draft = draftOf(document);
  const hover = hoverAt(draft, { line, column: character });
  if (!hover || !draft.size) return undefined;
  const picture = `![Where the cage lies](data:image/svg+xml;base64,${btoa(mapOfCage(draft.size, hover.cage, hover.cell))})`;
  return new vscode.Hover(
    new vscode.MarkdownString(`${picture}\n\n${hover.text}`),
    rangeOf(hover.span),
  );
}

function provideCompletionItems(
  document: vscode.TextDocument,
  { line, character }: vscode.Position,
): vscode.CompletionItem[] {
  const completion = complete(draftOf(document), { line, column: character });
  if (!completion) return [];
  return completion.cells.map((cell) => ({
    label: { label: String(cell + 1), description: placeOf(cell, completion.size) },
    kind: vscode.CompletionItemKind.Value,
    sortText: String(cell).padStart(3, '0'),
    range: rangeOf(completion.span),
  }));
}
