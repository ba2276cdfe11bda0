import * as vscode from 'vscode';
import type { Library } from '../../core/game/library';
import { LANGUAGES } from '../language/drafts';
import type { Verdicts } from '../language/verdicts';
import type { DraftStore } from '../storage/draftStore';
import { isSameFile } from '../uris';
import { GridView } from './gridView';
import { showPage } from './page';
import { TextHistory } from './textHistory';

export const GRID = 'mathdoku.grid';
/** Old games are cleared away once the first grid has had the machine to itself. */
const PRUNE_AFTER_MS = 5000;

/** The custom editor, and the register of its views that commands go through. */
export class Grids implements vscode.CustomTextEditorProvider {
  private readonly views = new Set<GridView>();
  private readonly textHistories = new WeakMap<vscode.TextDocument, TextHistory>();
  private hasPruned = false;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly library: Library,
    private readonly verdicts: Verdicts,
    private readonly drafts: DraftStore,
  ) {
    context.subscriptions.push(
      vscode.window.registerCustomEditorProvider(GRID, this, {
        supportsMultipleEditorsPerDocument: true,
      }),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        this.textHistories.get(document)?.noteChange();
        for (const view of this.viewsOf(document.uri)) view.textChanged();
      }),
      verdicts.onDidChange((document) => {
        for (const view of this.viewsOf(document.uri)) view.refresh();
      }),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('mathdoku')) this.refresh();
      }),
      vscode.window.onDidChangeTextEditorSelection(() => this.followCursor()),
      vscode.window.onDidChangeActiveTextEditor(() => this.followCursor()),
    );
  }

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const textHistory = this.textHistories.get(document) ?? new TextHistory(document);
    this.textHistories.set(document, textHistory);
    const view = new GridView(
      document,
      panel,
      textHistory,
      this.library,
      this.verdicts,
      this.drafts,
    );
    this.views.add(view);
    this.verdicts.watch(document);
    panel.onDidDispose(() => this.views.delete(view));
    showPage(panel.webview, this.context.extensionUri, 'grid');
    if (!this.hasPruned)
      setTimeout(() => void this.library.prune().catch(console.error), PRUNE_AFTER_MS);
    this.hasPruned = true;
  }

  refresh(): void {
    for (const view of this.views) view.refresh();
  }

  /** After games have been removed or imported. */
  async findGamesAgain(): Promise<void> {
    await Promise.all([...this.views].map(({ controller }) => controller.followAgain()));
  }

  get active(): GridView | undefined {
    return [...this.views].find((view) => view.panel.active);
  }

  /** The puzzle that the user is looking at, as a grid or as text. */
  get currentUri(): vscode.Uri | undefined {
    const text = vscode.window.activeTextEditor?.document;
    if (this.active) return this.active.document.uri;
    if (text && LANGUAGES.includes(text.languageId)) return text.uri;
    // Over a slow connection a tab is there some time before its editor.
    const tab = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
    if (tab instanceof vscode.TabInputText && /\.mathdoku$/i.test(tab.uri.path)) return tab.uri;
    return [...this.views].find((view) => view.panel.visible)?.document.uri;
  }

  async open(uri: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Promise<GridView> {
    await vscode.commands.executeCommand('vscode.openWith', uri, GRID, {
      preview: false,
      ...options,
    });
    const view = this.inSight(uri) ?? this.viewsOf(uri).at(-1);
    if (!view) throw new Error('The grid could not be opened.');
    await view.settled();
    return view;
  }

  /** A grid of this puzzle that is in sight; if there is none, one is opened beside the text. */
  async reveal(uri: vscode.Uri): Promise<GridView> {
    const viewColumn = this.viewsOf(uri)[0]?.panel.viewColumn;
    const hidesText =
      viewColumn === undefined || viewColumn === vscode.window.activeTextEditor?.viewColumn;
    const view =
      this.inSight(uri) ??
      (await this.open(uri, { viewColumn: hidesText ? vscode.ViewColumn.Beside : viewColumn }));
    await view.settled();
    await view.bringIntoView();
    return view;
  }

  private inSight(uri: vscode.Uri): GridView | undefined {
    const visible = this.viewsOf(uri).filter((view) => view.panel.visible);
    const uncovered = visible.findLast((view) => view.controller.isInView);
    return visible.find((view) => view.panel.active) ?? uncovered ?? visible.at(-1);
  }

  viewsOf(uri: vscode.Uri): GridView[] {
    return [...this.views].filter((view) => isSameFile(view.source, uri));
  }

  private followCursor(): void {
    const editor = vscode.window.activeTextEditor;
    for (const view of this.views) {
      view.setCursorLine(
        editor?.document === view.document ? editor.selection.active.line : undefined,
      );
    }
  }
}
