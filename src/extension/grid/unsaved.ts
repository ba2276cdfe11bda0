import * as vscode from 'vscode';
import { GAME_ID } from '../../core/game/storage/gameLog';
import { printPuzzle } from '../../core/language/print';
import type { Puzzle } from '../../core/puzzle/puzzle';

export const UNSAVED = 'mathdoku';
/** Enough for any `requestName`. */
const LONGEST_NAME = 160;

/**
 * A puzzle with no file carries its text in its URI, so it survives a reload. An `untitled:`
 * document would lose its text on opening in a custom editor. `game` names one of several games
 * of the puzzle.
 */
export function unsavedUri(name: string, puzzle: Puzzle, game?: string): vscode.Uri {
  const path = `/${name.replace(/[\\/:*?"<>|]/g, '-').slice(0, LONGEST_NAME)}.mathdoku`;
  return vscode.Uri.from({ scheme: UNSAVED, path, query: printPuzzle(puzzle), fragment: game });
}

export function chosenGameOf({ scheme, fragment }: vscode.Uri): string | undefined {
  return scheme === UNSAVED && GAME_ID.test(fragment) ? fragment : undefined;
}

export function provideUnsaved(): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(UNSAVED, {
    provideTextDocumentContent: (uri) => uri.query,
  });
}
