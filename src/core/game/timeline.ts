import type { CellDigit } from '../deduce/step';
import type { Digits } from '../puzzle/rules';
import type { GameEvent } from './event';
import { eachMove, type Game } from './game';

export interface Entered extends CellDigit {
  readonly elapsedMs: number;
  readonly before: Digits;
}

/** The digits that the player entered in one attempt, those that were undone too. */
export interface Timeline {
  readonly entries: readonly Entered[];
  /** The board and the clock at its end. */
  readonly digits: Digits;
  readonly elapsedMs: number;
  /** Version 1 kept no times, so the time before this is not accounted for. */
  readonly startMs: number;
}

/**
 * The latest attempt in which a digit was entered, up to its win or to Solve. `games` holds the game
 * before the first event and after each.
 */
export function timelineOf(
  events: readonly GameEvent[],
  games: readonly Game[],
): Timeline | undefined {
  const timelines = new Map<string, Timeline>();
  const entered = new Map<string, Entered[]>();
  events.forEach((event, index) => {
    const [before, after] = [games[index], games[index + 1]];
    const { id, elapsedMs } = after.attempt;
    if (
      (before.attempt.isWon && before.attempt.id === id) ||
      after.done?.move.action.kind === 'solve'
    )
      return;
    const entries = entered.get(id) ?? [];
    entered.set(id, entries);
    const boards = boardsOf(event, before, after);
    for (const [at, digits] of boards.slice(1).entries())
      digits.forEach((digit, cell) => {
        if (digit > 0 && digit !== boards[at][cell])
          entries.push({ cell, digit, elapsedMs, before: boards[at] });
      });
    const startMs = event.kind === 'version1' ? elapsedMs : (timelines.get(id)?.startMs ?? 0);
    timelines.delete(id);
    timelines.set(id, { entries, digits: after.board.digits, elapsedMs, startMs });
  });
  return [...timelines.values()].findLast(({ entries }) => entries.length > 0);
}

/** The digits before and after each move of the player's that the event holds. */
function boardsOf(event: GameEvent, before: Game, after: Game): Digits[] {
  if (event.kind === 'version1')
    return [after.board, ...[...eachMove(after.done)].map((move) => move.before)]
      .reverse()
      .map(({ digits }) => digits);
  if (event.kind !== 'move' || event.action.kind !== 'enter') return [];
  return [before.board.digits, after.board.digits];
}
