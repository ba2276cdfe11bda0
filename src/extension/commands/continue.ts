import * as vscode from 'vscode';
import { countFilled } from '../../core/game/board';
import type { SavedGame } from '../../core/game/savedGame';
import { formatTime } from '../../core/game/time';
import { printPuzzle } from '../../core/language/print';
import { counted, sizeName } from '../../core/puzzle/words';
import { nameOf } from '../files';
import { unsavedUri } from '../grid/unsaved';
import { draftOf } from '../language/drafts';
import { asText, pick, type Option } from '../pick';
import { another } from './generate';
import type { Command } from './target';

export const continueGame: Command = async (services) => {
  const { games, drafts, grids } = services;
  const options: Option<() => Promise<unknown>>[] = [
    ...(await games.unfinished()).map((saved) => ({
      label: asText(nameOf(vscode.Uri.parse(saved.source))),
      description: describeProgress(saved),
      value: async () => grids.open(await whereIs(saved)),
    })),
    ...(await drafts.list()).map(({ uri, name }, index) => ({
      label: asText(name),
      section: index === 0 ? 'puzzles you are drawing' : undefined,
      value: async () => (await grids.open(uri)).setMode('edit'),
    })),
  ];
  const placeholder =
    options.length > 0 ? 'Choose a game to go on with' : 'You have no unfinished games';
  if (options.length === 0)
    options.push({ label: '$(add) Start a new one', value: () => another(services) });
  await (
    await pick(options, { title: 'Continue', placeholder })
  )?.();
};

function describeProgress({ game, savedAt }: SavedGame): string {
  const { size } = game.puzzle;
  const filled = `${countFilled(game.history.board)} of ${counted(size * size, 'cell')}`;
  return [
    sizeName(size),
    filled,
    formatTime(game.elapsedMs),
    new Date(savedAt).toLocaleDateString(),
  ].join(' · ');
}

/** Its file, if that still holds the puzzle; the save holds it in any case. */
async function whereIs({ game, source }: SavedGame): Promise<vscode.Uri> {
  const uri = vscode.Uri.parse(source);
  const found = await vscode.workspace.fs
    .stat(uri)
    .then(() => vscode.workspace.openTextDocument(uri))
    .then(
      (document) => draftOf(document).puzzle,
      () => undefined,
    );
  return found && printPuzzle(found) === printPuzzle(game.puzzle)
    ? uri
    : unsavedUri(nameOf(uri), game.puzzle);
}
