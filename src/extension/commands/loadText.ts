import * as v from 'valibot';
import * as vscode from 'vscode';
import { readAny } from '../../core/language/readAny';
import { LoadText } from '../../protocol/toHost';
import { sizeName } from '../../core/puzzle/words';
import { showPage } from '../grid/page';
import { unsavedUri } from '../grid/unsaved';
import type { Services } from '../services';
import type { Command } from './target';

const VIEW_TYPE = 'mathdoku.loadText';

/** A page of its own, so that it needs no open puzzle and disturbs no game. */
export const loadText: Command = async (services) => {
  serve(
    services,
    vscode.window.createWebviewPanel(VIEW_TYPE, 'Load from Text', vscode.ViewColumn.Active),
  );
};

/** Keeps what was typed across a window reload. */
export function restoreLoadText(services: Services): vscode.Disposable {
  return vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: async (panel) => serve(services, panel),
  });
}

function serve({ context, grids }: Services, panel: vscode.WebviewPanel): void {
  showPage(panel.webview, context.extensionUri, 'loadText');
  panel.webview.onDidReceiveMessage(async (message: unknown) => {
    const { puzzle } = readAny(v.parse(LoadText, message).text);
    if (!puzzle) return;
    await grids.open(unsavedUri(`${sizeName(puzzle.size)} puzzle`, puzzle), {
      viewColumn: panel.viewColumn,
    });
    panel.dispose();
  });
}
