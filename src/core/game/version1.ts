// What version 1 of the stored data holds. It is read, and never written.
import * as v from 'valibot';
import { LEVELS } from '../puzzle/level';
import { boardAfter, digitsOpenTo, toggleMark, type Action } from './action';
import { changedCells, type Board, type Entry } from './board';
import { Count, Day, listOf } from './schema';

type Version1Entry = readonly [cell: number, digit: number, marks: number];

/** A move is stored as the cells that it left. A schema for each would take seconds in a long game. */
const Moves = v.custom<readonly (readonly Version1Entry[])[]>(
  (moves) =>
    Array.isArray(moves) && moves.every((move) => Array.isArray(move) && move.every(isEntry)),
);

export const Version1Save = v.object({
  puzzle: v.string(),
  source: v.string(),
  savedAt: Count,
  moves: Moves,
  /** Indexes into `moves`. */
  solverMoves: listOf(Count),
  /** How many of the moves are made; the others can be redone. */
  position: Count,
  checkpoints: Moves,
  elapsedMs: Count,
  paused: v.boolean(),
  helped: v.boolean(),
  won: v.boolean(),
  daily: v.optional(Day),
});
export type Version1Save = v.InferOutput<typeof Version1Save>;

export const Version1Statistics = v.object({
  tallies: listOf(
    v.object({
      size: Count,
      level: v.picklist(LEVELS),
      /** Wins without help; only these are timed. */
      solved: Count,
      helped: Count,
      bestMs: v.optional(v.number()),
      timesMs: listOf(v.number()),
    }),
  ),
  dailies: listOf(Day),
  fewestGuesses: v.optional(Count),
});
export type Version1Statistics = v.InferOutput<typeof Version1Statistics>;

const Version1Action = v.variant('kind', [
  v.object({ kind: v.literal('enter'), cell: Count, digit: Count, tidy: v.boolean() }),
  v.object({ kind: v.literal('mark'), cells: listOf(Count), digit: Count }),
  v.object({ kind: v.literal('erase'), cells: listOf(Count) }),
  v.object({ kind: v.literal('fillMarks') }),
]);

/** The actions that a grid had sent and the host had not confirmed, and the board before them. */
export const Version1Journal = v.object({
  board: v.object({ digits: listOf(Count), marks: listOf(Count) }),
  actions: listOf(Version1Action),
});

export function upgraded(entries: readonly Version1Entry[]): Entry[] {
  return entries.map((entry) => [...entry, 0]);
}

/** The actions that never reached the `saved` board. There are none if the game has gone on since. */
export function lostActions(
  journal: v.InferOutput<typeof Version1Journal>,
  saved: Board,
): Action[] {
  const boards: Board[] = [
    { ...journal.board, tidied: journal.board.marks.map(() => 0), struck: [], signs: {} },
  ];
  if (boards[0].digits.length !== saved.digits.length) return [];
  const actions = journal.actions.map((sent, index) => {
    const action = actionOf(sent, boards[index]);
    boards.push(boardAfter(boards[index], action));
    return action;
  });
  const arrived = boards.findLastIndex((shown) => changedCells(shown, saved).length === 0);
  return arrived < 0 ? [] : actions.slice(arrived);
}

function actionOf(sent: v.InferOutput<typeof Version1Action>, board: Board): Action {
  switch (sent.kind) {
    case 'enter':
      return { kind: 'enter', digits: [[sent.cell, sent.digit]], tidy: sent.tidy };
    case 'mark':
      return toggleMark(board, sent.cells, sent.digit);
    case 'erase':
      return { kind: 'restore', entries: sent.cells.map((cell) => [cell, 0, 0, 0]) };
    case 'fillMarks': {
      const blank = board.digits.flatMap((digit, cell) => (digit || board.marks[cell] ? [] : cell));
      return {
        kind: 'mark',
        add: blank.map((cell) => [cell, digitsOpenTo(board, cell)]),
        remove: [],
      };
    }
  }
}

function isEntry(entry: unknown): boolean {
  return Array.isArray(entry) && entry.length === 3 && entry.every(isCount);
}

function isCount(value: unknown): boolean {
  return typeof value === 'number' && value === value >>> 0;
}
