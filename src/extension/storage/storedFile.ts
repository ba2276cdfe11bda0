import * as vscode from 'vscode';
import type { Restored } from '../../core/game/stored';
import { fileNameOf, messageOf } from '../files';
import type { Disk } from './disk';

/** One file of the player's data. Reads and writes take turns, and neither ever loses its content. */
export class StoredFile<T> {
  private queue: Promise<unknown> = Promise.resolve();
  private waiting?: () => string;
  /** It could be neither read nor set aside, so writing would destroy it. */
  private untouchable = false;
  private failing = false;

  constructor(
    private readonly disk: Disk,
    readonly uri: vscode.Uri,
    private readonly what: string,
    private readonly restore: (text: string) => Restored<T>,
  ) {}

  /** A file that cannot be used is set aside and reported, and counts as absent. */
  read(): Promise<T | undefined> {
    return this.inTurn(async () => {
      const restored = await this.fromDisk();
      if (restored === undefined) return undefined;
      if ('value' in restored) return restored.value;
      await this.setAside(restored.problem);
      return undefined;
    });
  }

  /** Of the writes that wait for their turn, only the last is made. */
  write(content: () => string): Promise<void> {
    this.waiting = content;
    return this.inTurn(async () => {
      const latest = this.waiting;
      this.waiting = undefined;
      if (!latest || this.untouchable) return;
      try {
        await this.disk.replace(this.uri, latest());
        this.failing = false;
      } catch (error) {
        const message = `MathDoku could not store ${this.what}: ${messageOf(error)}`;
        if (!this.failing) void vscode.window.showErrorMessage(message);
        this.failing = true;
      }
    });
  }

  /** Resolves once everything asked for so far is done. */
  async settled(): Promise<void> {
    await this.queue;
  }

  private inTurn<R>(task: () => Promise<R>): Promise<R> {
    const turn = this.queue.then(task);
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private async fromDisk(): Promise<Restored<T> | undefined> {
    try {
      const text = await this.disk.read(this.uri);
      return text === undefined ? undefined : this.restore(text);
    } catch (error) {
      return { problem: `of this error: ${messageOf(error)}` };
    }
  }

  private async setAside(problem: string): Promise<void> {
    if (this.untouchable) return;
    const aside = this.uri.with({ path: `${this.uri.path}.${Date.now()}.set-aside` });
    this.untouchable = await vscode.workspace.fs.rename(this.uri, aside).then(
      () => false,
      () => true,
    );
    const fate = this.untouchable
      ? 'It is left as it is, and nothing is stored over it.'
      : `It has been set aside as ${fileNameOf(aside)} in ${vscode.Uri.joinPath(aside, '..').fsPath}.`;
    void vscode.window.showWarningMessage(
      `MathDoku could not open ${this.what} because ${problem}. ${fate}`,
    );
  }
}
