// The walkthrough and its buttons, which open their puzzles beside it so that it stays in sight.
import * as vscode from 'vscode';
import { isFinished } from '../../core/game/game';
import type { GridView } from '../grid/gridView';
import type { Services } from '../services';
import { freshSeed, start, startToday } from './generate';
import { explain } from './help';
import { once } from './once';
import type { Command } from './target';

/** `examples/` has this file, and the manifest activates the extension for it. */
const MARKER = '.mathdoku-get-started';
const SEEN = 'getStarted';
const BESIDE = vscode.ViewColumn.Beside;

let practice: vscode.Uri | undefined;

export const getStarted: Command = async ({ context }) => {
  const walkthrough = `${context.extension.id}#firstPuzzle`;
  await vscode.commands.executeCommand('workbench.action.openWalkthrough', walkthrough);
  await context.globalState.update(SEEN, { version: 1 });
};

export const getStartedPlay: Command = (services) => practiceGrid(services);

export const getStartedExplain: Command = async (services) =>
  explain(services, (await practiceGrid(services)).document.uri);

export const getStartedDaily: Command = (services) => startToday(services, BESIDE);

/** Opens the walkthrough in a folder that asks for it, unless it has been seen. */
export async function getStartedIfNew(services: Services): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  if (!folder || services.context.globalState.get(SEEN)) return;
  const isAsked = await vscode.workspace.fs.stat(vscode.Uri.joinPath(folder, MARKER)).then(
    () => true,
    () => false,
  );
  if (isAsked) await getStarted(services);
}

/** The unfinished game in sight, or the one that the walkthrough began, or else a new one. */
function practiceGrid(services: Services): Promise<GridView> {
  const { grids } = services;
  return once('practice', async () => {
    const open = [grids.currentUri, practice]
      .flatMap((uri) => (uri ? grids.viewsOf(uri) : []))
      .find(({ controller: { game } }) => game && !isFinished(game));
    const view = open
      ? await grids.open(open.document.uri, {
          viewColumn: open.panel.visible ? open.panel.viewColumn : BESIDE,
        })
      : await start(services, { size: 4, level: 'easy', seed: freshSeed() }, BESIDE);
    practice = view.document.uri;
    return view;
  });
}
