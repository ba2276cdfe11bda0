import type { Cell, Digits } from '../puzzle/puzzle';
import { emptyBoard, entriesBetween, withEntries, type Board, type Entry } from './board';

/** Past this, the oldest moves merge into one, so that a save stays small. */
const MAX_MOVES = 20_000;

/** A move holds its effect, not its cause, so a saved game outlives any change to the rules. */
export interface Move {
  readonly before: readonly Entry[];
  readonly after: readonly Entry[];
  /** The solver filled the grid, which is no win. */
  readonly bySolver: boolean;
}

export interface History {
  readonly moves: readonly Move[];
  /** How many of the moves are made; the others can be redone. */
  readonly position: number;
  readonly board: Board;
}

export function newHistory(size: number): History {
  return { moves: [], position: 0, board: emptyBoard(size) };
}

export function moveBetween(from: Board, to: Board, bySolver: boolean): Move {
  return { before: entriesBetween(to, from), after: entriesBetween(from, to), bySolver };
}

/** Makes `board` the next move. A move that changes nothing is not recorded. */
export function record(history: History, board: Board, bySolver = false): History {
  const move = moveBetween(history.board, board, bySolver);
  if (move.after.length === 0) return history;
  const moves = history.moves.slice(0, history.position).concat(move);
  if (moves.length > MAX_MOVES) {
    const start = emptyBoard(Math.sqrt(board.digits.length));
    const merged = withEntries(start, [...moves[0].after, ...moves[1].after]);
    moves.splice(0, 2, moveBetween(start, merged, false));
  }
  return { moves, position: moves.length, board };
}

export function undo(history: History): History {
  if (history.position === 0) return history;
  const position = history.position - 1;
  return {
    ...history,
    position,
    board: withEntries(history.board, history.moves[position].before),
  };
}

export function redo(history: History): History {
  if (history.position === history.moves.length) return history;
  const board = withEntries(history.board, history.moves[history.position].after);
  return { ...history, position: history.position + 1, board };
}

/** Undoes moves until every digit on the board agrees with the solution. */
export function rewind(history: History, solution: Digits): History {
  let rewound = history;
  while (rewound.board.digits.some((digit, cell) => digit !== 0 && digit !== solution[cell])) {
    rewound = undo(rewound);
  }
  return rewound;
}

/** The filled cells, in the order in which they got their digits. */
export function orderOfEntry({ moves, position }: History): Cell[] {
  const filled = new Set<Cell>();
  for (const { before, after } of moves.slice(0, position)) {
    after.forEach(([cell, digit], index) => {
      if (digit === before[index][1]) return;
      filled.delete(cell);
      if (digit !== 0) filled.add(cell);
    });
  }
  return [...filled];
}
