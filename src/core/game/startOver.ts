import { isBlank } from './board';
import type { GameController } from './controller';

/** Asks the player, and resolves to whether they chose `verb`. */
export type Confirm = (question: string, detail: string, verb: string) => Promise<boolean>;

export async function askToClear(controller: GameController, confirm: Confirm): Promise<void> {
  const { game } = controller;
  if (!game) return;
  if (isBlank(game.board) && !game.attempt.isWon)
    return controller.say('The board is already empty.');
  const detail = game.attempt.isWon
    ? 'This begins a new attempt, with its own clock. Your win stays counted.'
    : 'Every digit and pencil mark is removed. Undo brings them back.';
  if (await confirm('Clear the board?', detail, 'Clear')) controller.clear();
}

export async function askToRestart(controller: GameController, confirm: Confirm): Promise<void> {
  const detail = 'The board is cleared and the clock starts again. A replay sets no best time.';
  if (controller.game?.attempt.isWon || (await confirm('Restart the puzzle?', detail, 'Restart')))
    controller.restart();
}
