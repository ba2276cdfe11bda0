import * as vscode from 'vscode';
import { writeFile } from '#write';
import { fileNameOf, isNotFound } from '../files';

/** The straightened pictures that drafts were read from, each under its draft's name. */
export class PictureStore {
  constructor(private readonly folder: vscode.Uri) {}

  async keep(draft: vscode.Uri, png: Uint8Array): Promise<void> {
    await vscode.workspace.fs.createDirectory(this.folder);
    await writeFile(this.uriOf(draft), png);
  }

  async has(draft: vscode.Uri): Promise<boolean> {
    return (
      (await vscode.workspace.fs.stat(this.uriOf(draft)).then(undefined, unlessMissing)) !==
      undefined
    );
  }

  async remove(draft: vscode.Uri): Promise<void> {
    await vscode.workspace.fs.delete(this.uriOf(draft)).then(undefined, unlessMissing);
  }

  async read(draft: vscode.Uri): Promise<Uint8Array | undefined> {
    return vscode.workspace.fs.readFile(this.uriOf(draft)).then(undefined, unlessMissing);
  }

  private uriOf(draft: vscode.Uri): vscode.Uri {
    return vscode.Uri.joinPath(this.folder, `${fileNameOf(draft)}.png`);
  }
}

function unlessMissing(error: unknown): undefined {
  if (!isNotFound(error)) throw error;
}
