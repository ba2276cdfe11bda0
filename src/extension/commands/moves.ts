import * as vscode from 'vscode';
import { countFilled, sizeOf, visibleMarks } from '../../core/game/board';
import type { Checkpoint } from '../../core/game/game';
import * as marking from '../../core/game/marking';
import { askToClear, askToRestart } from '../../core/game/startOver';
import { formatTime } from '../../core/game/time';
import { placeOf } from '../../core/puzzle/grid';
import { valueOf, type Rules } from '../../core/puzzle/rules';
import { counted } from '../../core/puzzle/words';
import { readSettings } from '../settings';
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

export const clear = onGame(({ controller }) => askToClear(controller, confirm));

export const restart = onGame(({ controller }) => askToRestart(controller, confirm));

export const fillMarks = onGame(({ controller }) => controller.fillMarks(marking.fillMarks));

export const fillMarksFromCages = onGame(({ controller }) =>
  controller.fillMarks(marking.fillMarksFromCages),
);

export const enterLoneMarks = onGame(({ controller }) =>
  controller.enterLoneMarks(readSettings().tidyMarks),
);

export const pause = onGame(({ controller }) => controller.togglePause());

export const checkpoint = onGame(({ controller }) => controller.setCheckpoint());

export const returnToCheckpoint = onGame(async ({ controller, game }) => {
  const items = game.attempt.checkpoints
    .map((kept) => ({ ...describeCheckpoint(kept, game.puzzle), kept }))
    .reverse();
  if (items.length === 0) return controller.say('There is no checkpoint yet.');
  const options = { title: 'Back to Checkpoint', ignoreFocusOut: true };
  const chosen = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, options);
  // Another puzzle may have been pasted in while the question was open.
  if (chosen && controller.game?.attempt.checkpoints.includes(chosen.kept))
    controller.returnTo(chosen.kept);
});

function describeCheckpoint(
  { number, board, elapsedMs, latest }: Checkpoint,
  rules: Rules,
): vscode.QuickPickItem {
  const marked = visibleMarks(board).filter(Boolean).length;
  const facts = [
    ...(elapsedMs === undefined ? [] : [`at ${formatTime(elapsedMs)}`]),
    counted(countFilled(board), 'digit'),
    ...(marked > 0 ? [`marks in ${counted(marked, 'cell')}`] : []),
  ];
  return {
    label: `Checkpoint ${number}`,
    description: facts.join(' · '),
    detail:
      latest === undefined
        ? undefined
        : `After ${valueOf(rules, board.digits[latest])} in ${placeOf(latest, sizeOf(board))}`,
  };
}

async function confirm(question: string, detail: string, verb: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, verb)) === verb;
}
