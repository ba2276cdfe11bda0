import type * as vscode from 'vscode';
import type { ReadPicture } from '../../core/formats/contents';
import { parse } from '../../core/language/parse';
import { printPuzzle } from '../../core/language/print';
import type { Services } from '../services';
import { tabsOf } from '../tabs';
import { isSameFile } from '../uris';

/** What was read from a picture becomes a draft, where it can be compared and corrected. */
export async function openPicture(
  services: Services,
  name: string,
  { text, straightened }: ReadPicture,
  options?: vscode.TextDocumentShowOptions,
): Promise<void> {
  const { drafts, grids } = services;
  const same = (await drafts.list()).find((draft) => draft.text === text);
  const isAgain = same && (await drafts.pictures.has(same.uri));
  const uri = isAgain ? same.uri : await drafts.create(text, name);
  await drafts.pictures.keep(uri, straightened);
  (await grids.open(uri, options)).setMode('edit');
  removeFinished(services).catch(console.error);
}

/** A picture a day would fill the storage. A finished game keeps its puzzle without the draft. */
async function removeFinished({ drafts, library }: Services): Promise<void> {
  const games = await library.list();
  for (const { uri, text } of await drafts.list()) {
    const { puzzle } = parse(text);
    const own = games.filter(({ source }) => isSameFile(source, uri));
    const isDone = own.some(
      (game) => game.isFinished && puzzle && game.puzzle === printPuzzle(puzzle),
    );
    if (isDone && tabsOf(uri).length === 0 && (await drafts.pictures.has(uri)))
      await drafts.remove(uri);
  }
}
