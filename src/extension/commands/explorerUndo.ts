import * as vscode from 'vscode';

/**
 * Undo and redo in the Explorer, while a grid is the active editor. With no file operation to undo,
 * VS Code would undo the puzzle's text, out of sight. It does not say whether it has one, so they
 * are counted here.
 */
export function registerExplorerUndo(): vscode.Disposable[] {
  const { commands, workspace } = vscode;
  const steps = { undo: 0, redo: 0 };
  // Undoing an operation is reported as another, some time after the command has returned.
  let echoes = 0;
  function noteOperation(): void {
    if (echoes > 0) echoes--;
    else Object.assign(steps, { undo: steps.undo + 1, redo: 0 });
  }
  async function go(way: 'undo' | 'redo', opposite: 'undo' | 'redo'): Promise<void> {
    if (steps[way] === 0) return;
    steps[way]--;
    steps[opposite]++;
    echoes++;
    await commands.executeCommand(way);
  }
  return [
    workspace.onDidCreateFiles(noteOperation),
    workspace.onDidRenameFiles(noteOperation),
    workspace.onDidDeleteFiles(noteOperation),
    commands.registerCommand('mathdoku.undoInExplorer', () => go('undo', 'redo')),
    commands.registerCommand('mathdoku.redoInExplorer', () => go('redo', 'undo')),
  ];
}
