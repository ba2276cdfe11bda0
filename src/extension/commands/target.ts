import * as vscode from 'vscode';
import type { GameController } from '../../core/game/controller';
import type { Game } from '../../core/game/game';
import { isError } from '../../core/language/diagnostic';
import type { Draft } from '../../core/language/draft';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { fileNameOf } from '../files';
import type { GridView } from '../grid/gridView';
import { draftOf } from '../language/drafts';
import type { Services } from '../services';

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

export async function targetPuzzle(
  services: Services,
  uri?: vscode.Uri,
): Promise<{ uri: vscode.Uri; puzzle: Puzzle }> {
  const target = targetUri(services, uri);
  const draft = draftOf(await vscode.workspace.openTextDocument(target));
  if (!draft.puzzle) throw new Error(describeFault(target, draft));
  return { uri: target, puzzle: draft.puzzle };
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

/** The first error, with its place. */
export function describeFault(uri: vscode.Uri, { diagnostics }: Draft): string {
  const [first, ...others] = diagnostics.filter(isError);
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  return `${fileNameOf(uri)}, line ${first.span.line + 1}: ${first.message}${more}`;
}
