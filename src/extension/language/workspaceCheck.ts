import * as vscode from 'vscode';
import { draftOfDocument } from '../../core/formats/document';
import { readText, tooLong } from '../../core/formats/readText';
import type { Draft } from '../../core/language/draft';
import type { Jobs } from '../../protocol/jobs';
import type { Engine } from '../engine/engine';
import { messageOf } from '../files';
import { keyOf } from '../uris';
import type { Problems } from './problems';
import { READ_AT_ONCE, textAt } from './textAt';

const PUZZLE_FILES = '**/*.[mM][aA][tT][hH][dD][oO][kK][uU]';
const PAUSE_MS = 300;
const RETRY_MS = 1000;
const RETRIES = 5;

export interface CheckSummary {
  checked: number;
  flawed: number;
  readonly unreadable: { uri: vscode.Uri; reason: string }[];
}

type Puzzles = readonly { readonly draft: Draft }[];
type ReportProgress = (message: string, share: number) => void;

/** Checks the workspace's puzzle files, and from then on checks again each one that changes. */
export class WorkspaceCheck {
  /** By their URI's key, as is `changed`. */
  private files = new Map<string, vscode.Uri>();
  private readonly changed = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly engine: Engine<Jobs>,
    private readonly problems: Problems,
  ) {
    const { workspace } = vscode;
    // A folder that is moved or deleted gives one event, and none for its files.
    const watcher = workspace.createFileSystemWatcher('**/*');
    this.listeners = vscode.Disposable.from(
      watcher,
      watcher.onDidChange((uri) => this.noteChange(uri)),
      watcher.onDidCreate((uri) => void this.noteCreation(uri)),
      watcher.onDidDelete((uri) => this.noteDeletion(uri)),
      workspace.onDidChangeWorkspaceFolders(() => this.updateSoon()),
      // A file that is read through the editor has its new text a moment after the disk.
      workspace.onDidChangeTextDocument(({ document: { uri, isDirty } }) => {
        if (!isDirty && this.files.has(keyOf(uri))) this.noteChange(uri);
      }),
    );
  }

  checkAll(signal: AbortSignal, report: ReportProgress): Promise<CheckSummary> {
    return this.inTurn(async () => {
      await this.findFiles();
      return this.check([...this.files.values()], signal, report);
    });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private noteChange(uri: vscode.Uri): void {
    if (!/\.mathdoku$/i.test(uri.path)) return;
    this.changed.add(keyOf(uri));
    this.updateSoon();
  }

  private async noteCreation(uri: vscode.Uri): Promise<void> {
    this.noteChange(uri);
    if (uri.path.includes('/node_modules/')) return;
    const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
    if (stat && stat.type & vscode.FileType.Directory) this.noteFolder(uri, true);
  }

  private noteDeletion(uri: vscode.Uri): void {
    this.noteChange(uri);
    this.noteFolder(uri, false);
  }

  private noteFolder(folder: vscode.Uri, isNew: boolean): void {
    const prefix = `${keyOf(folder)}/`;
    const inside = [...this.files.keys()].filter((key) => key.startsWith(prefix));
    for (const key of inside) this.changed.add(key);
    if (isNew || inside.length > 0) this.updateSoon();
  }

  private updateSoon(pauseMs = PAUSE_MS, retries = RETRIES): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.inTurn(() => this.update(retries)).catch((error: unknown) => {
        void vscode.window.showErrorMessage(
          `MathDoku could not check the changed puzzles: ${messageOf(error)}`,
        );
      });
    }, pauseMs);
  }

  private async update(retries: number): Promise<void> {
    const [before, changed] = [this.files, new Set(this.changed)];
    this.changed.clear();
    await this.findFiles();
    const stale = [...this.files].filter(([key]) => changed.has(key) || !before.has(key));
    const { unreadable } = await this.check(stale.map(([, uri]) => uri));
    // The program that wrote a file may still have it locked.
    if (unreadable.length === 0 || retries === 0) return;
    for (const { uri } of unreadable) this.changed.add(keyOf(uri));
    this.updateSoon(RETRY_MS, retries - 1);
  }

  private async findFiles(): Promise<void> {
    const uris = await vscode.workspace.findFiles(PUZZLE_FILES, '**/node_modules/**');
    const found = new Map(uris.map((uri) => [keyOf(uri), uri]));
    for (const [key, uri] of this.files) if (!found.has(key)) this.problems.forgetChecked(uri);
    this.files = found;
  }

  private async check(
    uris: vscode.Uri[],
    signal?: AbortSignal,
    report?: ReportProgress,
  ): Promise<CheckSummary> {
    const summary: CheckSummary = { checked: 0, flawed: 0, unreadable: [] };
    const read = (uri: vscode.Uri): Promise<Puzzles | undefined> =>
      puzzlesAt(uri).catch((error: unknown) => {
        this.problems.forgetChecked(uri);
        return void summary.unreadable.push({ uri, reason: messageOf(error) });
      });
    for (let done = 0; done < uris.length; done += READ_AT_ONCE) {
      report?.(`${done} of ${uris.length}`, done / uris.length);
      const files = await Promise.all(uris.slice(done, done + READ_AT_ONCE).map(read));
      for (const [index, puzzles] of files.entries()) {
        if (!puzzles) continue;
        const examined = [];
        for (const { draft } of puzzles) {
          const { puzzle } = draft;
          const verdict = await this.engine.run(
            async (jobs) => puzzle && jobs.examine(puzzle),
            signal,
          );
          examined.push({ draft, verdict });
        }
        summary.checked += examined.length;
        summary.flawed += this.problems.setChecked(uris[done + index], examined);
      }
    }
    return summary;
  }

  /** One check at a time, so that an older answer never replaces a newer one. */
  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

async function puzzlesAt(uri: vscode.Uri): Promise<Puzzles> {
  const text = await textAt(uri);
  return text === undefined ? tooLong().puzzles : puzzlesIn(text);
}

/** A text in another format has its one warning here too. */
function puzzlesIn(text: string): Puzzles {
  const contents = readText(text);
  return contents.format ? [{ draft: draftOfDocument(text, contents) }] : contents.puzzles;
}
