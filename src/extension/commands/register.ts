import * as vscode from 'vscode';
import { cowsAndBulls } from '../cows/guessing';
import { cowsAndBullsReversed } from '../cows/holding';
import type { Services } from '../services';
import * as archive from './archive';
import { checkWorkspace } from './checkWorkspace';
import { continueGame } from './continue';
import { exportPage } from './exportPage';
import { showFailure } from './failure';
import { another, daily, generate } from './generate';
import { getStarted, getStartedDaily, getStartedExplain, getStartedPlay } from './getStarted';
import * as help from './help';
import { loadFile } from './loadFile';
import { loadPicture, loadText } from './loadPages';
import * as moves from './moves';
import * as open from './open';
import { print, printBook } from './print';
import { saveAs } from './saveAs';
import * as setting from './setting';
import * as sharing from './sharing';
import { showStatistics } from './statistics';
import * as suggest from './suggest';
import type { Command } from './target';

/** By id, less the `mathdoku.` before it. */
const COMMANDS: Record<string, Command> = {
  ...archive,
  ...open,
  ...moves,
  ...help,
  ...setting,
  ...sharing,
  ...suggest,
  checkWorkspace,
  exportPage,
  print,
  printBook,
  generate,
  another,
  daily,
  getStarted,
  getStartedPlay,
  getStartedExplain,
  getStartedDaily,
  continue: continueGame,
  statistics: showStatistics,
  loadFile,
  loadText,
  loadPicture,
  saveAs,
  cowsAndBulls,
  cowsAndBullsReversed,
};

/** These ask something. A dialog gives the focus back to the grid's frame, where keys do nothing. */
const ASKING = new Set([
  'clear',
  'restart',
  'returnToCheckpoint',
  'generate',
  'continue',
  'loadFile',
  'saveAs',
  'print',
  'printBook',
  'newPuzzle',
  'repair',
  'suggestClues',
  'exportSvg',
  'exportPage',
  'exportGames',
  'importGames',
]);

export function registerCommands(services: Services): vscode.Disposable[] {
  return Object.entries(COMMANDS).map(([name, command]) =>
    vscode.commands.registerCommand(`mathdoku.${name}`, async (uri: unknown, uris: unknown) => {
      try {
        // Menus pass other things in these places too.
        const selection = Array.isArray(uris)
          ? uris.filter((item) => item instanceof vscode.Uri)
          : undefined;
        await command(services, uri instanceof vscode.Uri ? uri : undefined, selection);
      } catch (error) {
        showFailure(error);
      }
      if (ASKING.has(name)) services.grids.active?.panel.reveal();
    }),
  );
}
