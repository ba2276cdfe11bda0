import * as vscode from 'vscode';
import { boardAfter } from '../../core/game/action';
import { countFilled, emptyBoard, entriesBetween } from '../../core/game/board';
import { isFinished, withCheckpoint } from '../../core/game/game';
import * as history from '../../core/game/history';
import { counted } from '../../core/puzzle/words';
import type { Services } from '../services';
import { onGame, targetUri, type Command } from './target';

export const undo = travel('undo', 'Undone');
export const redo = travel('redo', 'Redone');

/** Nothing but promises is awaited, so a held key's presses keep their order among the digits. */
function travel(way: 'undo' | 'redo', text: string): Command {
  return async (services: Services, uri?: vscode.Uri) => {
    const { session, mode } = await services.grids.reveal(targetUri(services, uri));
    // What a setter draws is text, and is undone as text.
    if (mode === 'edit') await vscode.commands.executeCommand(way);
    else session?.travel(history[way](session.game.history), text);
  };
}

export const clear = onGame(async ({ view, session, puzzle }) => {
  const empty = emptyBoard(puzzle.size);
  if (entriesBetween(session.board, empty).length === 0)
    return view.say('The board is already empty.');
  const detail = 'Every digit and pencil mark is removed. Undo brings them back.';
  const choice = await vscode.window.showWarningMessage(
    'Clear the board?',
    { modal: true, detail },
    'Clear',
  );
  if (choice) view.session?.move(empty);
});

export const fillMarks = onGame(({ session, puzzle }) => {
  session.move(boardAfter(session.board, puzzle.size, { kind: 'fillMarks' }));
});

export const pause = onGame(({ session }) => {
  if (!isFinished(session.game)) session.update({ paused: !session.game.paused });
});

export const checkpoint = onGame(({ view, session }) => {
  session.update(withCheckpoint(session.game));
  view.say('Checkpoint set. Try something, and come back from the menu.');
});

export const returnToCheckpoint = onGame(async ({ view, session }) => {
  const items = session.game.checkpoints
    .map((board, index) => ({
      label: `Checkpoint ${index + 1}`,
      description: `${counted(countFilled(board), 'digit')} entered`,
      board,
    }))
    .reverse();
  if (items.length === 0) return view.say('There is no checkpoint yet.');
  const options = { title: 'Back to Checkpoint', ignoreFocusOut: true };
  const chosen = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, options);
  if (chosen)
    session.travel(history.record(session.game.history, chosen.board), 'Back at the checkpoint');
});
