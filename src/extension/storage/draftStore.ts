import * as vscode from 'vscode';
import { portableName } from '../../platform/fileNames';
import { fileNameOf, filesIn, isNotFound, nameOf } from '../files';
import { documentAt, tabsOf } from '../tabs';
import { pathIn } from '../uris';
import { PictureStore } from './pictureStore';

export interface StoredDraft {
  readonly uri: vscode.Uri;
  readonly name: string;
  /** As it is now, also if the editor has yet to save it. */
  readonly text: string;
  readonly savedAt: number;
}

const ENDING = '.mathdoku';
const LONGEST_PAUSE_MS = 50;

/** Puzzles being drawn, kept as files in the extension's storage until they are saved elsewhere. */
export class DraftStore {
  readonly pictures: PictureStore;
  private readonly folder: vscode.Uri;

  constructor(context: vscode.ExtensionContext) {
    this.folder = vscode.Uri.joinPath(context.globalStorageUri, 'drafts');
    this.pictures = new PictureStore(vscode.Uri.joinPath(context.globalStorageUri, 'pictures'));
    // Saved at each change, so that closing a draft never asks and never loses it.
    const save = (document: vscode.TextDocument): void => {
      if (this.holds(document.uri)) void document.save();
    };
    context.subscriptions.push(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 || document.isDirty) save(document);
      }),
    );
    // A draft may have been typed in before the extension started.
    vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty).forEach(save);
  }

  holds(uri: vscode.Uri): boolean {
    return pathIn(this.folder, uri) !== undefined;
  }

  /** The PNG that a document was read from, if it is a draft and has one. */
  async pictureOf(uri: vscode.Uri): Promise<Uint8Array | undefined> {
    return this.holds(uri) ? this.pictures.read(uri) : undefined;
  }

  /** Latest first. */
  async list(): Promise<StoredDraft[]> {
    const uris = (await filesIn(this.folder)).filter(({ path }) => path.endsWith(ENDING));
    const drafts = await Promise.all(uris.map(readDraft));
    return drafts.filter((draft) => draft !== undefined).sort((a, b) => b.savedAt - a.savedAt);
  }

  create(text: string, name?: string): Promise<vscode.Uri> {
    if (name === undefined) return this.store(text, (number) => `Draft ${number}`);
    const safe = portableName(name, 'Draft');
    return this.store(text, (number) => (number === 1 ? safe : `${safe} (${number})`));
  }

  /** Stores an imported draft, unless one has that text. Returns whether it was new. */
  async adopt({ name, text }: { name: string; text: string }): Promise<boolean> {
    if ((await this.list()).some((draft) => draft.text === text)) return false;
    await this.create(text, name);
    return true;
  }

  /** Closes the draft's tabs, and deletes it. */
  async remove(uri: vscode.Uri): Promise<void> {
    if (!this.holds(uri)) throw new Error(`${fileNameOf(uri)} is not a draft.`);
    // Closing would ask about a change that is still on its way to the disk.
    const document = documentAt(uri);
    if (document?.isDirty) await document.save();
    await vscode.window.tabGroups.close(tabsOf(uri));
    await this.pictures.remove(uri);
    try {
      await vscode.workspace.fs.delete(uri);
    } catch (error) {
      if (!isNotFound(error)) throw error;
    }
  }

  private async store(text: string, nameFor: (number: number) => string): Promise<vscode.Uri> {
    for (;;) {
      // VS Code keeps a removed draft's text for minutes, and would show it under the same name.
      const remembered = vscode.workspace.textDocuments.map(({ uri }) => uri);
      const files = [
        ...(await filesIn(this.folder)),
        ...remembered.filter((uri) => this.holds(uri)),
      ];
      let number = 1;
      while (usesOf(nameFor(number) + ENDING, files) > 0) number++;
      const uri = vscode.Uri.joinPath(this.folder, nameFor(number) + ENDING);
      if (await this.claim(uri, text)) return uri;
      await new Promise((resolve) => setTimeout(resolve, randomNumber() % LONGEST_PAUSE_MS));
    }
  }

  /**
   * `workspace.fs` cannot create a file exclusively. So a window writes under a name of its own
   * that starts with the wanted one, and takes the wanted one only if it then sees no rival.
   */
  private async claim(uri: vscode.Uri, text: string): Promise<boolean> {
    const { fs } = vscode.workspace;
    const claim = uri.with({ path: `${uri.path}.${randomNumber()}.new` });
    await fs.writeFile(claim, new TextEncoder().encode(text));
    const isAlone = usesOf(fileNameOf(uri), await filesIn(this.folder)) === 1;
    await (isAlone ? fs.rename(claim, uri) : fs.delete(claim));
    return isAlone;
  }
}

/** Nothing if another window has just removed it. */
async function readDraft(uri: vscode.Uri): Promise<StoredDraft | undefined> {
  const { fs } = vscode.workspace;
  try {
    const [{ mtime }, bytes] = await Promise.all([fs.stat(uri), fs.readFile(uri)]);
    const document = documentAt(uri);
    const text = document?.isDirty ? document.getText() : new TextDecoder().decode(bytes);
    return { uri, name: nameOf(uri), text, savedAt: mtime };
  } catch (error) {
    if (!isNotFound(error)) throw error;
  }
}

/** How many files have this name or claim it. Most disks ignore case. */
function usesOf(fileName: string, files: readonly vscode.Uri[]): number {
  return files.filter((uri) => fileNameOf(uri).toLowerCase().startsWith(fileName.toLowerCase()))
    .length;
}

function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
