import * as vscode from 'vscode';

export interface Option<T> extends vscode.QuickPickItem {
  readonly value: T;
  /** Starts a group with this heading. */
  readonly section?: string;
}

interface Question<T> {
  readonly title: string;
  readonly placeholder: string;
  /** The value to start on. */
  readonly current?: T;
  readonly typed?: string;
  /** With this, what is typed is an answer of its own and filters nothing. */
  readonly onType?: (text: string) => void;
  /** Called for each row that the highlight comes to. */
  readonly onHighlight?: (value: T | undefined) => void;
}

/** A quick pick that can start on the last choice, which `showQuickPick` cannot. */
export function pick<T>(
  options: readonly Option<T>[],
  question: Question<T>,
): Promise<T | undefined> {
  const { title, placeholder, current, typed = '', onType } = question;
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { value?: T }>();
  Object.assign(picker, {
    title,
    placeholder,
    value: typed,
    ignoreFocusOut: true,
    matchOnDescription: !onType,
  });
  picker.items = options.flatMap((option) => [
    ...(option.section
      ? [{ label: option.section, kind: vscode.QuickPickItemKind.Separator }]
      : []),
    { ...option, alwaysShow: onType !== undefined },
  ]);
  const toStart = (): void => {
    const rows = picker.items.filter(({ value }) => value !== undefined);
    picker.activeItems = [rows.find(({ value }) => value === current) ?? rows[0]];
    // VS Code reports only the moves that the user makes.
    question.onHighlight?.(picker.activeItems[0].value);
  };
  if (options.length > 0) toStart();
  picker.onDidChangeActive((rows) => question.onHighlight?.(rows.at(0)?.value));
  picker.onDidChangeValue((text) => {
    if (!onType) return;
    onType(text);
    // A seed such as "give" must not select the row that it happens to match.
    toStart();
  });
  return new Promise<T | undefined>((resolve) => {
    picker.onDidAccept(() => {
      const chosen = picker.selectedItems.at(0);
      if (chosen) resolve(chosen.value);
    });
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}

/** In a quick pick's row, `$(name)` would turn into an icon. */
export function asText(text: string): string {
  return text.replaceAll('$(', '\\$(');
}
