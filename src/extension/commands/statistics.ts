import * as v from 'valibot';
import * as vscode from 'vscode';
import { recipeOfTally, type Statistics } from '../../core/game/statistics';
import { FromStatistics } from '../../protocol/statistics';
import { showPage } from '../grid/page';
import type { Services } from '../services';
import { showFailure } from './failure';
import { startDaily, startLike } from './generate';
import type { Command } from './target';

const VIEW_TYPE = 'mathdoku.statistics';
/** Another window's wins are found only by looking at the disk. */
const REFRESH_MS = 1500;

let shown: vscode.WebviewPanel | undefined;

export const showStatistics: Command = async (services) => {
  if (shown) return shown.reveal();
  serve(
    services,
    vscode.window.createWebviewPanel(VIEW_TYPE, 'Statistics', vscode.ViewColumn.Active),
  );
};

export function restoreStatistics(services: Services): vscode.Disposable {
  return vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: async (panel) => {
      // A hidden tab is restored only when it is shown, and the command may have made one since.
      shown?.dispose();
      serve(services, panel);
    },
  });
}

function serve(services: Services, panel: vscode.WebviewPanel): void {
  const { context, library } = services;
  let sent: string | undefined;

  function send(statistics: Statistics): void {
    const text = JSON.stringify(statistics);
    if (shown === panel && text !== sent) void panel.webview.postMessage(statistics);
    sent = text;
  }

  async function receive(message: unknown): Promise<unknown> {
    const asked = v.parse(FromStatistics, message);
    switch (asked.type) {
      case 'ready': {
        const statistics = await library.readStatistics();
        sent = undefined;
        return send(statistics);
      }
      case 'playDay':
        return startDaily(services, asked.day);
      case 'playLike':
        return startLike(services, recipeOfTally(asked));
    }
  }

  const timer = setInterval(() => {
    if (panel.visible) void library.statistics.read().then(send);
  }, REFRESH_MS);
  shown = panel;
  panel.onDidDispose(() => {
    clearInterval(timer);
    if (shown === panel) shown = undefined;
  });
  panel.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'icon.png');
  panel.webview.onDidReceiveMessage((message: unknown) => receive(message).catch(showFailure));
  showPage(panel.webview, context.extensionUri, 'statistics');
}
