import * as vscode from 'vscode';
import { MEANING } from '../../core/cows/dialogue';
import { messageOf, unlinked } from '../files';

export interface Row extends vscode.QuickPickItem {
  readonly choose?: () => unknown;
}

export interface Page {
  readonly title: string;
  readonly placeholder: string;
  readonly rows: readonly Row[];
}

interface CowsStorage {
  /** Returns whether the game had gone on elsewhere. */
  load(): Promise<boolean>;
  save(): Promise<void>;
}

/** A quick pick used as a small game's screen: what is typed is a move, and filters nothing. */
export class Panel {
  private readonly picker = vscode.window.createQuickPick<Row>();

  private isOpen = true;
  private movesWaiting = 0;
  private queue = Promise.resolve();

  constructor(
    private readonly page: () => Page,
    private readonly enter: (text: string) => Promise<void> | void,
    private readonly storage: CowsStorage,
  ) {
    const { picker } = this;
    // `sortByLabel` is honoured but not in the typings; without it, rows like the typed text jump up.
    Object.assign(picker, { ignoreFocusOut: true, sortByLabel: false });
    picker.onDidAccept(() => this.accept());
    const following = vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused) this.inTurn(async () => void ((await storage.load()) && this.draw()));
    });
    picker.onDidHide(() => {
      this.isOpen = false;
      following.dispose();
      picker.dispose();
    });
    this.draw();
    picker.show();
  }

  private draw(): void {
    if (!this.isOpen) return;
    const { title, placeholder, rows } = this.page();
    const items = rows.map((row) => ({ ...row, alwaysShow: true }));
    Object.assign(this.picker, { title, placeholder, items });
  }

  private accept(): void {
    const { picker } = this;
    const [typed, row] = [picker.value, picker.selectedItems.at(0)];
    // Typing leaves the first row active, which is a message. Any other was chosen on purpose.
    if (row && !row.choose && row !== picker.items[0]) return this.draw();
    // The second click of a double click would answer a question that has not been shown yet.
    if (row?.choose && this.movesWaiting > 0) return;
    picker.value = '';
    this.movesWaiting++;
    this.inTurn(() =>
      this.play(typed, row).finally(() => {
        this.movesWaiting--;
        this.draw();
      }),
    );
  }

  private async play(typed: string, row?: Row): Promise<void> {
    if (await this.storage.load()) {
      // The move was meant for a position that has gone.
      if (this.isOpen) this.picker.value = typed;
      return void vscode.window.showInformationMessage(
        'This game went on in another window. Here it is as it stands now.',
      );
    }
    try {
      await (row?.choose || typed.trim() === '' ? row?.choose?.() : this.enter(typed));
    } finally {
      await this.storage.save();
    }
  }

  private inTurn(task: () => Promise<void>): void {
    this.queue = this.queue.then(task).catch((error: unknown) => {
      void vscode.window.showErrorMessage(unlinked(messageOf(error)));
    });
  }
}

export const MEANING_ROW: Row = { label: '$(info)', description: MEANING };

export function separator(label = ''): Row {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}
