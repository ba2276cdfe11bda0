import { printCage } from '../language/print';
import { isSolved } from '../puzzle/mistakes';
import type { Puzzle } from '../puzzle/puzzle';
import type { Board } from './board';
import { newHistory, type History } from './history';

const MAX_CHECKPOINTS = 5;

export interface Game {
  readonly puzzle: Puzzle;
  readonly history: History;
  /** Boards to come back to, oldest first. */
  readonly checkpoints: readonly Board[];
  readonly elapsedMs: number;
  readonly paused: boolean;
  /** A hint, an explanation, a rewind or the solver was used. */
  readonly helped: boolean;
  /** It has been won once, and stays so whatever is undone. */
  readonly won: boolean;
  /** The date, as 2026-12-25, when this is a day's puzzle. */
  readonly daily?: string;
}

export type Outcome = 'playing' | 'won' | 'revealed';

export function newGame(puzzle: Puzzle): Game {
  const history = newHistory(puzzle.size);
  return {
    puzzle,
    history,
    checkpoints: [],
    elapsedMs: 0,
    paused: false,
    helped: false,
    won: false,
  };
}

/** What the board shows now. */
export function outcomeOf({ puzzle, history }: Game): Outcome {
  if (!isSolved(puzzle, history.board.digits)) return 'playing';
  return history.moves[history.position - 1].bySolver ? 'revealed' : 'won';
}

export function isFinished(game: Game): boolean {
  return game.won || outcomeOf(game) !== 'playing';
}

export function withCheckpoint(game: Game): Game {
  return {
    ...game,
    checkpoints: [...game.checkpoints, game.history.board].slice(-MAX_CHECKPOINTS),
  };
}

/** Whether an edit only mended the puzzle, so that the player's digits still mean something. */
export function isCorrectionOf(edited: Puzzle, original: Puzzle): boolean {
  const cages = new Set(original.cages.map(printCage));
  const kept = edited.cages.filter((cage) => cages.has(printCage(cage)));
  return edited.size === original.size && kept.length > 0.75 * original.cages.length;
}
