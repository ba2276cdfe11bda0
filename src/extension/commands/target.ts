import * as vscode from 'vscode';
import { isOneOwnPuzzle } from '../../core/formats/contents';
import type { GameController } from '../../core/game/controller';
import type { Game } from '../../core/game/game';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { fileNameOf, nameOf } from '../files';
import type { GridView } from '../grid/gridView';
import { UNSAVED } from '../grid/unsaved';
import { contentsOfDocument } from '../language/drafts';
import type { Services } from '../services';
import { choosePuzzle } from './choosePuzzle';

/** `uri` is the puzzle that a menu, a CodeLens or the grid named; the palette names none. */
export type Command = (
  services: Services,
  uri?: vscode.Uri,
  uris?: vscode.Uri[],
) => Promise<unknown>;

/** A grid in view, and its game. */
export interface OpenGame {
  readonly view: GridView;
  readonly controller: GameController;
  readonly game: Game;
}

export function targetUri({ grids }: Services, uri?: vscode.Uri): vscode.Uri {
  const target = uri ?? grids.currentUri;
  if (!target) throw new Error('Open a puzzle first, or start one with MathDoku: Generate.');
  return target;
}

/** A puzzle from another format, or from a file of several, gets a URI of its own. */
export async function targetPuzzle(
  services: Services,
  uri?: vscode.Uri,
): Promise<{ uri: vscode.Uri; puzzle: Puzzle }> {
  const target = targetUri(services, uri);
  const contents = contentsOfDocument(await vscode.workspace.openTextDocument(target));
  const chosen = await choosePuzzle(contents, fileNameOf(target), nameOf(target));
  return isOneOwnPuzzle(contents) ? { ...chosen, uri: target } : chosen;
}

/** The file itself if a grid can follow it, faults and all. Otherwise one of its puzzles. */
export async function gridUri(services: Services, uri?: vscode.Uri): Promise<vscode.Uri> {
  const target = targetUri(services, uri);
  const contents = contentsOfDocument(await vscode.workspace.openTextDocument(target));
  return isOneOwnPuzzle(contents) ? target : (await targetPuzzle(services, target)).uri;
}

/** A command on the game, which brings its grid into sight first. */
export function onGame(
  play: (open: OpenGame, services: Services) => Promise<void> | void,
): Command {
  return async (services, uri) => {
    const target = await targetPuzzle(services, uri);
    const view = await services.grids.reveal(target.uri);
    if (view.mode === 'edit') view.setMode('play');
    const { controller } = view;
    if (controller.game) await play({ view, controller, game: controller.game }, services);
  };
}

/** A puzzle with no file cannot change, so its copy becomes a draft. */
export async function editableUri({ drafts }: Services, uri: vscode.Uri): Promise<vscode.Uri> {
  if (uri.scheme !== UNSAVED) return uri;
  return drafts.create((await vscode.workspace.openTextDocument(uri)).getText());
}
