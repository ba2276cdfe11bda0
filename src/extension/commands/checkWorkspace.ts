import * as vscode from 'vscode';
import type { Draft } from '../../language/draft';
import { counted } from '../../puzzle/words';
import { messageOf, unlinked } from '../files';
import { draftOf } from '../language/drafts';
import { withProgress } from '../progress';
import { readPuzzleFile } from './loadFile';
import type { Command } from './target';

export const checkWorkspace: Command = async ({ engine, problems }) => {
  const uris = await vscode.workspace.findFiles('**/*.mathdoku', '**/node_modules/**');
  const unreadable: string[] = [];
  let flawed = 0;
  problems.forgetChecked();
  await withProgress('Checking puzzles', async (signal, report) => {
    for (const [index, uri] of uris.entries()) {
      report(`${index + 1} of ${uris.length}`, index / uris.length);
      const draft = await draftAt(uri).catch(
        (error: unknown) => void unreadable.push(messageOf(error)),
      );
      const puzzle = draft?.puzzle;
      const verdict = await engine.run(async (jobs) => puzzle && jobs.examine(puzzle), signal);
      if (draft && problems.addChecked(uri, draft, verdict) > 0) flawed++;
    }
  });
  if (flawed > 0) await vscode.commands.executeCommand('workbench.actions.view.problems');
  const found = flawed === 0 ? 'no problems' : `${flawed} with problems`;
  const missed =
    unreadable.length > 0
      ? ` ${counted(unreadable.length, 'file')} could not be read: ${unreadable[0]}`
      : '';
  void vscode.window.showInformationMessage(
    unlinked(`Checked ${counted(uris.length - unreadable.length, 'puzzle')}: ${found}.${missed}`),
  );
};

/** Opening a thousand documents is slow, so the editor reads only those that are not UTF-8. */
async function draftAt(uri: vscode.Uri): Promise<Draft> {
  const draft = await readPuzzleFile(uri);
  const isGarbled = draft.diagnostics.some(({ code }) => code === 'wrong-encoding');
  return isGarbled ? draftOf(await vscode.workspace.openTextDocument(uri)) : draft;
}
