import * as vscode from 'vscode';
import { fillMarks as fillMarksOf } from '../../core/game/action';
import { countFilled, isBlank } from '../../core/game/board';
import { counted } from '../../core/puzzle/words';
import { onGame, targetUri, type Command } from './target';

export const undo = travel('undo');
export const redo = travel('redo');

/** Nothing but promises is awaited, so a held key's presses keep their order among the digits. */
function travel(way: 'undo' | 'redo'): Command {
  return async (services, uri) => {
    const view = await services.grids.reveal(targetUri(services, uri));
    // What a setter draws is text, and is undone as text.
    if (view.mode === 'play') view.controller[way]();
    else if (!(await view.textHistory.go(way))) view.controller.say(`There is nothing to ${way}.`);
  };
}

export const clear = onGame(async ({ controller, game }) => {
  if (isBlank(game.board) && !game.attempt.isWon)
    return controller.say('The board is already empty.');
  const detail = game.attempt.isWon
    ? 'This begins a new attempt, with its own clock. Your win stays counted.'
    : 'Every digit and pencil mark is removed. Undo brings them back.';
  if (await confirm('Clear the board?', detail, 'Clear')) controller.clear();
});

export const restart = onGame(async ({ controller, game }) => {
  const detail = 'The board is cleared and the clock starts again. A replay sets no best time.';
  if (game.attempt.isWon || (await confirm('Restart the puzzle?', detail, 'Restart')))
    controller.restart();
});

export const fillMarks = onGame(({ controller, game }) => {
  controller.move(fillMarksOf(game.board));
  controller.say('Marks filled.');
});

export const pause = onGame(({ controller }) => controller.togglePause());

export const checkpoint = onGame(({ controller }) => controller.setCheckpoint());

export const returnToCheckpoint = onGame(async ({ controller, game }) => {
  const items = game.attempt.checkpoints
    .map((kept, index) => ({
      label: `Checkpoint ${index + 1}`,
      description: `${counted(countFilled(kept.board), 'digit')} entered`,
      kept,
    }))
    .reverse();
  if (items.length === 0) return controller.say('There is no checkpoint yet.');
  const options = { title: 'Back to Checkpoint', ignoreFocusOut: true };
  const chosen = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, options);
  // Another puzzle may have been pasted in while the question was open.
  if (chosen && controller.game?.attempt.checkpoints.includes(chosen.kept))
    controller.returnTo(chosen.kept);
});

async function confirm(question: string, detail: string, verb: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, verb)) === verb;
}
