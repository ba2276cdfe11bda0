import * as vscode from 'vscode';
import { drawPuzzleBlocks, type MarkdownIt } from '../core/print/markdown';
import type { Jobs } from '../protocol/jobs';
import type { PrintJobs } from '../protocol/printJobs';
import { restoreLoadText } from './commands/loadText';
import { registerCommands } from './commands/register';
import { Engine } from './engine/engine';
import type { StartThread } from './engine/thread';
import { Sessions } from './game/sessions';
import { Grids } from './grid/grids';
import { followRenames } from './grid/renaming';
import { provideUnsaved } from './grid/unsaved';
import { Problems } from './language/problems';
import { provideLanguage } from './language/provide';
import { Verdicts } from './language/verdicts';
import type { Services } from './services';
import type { Disk } from './storage/disk';
import { DraftStore } from './storage/draftStore';
import { GameStore } from './storage/gameStore';
import { StatisticsStore } from './storage/statisticsStore';

let sessions: Sessions | undefined;

/** What VS Code's Markdown preview asks of an extension. */
export interface Api {
  extendMarkdownIt(markdown: MarkdownIt): MarkdownIt;
}

export function activateWith(
  context: vscode.ExtensionContext,
  startThread: StartThread,
  disk: Disk,
): Api {
  function engineFor<T extends object>(bundle: string): Engine<T> {
    const uri = vscode.Uri.joinPath(context.extensionUri, 'dist', 'worker', bundle);
    const started = new Engine<T>(async () =>
      startThread(new TextDecoder().decode(await vscode.workspace.fs.readFile(uri))),
    );
    context.subscriptions.push(started);
    return started;
  }

  const engine = engineFor<Jobs>('puzzles.js');
  const verdicts = new Verdicts(engineFor<Jobs>('puzzles.js'));
  const games = new GameStore(disk, context.globalStorageUri);
  const statistics = new StatisticsStore(disk, context.globalStorageUri);
  sessions = new Sessions(games, statistics, engine);
  const grids = new Grids(context, sessions, verdicts);
  const drafts = new DraftStore(context);
  const printer = engineFor<PrintJobs>('print.js');
  const problems = new Problems(verdicts);
  const services: Services = {
    context,
    grids,
    verdicts,
    problems,
    engine,
    printer,
    games,
    drafts,
    statistics,
  };
  context.subscriptions.push(
    verdicts,
    problems,
    provideUnsaved(),
    restoreLoadText(services),
    ...followRenames(grids),
    ...provideLanguage(verdicts),
    ...registerCommands(services),
  );
  return { extendMarkdownIt: drawPuzzleBlocks };
}

export async function deactivate(): Promise<void> {
  await sessions?.close();
}
