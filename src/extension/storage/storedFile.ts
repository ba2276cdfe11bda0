import * as vscode from 'vscode';
import type { Restored } from '../../game/stored';
import { fileNameOf, isNotFound, messageOf } from '../files';

const { fs } = vscode.workspace;

/** One file of the player's data. Reads and writes take turns, and neither ever loses its content. */
export class StoredFile<T> {
  private queue: Promise<unknown> = Promise.resolve();
  private waiting?: () => string;
  /** It could be neither read nor set aside, so writing would destroy it. */
  private untouchable = false;
  private failing = false;
  private readonly incoming: vscode.Uri;

  constructor(
    readonly uri: vscode.Uri,
    private readonly what: string,
    private readonly restore: (text: string) => Restored<T>,
  ) {
    this.incoming = uri.with({ path: `${uri.path}.new` });
  }

  /** A file that cannot be used is set aside and reported, and counts as absent. */
  read(): Promise<T | undefined> {
    return this.inTurn(async () => {
      const restored = await this.restoreFrom(this.uri);
      if (restored === undefined) {
        // A rename deletes its target first, and may have been cut off in between.
        const rescued = await this.restoreFrom(this.incoming);
        return rescued && 'value' in rescued ? rescued.value : undefined;
      }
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
        await fs.writeFile(this.incoming, new TextEncoder().encode(latest()));
        await fs.rename(this.incoming, this.uri, { overwrite: true });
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

  private async restoreFrom(uri: vscode.Uri): Promise<Restored<T> | undefined> {
    try {
      return this.restore(new TextDecoder().decode(await fs.readFile(uri)));
    } catch (error) {
      return isNotFound(error) ? undefined : { problem: `of this error: ${messageOf(error)}` };
    }
  }

  private async setAside(problem: string): Promise<void> {
    if (this.untouchable) return;
    const aside = this.uri.with({ path: `${this.uri.path}.${Date.now()}.set-aside` });
    this.untouchable = await fs.rename(this.uri, aside).then(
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
