import * as vscode from 'vscode';
import { messageOf } from '../files';

export interface Row extends vscode.QuickPickItem {
  readonly choose?: () => unknown;
}

export interface Page {
  readonly title: string;
  readonly placeholder: string;
  readonly rows: readonly Row[];
}

/** A quick pick used as a small game's screen: what is typed is a move, and filters nothing. */
export class Panel {
  private readonly picker = vscode.window.createQuickPick<Row>();

  private isOpen = true;

  constructor(
    private readonly page: () => Page,
    private readonly enter: (text: string) => Promise<void> | void,
  ) {
    const { picker } = this;
    // `sortByLabel` is honoured but not in the typings; without it, rows like the typed text jump up.
    Object.assign(picker, { ignoreFocusOut: true, sortByLabel: false });
    picker.onDidAccept(() => void this.accept());
    picker.onDidHide(() => {
      this.isOpen = false;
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

  private async accept(): Promise<void> {
    const { picker } = this;
    const [typed, row] = [picker.value, picker.selectedItems.at(0)];
    picker.value = '';
    try {
      // Typing leaves the first row active, which is a message; any other was chosen on purpose.
      const playing = row?.choose || typed.trim() === '' ? row?.choose?.() : this.enter(typed);
      this.draw();
      await playing;
    } catch (error) {
      void vscode.window.showErrorMessage(messageOf(error));
    }
    this.draw();
  }
}

export function separator(label = ''): Row {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}
