import * as v from 'valibot';
import * as vscode from 'vscode';
import { writeFile } from '#write';
import { fileNameOf, isNotFound, messageOf } from '../files';

interface Storable<T> {
  toStored(): T;
  restore(stored: T): void;
}

/** Keeps a game in global storage, where every window finds it, with a folder or without. */
export class GameFile<T> {
  private readonly folder: vscode.Uri;
  private readonly uri: vscode.Uri;
  /** The file's text when this window last read or wrote it. */
  private known?: string;

  constructor(
    context: vscode.ExtensionContext,
    name: string,
    private readonly form: v.GenericSchema<T>,
    private readonly game: Storable<T>,
  ) {
    this.folder = vscode.Uri.joinPath(context.globalStorageUri, 'cows');
    this.uri = vscode.Uri.joinPath(this.folder, `${name}.json`);
  }

  /** Takes up the stored game, if this window has not seen it yet. Returns whether it did. */
  async load(): Promise<boolean> {
    const text = await this.read();
    if (text === undefined || text === this.known) return false;
    const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), this.form), text);
    if (stored.success) this.game.restore(stored.output);
    else await this.setAside();
    this.known = text;
    return stored.success;
  }

  async save(): Promise<void> {
    const text = JSON.stringify(this.game.toStored());
    if (text === this.known) return;
    try {
      await vscode.workspace.fs.createDirectory(this.folder);
      await writeFile(this.uri, new TextEncoder().encode(text));
    } catch (error) {
      throw new Error(`The game was not saved. Your next move tries again. ${messageOf(error)}`);
    }
    this.known = text;
  }

  private async read(): Promise<string | undefined> {
    try {
      return new TextDecoder().decode(await vscode.workspace.fs.readFile(this.uri));
    } catch (error) {
      if (isNotFound(error)) return undefined;
      throw new Error(`The saved game could not be read. Try again. ${messageOf(error)}`);
    }
  }

  private async setAside(): Promise<void> {
    const aside = this.uri.with({ path: `${this.uri.path}.${Date.now()}.unreadable` });
    await vscode.workspace.fs.rename(this.uri, aside);
    void vscode.window.showWarningMessage(
      `The saved game of Cows and Bulls is damaged, or from a newer MathDoku. It is kept as ${fileNameOf(aside)}.`,
    );
  }
}
