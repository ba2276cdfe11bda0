import * as vscode from 'vscode';
import {
  collect,
  MAX_ARCHIVE_BYTES,
  mergeArchive,
  readArchive,
  writeArchive,
} from '../../core/game/archive';
import { counted, listOf } from '../../core/puzzle/words';
import { today } from '../../platform/today';
import { fileNameOf, saveWithDialog, unlinked } from '../files';
import { withProgress } from '../progress';
import type { Command } from './target';

const FILTERS = { 'MathDoku games': ['json'] };

export const exportGames: Command = async ({ library, drafts }) => {
  let contents = '';
  const saved = await saveWithDialog(`MathDoku games ${today()}.json`, FILTERS, () =>
    withProgress('Exporting your games', async () => {
      const archive = await collect(library, await drafts.list());
      contents = `${counted(archive.games.length, 'game')}, ${counted(archive.drafts.length, 'draft')}`;
      return new TextEncoder().encode(writeArchive(archive));
    }),
  );
  if (saved) tell(`Exported ${contents} and your statistics to ${fileNameOf(saved)}.`);
};

export const importGames: Command = async ({ library, drafts, grids }, given) => {
  const options = { title: 'Import My Games', openLabel: 'Import', filters: FILTERS };
  const uri = given ?? (await vscode.window.showOpenDialog(options))?.[0];
  if (!uri) return;
  const { fs } = vscode.workspace;
  const refuse = (cause: string): Error =>
    new Error(`${fileNameOf(uri)} was not imported: ${cause}.`);
  if ((await fs.stat(uri)).size > MAX_ARCHIVE_BYTES)
    throw refuse(`it is over ${MAX_ARCHIVE_BYTES / 2 ** 20} MiB`);
  const archive = readArchive(new TextDecoder().decode(await fs.readFile(uri)));
  if ('problem' in archive) throw refuse(archive.problem);

  const added = await withProgress('Importing your games', async () => {
    const { games, results, course } = await mergeArchive(library, archive.value);
    let adopted = 0;
    for (const draft of archive.value.drafts) if (await drafts.adopt(draft)) adopted++;
    return [
      ...(games > 0 ? [counted(games, 'game')] : []),
      ...(adopted > 0 ? [counted(adopted, 'draft')] : []),
      ...(results > 0 ? ['your statistics'] : []),
      ...(course > 0 ? ['your progress in Learn'] : []),
    ];
  });
  await grids.findGamesAgain();
  tell(
    added.length > 0 ? `Imported ${listOf(added)}.` : `You have all of ${fileNameOf(uri)} already.`,
  );
};

function tell(message: string): void {
  void vscode.window.showInformationMessage(unlinked(message));
}
