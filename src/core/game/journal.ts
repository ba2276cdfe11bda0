import * as v from 'valibot';
import { Action, boardAfter } from './action';
import { entriesBetween, type Board } from './board';
import { Count, restore } from './stored';

const VERSION = 1;

/** The actions that a view has sent and the host has not confirmed, and the board before them. */
const Journal = v.object({
  version: v.literal(VERSION),
  board: v.object({ digits: v.array(Count), marks: v.array(Count) }),
  actions: v.array(Action),
});

export function writeJournal(board: Board, actions: readonly Action[]): string {
  return JSON.stringify({ version: VERSION, board, actions });
}

/** The actions that never reached the `saved` board. There are none if the game has gone on since. */
export function lostActions(journal: string, saved: Board, size: number): Action[] {
  const restored = restore(journal, VERSION, Journal);
  if ('problem' in restored) return [];
  const { board, actions } = restored.value;
  const boards: Board[] = [board];
  for (const [index, action] of actions.entries())
    boards.push(boardAfter(boards[index], size, action));
  const arrived = boards.findLastIndex((shown) => entriesBetween(shown, saved).length === 0);
  return arrived < 0 ? [] : actions.slice(arrived);
}
