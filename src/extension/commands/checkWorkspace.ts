import * as vscode from 'vscode';
import { counted } from '../../core/puzzle/words';
import { unlinked } from '../files';
import { WorkspaceCheck } from '../language/workspaceCheck';
import { withProgress } from '../progress';
import type { Services } from '../services';
import type { Command } from './target';

let check: WorkspaceCheck | undefined;

export const checkWorkspace: Command = async (services) => {
  const { checked, flawed, unreadable } = await withProgress('Checking puzzles', (signal, report) =>
    (check ??= startChecking(services)).checkAll(signal, report),
  );
  if (flawed > 0) await vscode.commands.executeCommand('workbench.action.problems.focus');
  const found = flawed === 0 ? 'no problems' : `${flawed} with problems`;
  const missed =
    unreadable.length > 0
      ? ` ${counted(unreadable.length, 'file')} could not be read: ${unreadable[0].reason}`
      : '';
  void vscode.window.showInformationMessage(
    unlinked(`Checked ${counted(checked, 'puzzle')}: ${found}.${missed}`),
  );
};

function startChecking({ context, engine, problems }: Services): WorkspaceCheck {
  const started = new WorkspaceCheck(engine, problems);
  context.subscriptions.push(started);
  return started;
}
