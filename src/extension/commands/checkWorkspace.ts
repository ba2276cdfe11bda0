import * as vscode from 'vscode';
import type { Draft } from '../../core/language/draft';
import { counted } from '../../core/puzzle/words';
import { messageOf, unlinked } from '../files';
import { draftOf } from '../language/drafts';
import { withProgress } from '../progress';
import { readPuzzleFile } from './loadFile';
import type { Command } from './target';

/** Reading a file is a trip to the window and back, which takes longer than checking it. */
const READ_AT_ONCE = 50;

export const checkWorkspace: Command = async ({ engine, problems }) => {
  const uris = await vscode.workspace.findFiles('**/*.mathdoku', '**/node_modules/**');
  const unreadable: string[] = [];
  let flawed = 0;
  problems.forgetChecked();
  const read = (uri: vscode.Uri): Promise<Draft | undefined> =>
    draftAt(uri).catch((error: unknown) => void unreadable.push(messageOf(error)));
  await withProgress('Checking puzzles', async (signal, report) => {
    for (let done = 0; done < uris.length; done += READ_AT_ONCE) {
      report(`${done} of ${uris.length}`, done / uris.length);
      const drafts = await Promise.all(uris.slice(done, done + READ_AT_ONCE).map(read));
      for (const [index, draft] of drafts.entries()) {
        const puzzle = draft?.puzzle;
        const verdict = await engine.run(async (jobs) => puzzle && jobs.examine(puzzle), signal);
        if (draft && problems.addChecked(uris[done + index], draft, verdict) > 0) flawed++;
      }
    }
  });
  if (flawed > 0) await vscode.commands.executeCommand('workbench.action.problems.focus');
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
