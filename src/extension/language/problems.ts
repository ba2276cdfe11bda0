import * as vscode from 'vscode';
import type { Diagnostic } from '../../core/language/diagnostic';
import { isStillToCome, type Draft } from '../../core/language/draft';
import { diagnoseVerdict } from '../../core/setter/report';
import type { Verdict } from '../../core/setter/verdict';
import { documentAt, tabsOf, uriOfTab } from '../tabs';
import { keyOf } from '../uris';
import { DRAFT_LANGUAGE, draftOf, LANGUAGE, LANGUAGES, rangeOf } from './drafts';
import type { Verdicts } from './verdicts';

/** The underlines and the Problems panel: for the puzzles that are open, and those checked on request. */
export class Problems {
  private readonly collection = vscode.languages.createDiagnosticCollection(LANGUAGE);
  /** Of the documents in the editor, and of the files as last checked; by their URI's key. */
  private readonly open = new Map<string, vscode.Diagnostic[]>();
  private readonly checked = new Map<string, vscode.Diagnostic[]>();
  private readonly listeners: vscode.Disposable;

  constructor(private readonly verdicts: Verdicts) {
    const { workspace, window } = vscode;
    this.listeners = vscode.Disposable.from(
      workspace.onDidOpenTextDocument((document) => this.follow(document)),
      workspace.onDidChangeTextDocument(({ document }) => this.follow(document)),
      workspace.onDidCloseTextDocument(({ uri }) => this.forgetOpen(uri)),
      verdicts.onDidChange((document) => this.follow(document)),
      // A document stays open for a while after its last tab has closed.
      window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        for (const uri of urisOf(closed)) if (!hasTab(uri)) this.forgetOpen(uri);
        for (const document of urisOf(opened).map(documentAt)) if (document) this.follow(document);
      }),
    );
    // The first parse runs cold, and activation need not wait for it.
    setTimeout(() => workspace.textDocuments.forEach((document) => this.follow(document)));
  }

  /** Returns how many of the file's puzzles have problems. */
  setChecked(uri: vscode.Uri, puzzles: readonly { draft: Draft; verdict?: Verdict }[]): number {
    const found = puzzles.map(({ draft, verdict }) => diagnosticsOf(uri, draft, verdict));
    this.checked.set(keyOf(uri), found.flat());
    this.publish(uri);
    return found.filter(({ length }) => length > 0).length;
  }

  forgetChecked(uri: vscode.Uri): void {
    this.checked.delete(keyOf(uri));
    if (!hasTab(uri)) this.open.delete(keyOf(uri));
    this.publish(uri);
  }

  dispose(): void {
    this.listeners.dispose();
    this.collection.dispose();
  }

  private follow(document: vscode.TextDocument): void {
    // An old version in a diff is not the author's to mend.
    const { uri, languageId } = document;
    if (!LANGUAGES.includes(languageId) || uri.scheme === 'git') return;
    this.verdicts.watch(document);
    const isLate = this.verdicts.of(document) && !this.open.has(keyOf(uri));
    if (isLate && !hasTab(uri)) return;
    const diagnostics = diagnosticsOf(
      uri,
      draftOf(document),
      this.verdicts.of(document),
      languageId === DRAFT_LANGUAGE,
    );
    this.open.set(keyOf(uri), diagnostics);
    this.publish(uri);
  }

  private forgetOpen(uri: vscode.Uri): void {
    if (this.open.delete(keyOf(uri))) this.publish(uri);
  }

  /** A document without a tab may be older than its file. */
  private publish(uri: vscode.Uri): void {
    const [open, checked] = [this.open.get(keyOf(uri)), this.checked.get(keyOf(uri))];
    this.collection.set(uri, open && hasTab(uri) ? open : (checked ?? open));
  }
}

function diagnosticsOf(
  uri: vscode.Uri,
  draft: Draft,
  verdict: Verdict | undefined,
  isStoredDraft = false,
): vscode.Diagnostic[] {
  const all = [...draft.diagnostics, ...diagnoseVerdict(draft, verdict).flatMap(onEachCage)];
  const levelOf = (diagnostic: Diagnostic): vscode.DiagnosticSeverity => {
    // A draft is meant to be unfinished, and an error would turn its tab red.
    if (isStoredDraft && draft.size && isStillToCome(diagnostic))
      return vscode.DiagnosticSeverity.Information;
    return vscode.DiagnosticSeverity[diagnostic.severity === 'error' ? 'Error' : 'Warning'];
  };
  return all.map((diagnostic) => converted(uri, diagnostic, levelOf(diagnostic)));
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
  { span, message, code, related = [] }: Diagnostic,
  level: vscode.DiagnosticSeverity,
): vscode.Diagnostic {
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

function urisOf(tabs: readonly vscode.Tab[]): vscode.Uri[] {
  return tabs.flatMap((tab) => uriOfTab(tab) ?? []);
}

function hasTab(uri: vscode.Uri): boolean {
  return tabsOf(uri).length > 0;
}
