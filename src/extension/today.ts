import * as v from 'valibot';
import * as vscode from 'vscode';
import { Day } from '../core/game/schema';
import { today } from '../platform/today';
import { showPage } from './grid/page';

/**
 * Calls `use` with the player's date. A remote host may be in another time zone, so there a page is
 * asked, whose tab stays until `use` is done. Closing that tab first cancels.
 */
export async function withToday(
  { extensionUri }: vscode.ExtensionContext,
  viewColumn: vscode.ViewColumn,
  use: (day: string, viewColumn?: vscode.ViewColumn) => Promise<unknown>,
): Promise<unknown> {
  if (vscode.env.remoteName === undefined) return use(today(), viewColumn);
  const panel = vscode.window.createWebviewPanel('mathdoku.today', "Today's Puzzle", viewColumn, {
    retainContextWhenHidden: true,
  });
  try {
    const day = await new Promise<unknown>((resolve) => {
      panel.webview.onDidReceiveMessage(resolve);
      panel.onDidDispose(() => resolve(undefined));
      showPage(panel.webview, extensionUri, 'today');
    });
    return v.is(Day, day) ? await use(day, panel.viewColumn) : undefined;
  } finally {
    panel.dispose();
  }
}
