import * as vscode from 'vscode';
import { isOverfull, toEvict } from '../../core/game/eviction';
import { isFinished } from '../../core/game/game';
import { readSavedGame, type SavedGame } from '../../core/game/savedGame';
import { filesIn } from '../files';
import type { Disk } from './disk';
import { StoredFile } from './storedFile';

/** One file a game, since two windows would overwrite each other's `globalState`. */
export class GameStore {
  private readonly folder: vscode.Uri;
  private readonly files = new Map<string, StoredFile<SavedGame>>();

  constructor(
    private readonly disk: Disk,
    storage: vscode.Uri,
  ) {
    this.folder = vscode.Uri.joinPath(storage, 'games');
  }

  /** `key` is the puzzle in its standard form, so a game survives a rename or a reformat. */
  async fileOf(key: string): Promise<StoredFile<SavedGame>> {
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(key));
    const bytes = [...new Uint8Array(digest, 0, 16)];
    const fingerprint = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
    return this.fileAt(vscode.Uri.joinPath(this.folder, `${fingerprint}.json`));
  }

  /** The latest first. */
  async unfinished(): Promise<SavedGame[]> {
    const saves = await Promise.all((await this.list()).map((file) => file.read()));
    return saves
      .flatMap((saved) => (saved && !isFinished(saved.game) ? saved : []))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  async prune(): Promise<void> {
    const { fs } = vscode.workspace;
    const sizes = await Promise.allSettled(
      (await this.list()).map(async (file) => ({ file, bytes: (await fs.stat(file.uri)).size })),
    );
    const files = sizes.flatMap((size) => (size.status === 'fulfilled' ? size.value : []));
    if (!isOverfull(files)) return;
    const games = [];
    for (const { file, bytes } of files) {
      const saved = await file.read();
      if (saved)
        games.push({ file, bytes, finished: isFinished(saved.game), savedAt: saved.savedAt });
    }
    await Promise.allSettled(toEvict(games).map(({ file }) => fs.delete(file.uri)));
  }

  async settled(): Promise<void> {
    await Promise.all([...this.files.values()].map((file) => file.settled()));
  }

  private async list(): Promise<StoredFile<SavedGame>[]> {
    await this.settled();
    const uris = await filesIn(this.folder);
    return uris.filter((uri) => uri.path.endsWith('.json')).map((uri) => this.fileAt(uri));
  }

  private fileAt(uri: vscode.Uri): StoredFile<SavedGame> {
    const file =
      this.files.get(uri.path) ?? new StoredFile(this.disk, uri, 'a saved game', readSavedGame);
    this.files.set(uri.path, file);
    return file;
  }
}
