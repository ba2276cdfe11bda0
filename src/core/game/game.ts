import { isSolved } from '../puzzle/mistakes';
import type { Cell, Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import type { Action } from './action';
import { emptyBoard, type Board } from './board';

export const FIRST_ATTEMPT = 'first';

export interface Game {
  /** As it was when last played. A text may correct it. */
  readonly puzzle: Puzzle;
  /** The URI at which it was last played. */
  readonly source: string;
  readonly board: Board;
  readonly done: Moves;
  readonly undone: Moves;
  readonly attempt: Attempt;
  readonly isPaused: boolean;
  /** One for each attempt that was won, whatever has been undone since. */
  readonly wins: readonly Win[];
  /** Present when this is a day's puzzle. `puzzle` is its standard form, before any correction. */
  readonly daily?: { readonly day: string; readonly puzzle: string };
  /** Milliseconds since 1970. */
  readonly playedAt: number;
}

/** One go at the puzzle, from its start or a restart. */
export interface Attempt {
  /** The id of the move that restarted the game, or `FIRST_ATTEMPT`. */
  readonly id: string;
  readonly elapsedMs: number;
  /** A hint, an explanation, a rewind or the solver was used. */
  readonly isHelped: boolean;
  readonly isWon: boolean;
  /** The player has had another go, so the time is no fair measure. */
  readonly isReplay: boolean;
  /** Oldest first. */
  readonly checkpoints: readonly Checkpoint[];
}

export interface Checkpoint {
  /** Counted from 1. It stays the same when older checkpoints go. */
  readonly number: number;
  readonly board: Board;
  readonly elapsedMs?: number;
  /** The cell that had last been given a digit. */
  readonly latest?: Cell;
}

export interface Win extends Pick<Attempt, 'elapsedMs' | 'isHelped' | 'isReplay'> {
  readonly attempt: string;
  readonly puzzle: Puzzle;
  readonly daily?: string;
  /** Milliseconds since 1970. */
  readonly wonAt: number;
}

export interface Move {
  readonly id: string;
  readonly action: Action;
  readonly before: Board;
  /** For a restart, the attempt that it ended. */
  readonly ended?: Attempt;
}

/** A linked list, the latest first, so that a move costs the same however long the game is. */
export type Moves = { readonly move: Move; readonly earlier: Moves } | undefined;

export type Outcome = 'playing' | 'won' | 'revealed';

export function newGame(puzzle: Puzzle): Game {
  return {
    puzzle,
    source: '',
    board: emptyBoard(puzzle.size),
    done: undefined,
    undone: undefined,
    attempt: newAttempt(FIRST_ATTEMPT),
    isPaused: false,
    wins: [],
    playedAt: 0,
  };
}

export function newAttempt(id: string): Attempt {
  const isReplay = id !== FIRST_ATTEMPT;
  return { id, elapsedMs: 0, isHelped: false, isWon: false, isReplay, checkpoints: [] };
}

/** What the board shows now, judged by the game's own puzzle or by a correction of it. */
export function outcomeOf(game: Game, puzzle = game.puzzle): Outcome {
  if (!isSolved(puzzle, game.board.digits)) return 'playing';
  return game.done?.move.action.kind === 'solve' ? 'revealed' : 'won';
}

export function isFinished(game: Game, puzzle = game.puzzle): boolean {
  return game.attempt.isWon || outcomeOf(game, puzzle) !== 'playing';
}

/** Whether the player has done more than look at it. */
export function isBegun({ done, undone, attempt, daily }: Game): boolean {
  return Boolean(done ?? undone ?? daily) || attempt.isHelped || attempt.checkpoints.length > 0;
}

/** The latest first. */
export function* eachMove(moves: Moves): Generator<Move> {
  for (let link = moves; link; link = link.earlier) yield link.move;
}

/** The moves to undo so that every digit on the board agrees with the solution. */
export function movesSinceWrongDigit(game: Game, solution: Digits): Move[] {
  const moves: Move[] = [];
  let { digits } = game.board;
  for (const move of eachMove(game.done)) {
    if (digits.every((digit, cell) => digit === 0 || digit === solution[cell])) break;
    moves.push(move);
    digits = move.before.digits;
  }
  return moves;
}

/** The filled cells, in the order in which they got their digits. */
export function orderOfEntry({ board, done }: Game): Cell[] {
  const latestFirst: Cell[] = [];
  let open = board.digits.flatMap((digit, cell) => (digit === 0 ? [] : cell)).reverse();
  for (const { before } of eachMove(done)) {
    const isEnteredHere = (cell: Cell): boolean => before.digits[cell] !== board.digits[cell];
    latestFirst.push(...open.filter(isEnteredHere));
    open = open.filter((cell) => !isEnteredHere(cell));
    if (open.length === 0) break;
  }
  return latestFirst.reverse();
}
