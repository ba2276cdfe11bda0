import * as vscode from 'vscode';
import { Library } from '../core/game/library';
import type { Disk } from '../core/game/storage/platform';
import { drawPuzzleBlocks, type MarkdownIt } from '../core/print/markdown';
import type { Jobs } from '../protocol/jobs';
import type { PictureJobs } from '../protocol/pictureJobs';
import type { PrintJobs } from '../protocol/printJobs';
import { registerExplorerUndo } from './commands/explorerUndo';
import { showFailure } from './commands/failure';
import { getStartedIfNew } from './commands/getStarted';
import { registerLearn } from './commands/learn';
import { restoreLoadPages } from './commands/loadPages';
import { registerCommands } from './commands/register';
import { restoreStatistics } from './commands/statistics';
import { Engine } from './engine/engine';
import type { StartThread } from './engine/thread';
import { Grids } from './grid/grids';
import { followRenames } from './grid/renaming';
import { provideUnsaved } from './grid/unsaved';
import { Problems } from './language/problems';
import { provideLanguage } from './language/provide';
import { Verdicts } from './language/verdicts';
import type { Services } from './services';
import { DraftStore } from './storage/draftStore';
import { editorPlatform } from './storage/platform';

let library: Library | undefined;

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
  const platform = editorPlatform(disk, context.globalStorageUri, () => grids.refresh());
  library = new Library(platform, async (puzzle) => {
    return (await engine.run((jobs) => jobs.grade(puzzle))).level;
  });
  const drafts = new DraftStore(context);
  const grids = new Grids(context, library, verdicts, drafts);
  const printer = engineFor<PrintJobs>('print.js');
  const problems = new Problems(verdicts);
  const services: Services = {
    context,
    grids,
    verdicts,
    problems,
    engine,
    printer,
    pictureReader: engineFor<PictureJobs>('picture.js'),
    library,
    drafts,
  };
  context.subscriptions.push(
    verdicts,
    problems,
    provideUnsaved(),
    ...restoreLoadPages(services),
    restoreStatistics(services),
    ...registerLearn(services),
    ...followRenames(grids, library),
    ...registerExplorerUndo(),
    ...provideLanguage(verdicts),
    ...registerCommands(services),
  );
  getStartedIfNew(services).catch(showFailure);
  return { extendMarkdownIt: drawPuzzleBlocks };
}

export async function deactivate(): Promise<void> {
  await library?.flush();
}
