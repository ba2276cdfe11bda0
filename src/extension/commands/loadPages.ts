import * as v from 'valibot';
import * as vscode from 'vscode';
import { readText } from '../../core/formats/readText';
import { FromLoadPage, type ToLoadPage } from '../../protocol/loading';
import { Cancelled } from '../engine/engine';
import { messageOf } from '../files';
import { showPage } from '../grid/page';
import type { Services } from '../services';
import { tabsOf, uriOfTab } from '../tabs';
import { choosePuzzle } from './choosePuzzle';
import { showFailure } from './failure';
import { isNamedAsPicture, loadBytes, loadUri, PICTURE_ENDINGS } from './loadFile';
import type { Command } from './target';

const TITLES = { loadText: 'Load from Text', loadPicture: 'Load from Picture' };
/** The page may hear that it is covered before the tab that covers it is reported. */
const SAME_MOMENT_MS = 500;
type LoadPage = keyof typeof TITLES;

/** A page of its own, so that it needs no open puzzle and disturbs no game. */
export const loadText: Command = async (services) => openPage(services, 'loadText');

/** The Explorer's menu names a picture. Otherwise a page takes one by paste, drop or dialog. */
export const loadPicture: Command = async (services, uri) => {
  await (uri && !/\.mathdoku$/i.test(uri.path)
    ? loadUri(services, uri)
    : openPage(services, 'loadPicture'));
};

/** Keeps the pages, and what was typed, across a window reload. */
export function restoreLoadPages(services: Services): vscode.Disposable[] {
  return (['loadText', 'loadPicture'] as const).map((page) =>
    vscode.window.registerWebviewPanelSerializer(`mathdoku.${page}`, {
      deserializeWebviewPanel: async (panel) => serve(services, panel, page),
    }),
  );
}

function openPage(services: Services, page: LoadPage): void {
  const { window, ViewColumn } = vscode;
  serve(
    services,
    window.createWebviewPanel(`mathdoku.${page}`, TITLES[page], ViewColumn.Active),
    page,
  );
}

function serve(services: Services, panel: vscode.WebviewPanel, page: LoadPage): void {
  let isBusy = false;
  let isClosed = false;
  const tell = (state: ToLoadPage): void => void (isClosed || panel.webview.postMessage(state));

  /** The puzzle takes the page's place. A failure stays on the page, for another try. */
  async function attempt(
    load: (options: vscode.TextDocumentShowOptions) => Promise<unknown>,
  ): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    tell({ type: 'reading' });
    try {
      await load({ viewColumn: panel.viewColumn });
      panel.dispose();
    } catch (error) {
      if (isClosed || !panel.visible) showFailure(error);
      tell(
        error instanceof Cancelled
          ? { type: 'idle' }
          : { type: 'failed', problem: messageOf(error) },
      );
    }
    isBusy = false;
  }

  async function take(
    message: FromLoadPage,
    options: vscode.TextDocumentShowOptions,
  ): Promise<unknown> {
    switch (message.type) {
      case 'load':
        return services.grids.open(
          (await choosePuzzle(readText(message.text), 'The text')).uri,
          options,
        );
      case 'bytes':
        return loadBytes(services, message.name, message.bytes, options);
      case 'uri':
        return loadUri(services, vscode.Uri.parse(message.uri), options);
      case 'browse': {
        const chosen = await vscode.window.showOpenDialog({
          title: TITLES.loadPicture,
          openLabel: 'Load',
          filters: { Pictures: PICTURE_ENDINGS },
        });
        if (!chosen) throw new Cancelled();
        return loadUri(services, chosen[0], options);
      }
    }
  }

  showPage(panel.webview, services.context.extensionUri, page);
  panel.webview.onDidReceiveMessage((message: unknown) =>
    attempt((options) => take(v.parse(FromLoadPage, message), options)),
  );
  const watcher = onPictureOpenedOver(panel, (uri) =>
    attempt(async (options) => {
      await loadUri(services, uri, options);
      await vscode.window.tabGroups.close(
        tabsOf(uri).filter(({ group }) => group.viewColumn === options.viewColumn),
      );
    }),
  );
  panel.onDidDispose(() => {
    isClosed = true;
    watcher.dispose();
  });
}

/** Unless Shift is held, VS Code keeps a dropped file from the page, and opens it in a tab on top. */
function onPictureOpenedOver(
  panel: vscode.WebviewPanel,
  take: (uri: vscode.Uri) => Promise<void>,
): vscode.Disposable {
  let coveredAt = -Infinity;
  let wasVisible = true;
  return vscode.Disposable.from(
    panel.onDidChangeViewState(() => {
      if (wasVisible && !panel.visible) coveredAt = performance.now();
      wasVisible = panel.visible;
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ opened }) => {
      const tab = opened.find(({ group }) => group.viewColumn === panel.viewColumn);
      const uri = tab && uriOfTab(tab);
      const coversPage = panel.visible || performance.now() - coveredAt < SAME_MOMENT_MS;
      if (coversPage && uri && isNamedAsPicture(uri)) void take(uri);
    }),
  );
}
