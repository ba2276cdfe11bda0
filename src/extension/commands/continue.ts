import * as vscode from 'vscode';
import type { Library } from '../../core/game/library';
import type { Summary } from '../../core/game/storage/summary';
import { formatTime } from '../../core/game/time';
import { parse } from '../../core/language/parse';
import { counted, sizeName } from '../../core/puzzle/words';
import { messageOf, nameOf } from '../files';
import { UNSAVED, unsavedUri } from '../grid/unsaved';
import { draftOf } from '../language/drafts';
import { asText } from '../pick';
import type { Services } from '../services';
import type { StoredDraft } from '../storage/draftStore';
import { isSameFile } from '../uris';
import { another } from './generate';
import type { Command } from './target';

interface ContinueRow extends vscode.QuickPickItem {
  readonly open?: () => Promise<unknown>;
  readonly remove?: () => Promise<void>;
}

const REMOVE = [{ iconPath: new vscode.ThemeIcon('trash'), tooltip: 'Remove' }];
/** A shared `Intl.DateTimeFormat` would load the locale's data during activation. */
const dateOf = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

export const continueGame: Command = async (services) => {
  const picker = vscode.window.createQuickPick<ContinueRow>();
  Object.assign(picker, { title: 'Continue', ignoreFocusOut: true, matchOnDescription: true });
  async function fill(): Promise<void> {
    picker.busy = true;
    const rows = await listRows(services);
    const start = { label: '$(add) Start a new one', open: () => another(services) };
    Object.assign(picker, {
      busy: false,
      items: rows.length > 0 ? rows : [start],
      placeholder: rows.length > 0 ? 'Choose a game to go on with' : 'You have no unfinished games',
    });
  }
  try {
    await fill();
    const chosen = await new Promise<ContinueRow | undefined>((resolve) => {
      picker.onDidAccept(() => picker.selectedItems.length > 0 && resolve(picker.selectedItems[0]));
      picker.onDidHide(() => resolve(undefined));
      picker.onDidTriggerItemButton(({ item }) =>
        confirmRemoval(item)
          .then(fill)
          .catch((error: unknown) => vscode.window.showErrorMessage(messageOf(error))),
      );
      picker.show();
    });
    picker.hide();
    await chosen?.open?.();
  } finally {
    picker.dispose();
  }
};

async function listRows(services: Services): Promise<ContinueRow[]> {
  const [games, stored] = await Promise.all([services.library.list(), services.drafts.list()]);
  // A puzzle from a picture is a draft too, and once it is played its game stands for it.
  const drafts = [];
  for (const draft of stored) {
    const isPlayed = games.some(({ isBegun, source }) => isBegun && isSameFile(source, draft.uri));
    if (!isPlayed || !(await services.drafts.pictures.has(draft.uri))) drafts.push(draft);
  }
  const heading = { label: 'puzzles you are drawing', kind: vscode.QuickPickItemKind.Separator };
  return [
    ...games
      .filter((game) => game.isBegun && !game.isFinished)
      .map((game) => gameRow(services, game)),
    ...(drafts.length > 0 ? [heading] : []),
    ...drafts.map((draft) => draftRow(services, draft)),
  ];
}

function gameRow({ library, grids }: Services, game: Summary): ContinueRow {
  const { size, filled, elapsedMs, playedAt } = game;
  const progress = `${filled} of ${counted(size * size, 'cell')}`;
  return {
    label: asText(nameOf(vscode.Uri.parse(game.source))),
    description: [sizeName(size), progress, formatTime(elapsedMs), dateOf(playedAt)].join(' · '),
    buttons: REMOVE,
    open: async () => (await grids.open(await whereIs(library, game))).setMode('play'),
    remove: () => library.remove(game.id).finally(() => grids.findGamesAgain()),
  };
}

function draftRow(
  { drafts, grids }: Services,
  { uri, name, text, savedAt }: StoredDraft,
): ContinueRow {
  const { size } = parse(text);
  return {
    label: asText(name),
    description: [...(size ? [sizeName(size)] : []), dateOf(savedAt)].join(' · '),
    buttons: REMOVE,
    open: async () => (await grids.open(uri)).setMode('edit'),
    remove: () => drafts.remove(uri),
  };
}

async function confirmRemoval({ label, description, remove }: ContinueRow): Promise<void> {
  const options = { modal: true, detail: `${description}\nThis cannot be undone.` };
  if (await vscode.window.showWarningMessage(`Remove "${label}"?`, options, 'Remove'))
    await remove?.();
}

/** Its file, if opening that leads to this game; the game holds its puzzle in any case. */
async function whereIs(library: Library, game: Summary): Promise<vscode.Uri> {
  async function leadsToGame(uri: vscode.Uri): Promise<boolean> {
    if (uri.scheme !== UNSAVED) await vscode.workspace.fs.stat(uri);
    const { puzzle } = draftOf(await vscode.workspace.openTextDocument(uri));
    const text = puzzle && { puzzle, source: uri.toString() };
    return text !== undefined && (await library.find(text)) === game.id;
  }
  const source = vscode.Uri.parse(game.source);
  const { puzzle } = parse(game.puzzle);
  if (!puzzle) throw new Error('This saved game is damaged.');
  for (const uri of [source, unsavedUri(nameOf(source), puzzle)])
    if (await leadsToGame(uri).catch(() => false)) return uri;
  return unsavedUri(nameOf(source), puzzle, game.id);
}
