import * as vscode from 'vscode';
import type { Diagnostic } from '../../core/language/diagnostic';
import type { Draft } from '../../core/language/draft';
import { diagnoseVerdict } from '../../core/setter/report';
import type { Verdict } from '../../core/setter/verdict';
import { draftOf, LANGUAGE, rangeOf } from './drafts';
import type { Verdicts } from './verdicts';

/** The underlines and the Problems panel: for the puzzles that are open, and those checked on request. */
export class Problems {
  private readonly collection = vscode.languages.createDiagnosticCollection(LANGUAGE);
  private checked: vscode.Uri[] = [];
  private readonly listeners: vscode.Disposable;

  constructor(private readonly verdicts: Verdicts) {
    const { workspace, window } = vscode;
    this.listeners = vscode.Disposable.from(
      workspace.onDidOpenTextDocument((document) => this.follow(document)),
      workspace.onDidChangeTextDocument(({ document }) => this.follow(document)),
      workspace.onDidCloseTextDocument(({ uri }) => this.collection.delete(uri)),
      verdicts.onDidChange((document) => this.follow(document)),
      // A document stays open for a while after its last tab has closed.
      window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        for (const uri of closed.flatMap(uriOf)) if (!hasTab(uri)) this.collection.delete(uri);
        for (const document of opened.flatMap(uriOf).flatMap(documentAt)) this.follow(document);
      }),
    );
    // The first parse runs cold, and activation need not wait for it.
    setTimeout(() => workspace.textDocuments.forEach((document) => this.follow(document)));
  }

  /** Takes away what the last check of the workspace found. */
  forgetChecked(): void {
    for (const uri of this.checked.splice(0)) if (!hasTab(uri)) this.collection.delete(uri);
  }

  /** Returns how many problems the file has. An open one keeps those of its text as it is now. */
  addChecked(uri: vscode.Uri, draft: Draft, verdict: Verdict | undefined): number {
    if (!hasTab(uri)) this.publish(uri, draft, verdict);
    this.checked.push(uri);
    return draft.diagnostics.length + diagnoseVerdict(draft, verdict).length;
  }

  dispose(): void {
    this.listeners.dispose();
    this.collection.dispose();
  }

  private follow(document: vscode.TextDocument): void {
    // An old version in a diff is not the author's to mend.
    if (document.languageId !== LANGUAGE || document.uri.scheme === 'git') return;
    this.verdicts.watch(document);
    const isLate = this.verdicts.of(document) && !this.collection.has(document.uri);
    if (isLate && !hasTab(document.uri)) return;
    this.publish(document.uri, draftOf(document), this.verdicts.of(document));
  }

  private publish(uri: vscode.Uri, draft: Draft, verdict: Verdict | undefined): void {
    const all = [...draft.diagnostics, ...diagnoseVerdict(draft, verdict).flatMap(onEachCage)];
    this.collection.set(
      uri,
      all.map((diagnostic) => converted(uri, diagnostic)),
    );
  }
}

/** Every cage of a conflict is underlined, and leads to the others. */
function onEachCage(diagnostic: Diagnostic): Diagnostic[] {
  if (diagnostic.code !== 'no-solution') return [diagnostic];
  const spans = [diagnostic, ...(diagnostic.related ?? [])].map(({ span }) => span);
  const message = 'This cage is part of the conflict.';
  return spans.map((span) => ({
    ...diagnostic,
    span,
    related: spans.filter((other) => other !== span).map((other) => ({ span: other, message })),
  }));
}

function converted(
  uri: vscode.Uri,
  { span, message, severity, code, related = [] }: Diagnostic,
): vscode.Diagnostic {
  const level = vscode.DiagnosticSeverity[severity === 'error' ? 'Error' : 'Warning'];
  const relatedInformation = related.map(
    (other) =>
      new vscode.DiagnosticRelatedInformation(
        new vscode.Location(uri, rangeOf(other.span)),
        other.message,
      ),
  );
  return Object.assign(new vscode.Diagnostic(rangeOf(span), message, level), {
    code,
    source: LANGUAGE,
    relatedInformation,
  });
}

function uriOf({ input }: vscode.Tab): vscode.Uri[] {
  if (input instanceof vscode.TabInputTextDiff) return [input.modified];
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom
    ? [input.uri]
    : [];
}

function hasTab(uri: vscode.Uri): boolean {
  const shown = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap(uriOf));
  return shown.some((other) => other.toString() === uri.toString());
}

function documentAt(uri: vscode.Uri): vscode.TextDocument[] {
  return vscode.workspace.textDocuments.filter(
    (document) => document.uri.toString() === uri.toString(),
  );
}
