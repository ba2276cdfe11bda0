import * as vscode from 'vscode';
import { printPuzzle } from '../../core/language/print';
import type { Puzzle } from '../../core/puzzle/puzzle';

export const UNSAVED = 'mathdoku';

/**
 * A puzzle with no file carries its text in its URI, so it survives a reload. An `untitled:`
 * document would lose its text on opening in a custom editor.
 */
export function unsavedUri(name: string, puzzle: Puzzle): vscode.Uri {
  const path = `/${name.replace(/[\\/:*?"<>|]/g, '-').slice(0, 60)}.mathdoku`;
  return vscode.Uri.from({ scheme: UNSAVED, path, query: printPuzzle(puzzle) });
}

export function provideUnsaved(): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(UNSAVED, {
    provideTextDocumentContent: (uri) => uri.query,
  });
}
