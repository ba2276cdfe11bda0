import * as vscode from 'vscode';
import { filesIn } from '../files';

/** Puzzles being drawn, kept as files in the extension's storage until they are saved elsewhere. */
export class DraftStore {
  private readonly folder: vscode.Uri;

  constructor(context: vscode.ExtensionContext) {
    this.folder = vscode.Uri.joinPath(context.globalStorageUri, 'drafts');
    // Saved at each change, so that closing a draft never asks and never loses it.
    const saving = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && this.holds(document.uri)) void document.save();
    });
    context.subscriptions.push(saving);
  }

  holds(uri: vscode.Uri): boolean {
    return uri.path.toLowerCase().startsWith(`${this.folder.path.toLowerCase()}/`);
  }

  list(): Promise<vscode.Uri[]> {
    return filesIn(this.folder);
  }

  async create(text: string): Promise<vscode.Uri> {
    const taken = new Set((await this.list()).map(({ path }) => path));
    for (let number = 1; ; number++) {
      const uri = vscode.Uri.joinPath(this.folder, `Draft ${number}.mathdoku`);
      if (taken.has(uri.path)) continue;
      await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
      return uri;
    }
  }
}
