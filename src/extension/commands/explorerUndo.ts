import * as vscode from 'vscode';

/**
 * Undo and redo in the Explorer, while a grid is the active editor. With no file operation to undo,
 * VS Code would undo the puzzle's text, out of sight. It does not say whether it has one, so they
 * are counted here.
 */
export function registerExplorerUndo(): vscode.Disposable[] {
  const { commands, workspace } = vscode;
  const steps = { undo: 0, redo: 0 };
  let isTravelling = false;
  function noteOperation(): void {
    if (!isTravelling) Object.assign(steps, { undo: steps.undo + 1, redo: 0 });
  }
  async function go(way: 'undo' | 'redo', opposite: 'undo' | 'redo'): Promise<void> {
    if (steps[way] === 0 || isTravelling) return;
    steps[way]--;
    steps[opposite]++;
    isTravelling = true;
    try {
      await commands.executeCommand(way);
    } finally {
      isTravelling = false;
    }
  }
  return [
    workspace.onDidCreateFiles(noteOperation),
    workspace.onDidRenameFiles(noteOperation),
    workspace.onDidDeleteFiles(noteOperation),
    commands.registerCommand('mathdoku.undoInExplorer', () => go('undo', 'redo')),
    commands.registerCommand('mathdoku.redoInExplorer', () => go('redo', 'undo')),
  ];
}
