import * as v from 'valibot';
import * as vscode from 'vscode';
import { Settings } from '../protocol/settings';

export function readSettings(): Settings {
  return v.parse(Settings, { ...vscode.workspace.getConfiguration('mathdoku') });
}

export async function writeSettings(changes: Partial<Settings>): Promise<void> {
  const configuration = vscode.workspace.getConfiguration('mathdoku');
  for (const [name, value] of Object.entries(changes)) {
    // A workspace's value would hide a change to the user's.
    const inWorkspace = configuration.inspect(name)?.workspaceValue !== undefined;
    await configuration.update(name, value, !inWorkspace);
  }
}
