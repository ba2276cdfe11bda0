import * as vscode from 'vscode';
import { showLine } from '../grid/source';
import { lastRecipe } from './choices';
import { startLike } from './generate';
import { gridUri, targetUri, type Command } from './target';

export const play = playIn(vscode.ViewColumn.Active);
export const playToSide = playIn(vscode.ViewColumn.Beside);

/** With no puzzle open it makes one, so that an empty window is one command from a game. */
function playIn(viewColumn: vscode.ViewColumn): Command {
  return async (services, uri) => {
    const target = uri ?? services.grids.currentUri;
    if (!target) return startLike(services, lastRecipe(services.context), viewColumn);
    const view = await services.grids.open(await gridUri(services, target), { viewColumn });
    return view.setMode('play');
  };
}

export const showSource: Command = async (services, uri) => {
  await showLine(await vscode.workspace.openTextDocument(targetUri(services, uri)));
};
