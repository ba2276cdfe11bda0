import * as v from 'valibot';
import * as vscode from 'vscode';
import { readText } from '../../core/formats/readText';
import { LoadText } from '../../protocol/toHost';
import { showPage } from '../grid/page';
import type { Services } from '../services';
import { choosePuzzle } from './choosePuzzle';
import { showFailure } from './failure';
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
  panel.webview.onDidReceiveMessage((message: unknown) => {
    load(v.parse(LoadText, message)).catch(showFailure);
  });

  async function load({ text }: LoadText): Promise<void> {
    const { uri } = await choosePuzzle(readText(text), 'The text');
    await grids.open(uri, { viewColumn: panel.viewColumn });
    panel.dispose();
  }
}
