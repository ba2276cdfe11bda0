import * as v from 'valibot';
import { allDigits, hasDigit, only, setOf, type DigitSet } from '../puzzle/digitSet';
import { cellsOfLine, columnOf, rowOf } from '../puzzle/grid';
import { OPERATORS } from '../puzzle/operators';
import type { Cell } from '../puzzle/puzzle';
import type { Digit } from '../puzzle/rules';
import { emptyBoard, sizeOf, withEntries, type Board } from './board';
import { Count, listOf } from './schema';

const CellsWith = listOf(v.tuple([Count, Count]));
const Entries = listOf(v.pipe(v.tuple([Count, Count, Count, Count]), v.readonly()));

/**
 * What a move does to the board. Games are stored as these, so the meaning of a kind never changes:
 * a new rule of play is a new kind. Doing one twice is the same as doing it once.
 */
export const Action = v.variant('kind', [
  /** Each pair is a cell and its digit. `tidy` removes the digit from the marks of its lines. */
  v.object({ kind: v.literal('enter'), digits: CellsWith, tidy: v.boolean() }),
  /** Each pair is a cell and a set of digits. */
  v.object({ kind: v.literal('mark'), add: CellsWith, remove: CellsWith }),
  v.object({ kind: v.literal('eraseDigits'), cells: listOf(Count) }),
  v.object({ kind: v.literal('strike'), set: v.string(), isStruck: v.boolean() }),
  /** With no operator, the pencilled sign is rubbed out. */
  v.object({ kind: v.literal('sign'), cell: Count, operator: v.optional(v.picklist(OPERATORS)) }),
  /** Overwrites whole cells, as a return to a checkpoint does. */
  v.object({
    kind: v.literal('restore'),
    entries: Entries,
    struck: v.optional(listOf(v.string())),
    signs: v.optional(v.record(v.string(), v.optional(v.picklist(OPERATORS)))),
  }),
  /** The same, by the solver, which is no win. */
  v.object({ kind: v.literal('solve'), entries: Entries }),
  v.object({ kind: v.literal('clear') }),
  v.object({ kind: v.literal('restart') }),
]);
export type Action = v.InferOutput<typeof Action>;

/** A move's id and action. It `replaces` the move before when a second key completes a number. */
export const MOVE = { move: v.string(), action: Action, replaces: v.optional(v.string()) };
export type NamedMove = v.InferOutput<v.ObjectSchema<typeof MOVE, undefined>>;

interface Writable extends Board {
  readonly digits: Digit[];
  readonly marks: DigitSet[];
  readonly tidied: DigitSet[];
}

/** An action that reaches outside the grid does nothing. */
export function boardAfter(board: Board, action: Action): Board {
  const size = sizeOf(board);
  if (!fits(action, size)) return board;
  switch (action.kind) {
    case 'enter': {
      const next = copyOf(board);
      for (const [cell, digit] of action.digits) enterDigit(next, cell, digit, action.tidy);
      return next;
    }
    case 'mark': {
      const [marks, tidied] = [[...board.marks], [...board.tidied]];
      for (const [cell, set] of action.add) marks[cell] |= set;
      for (const [cell, set] of action.remove) marks[cell] &= ~set;
      for (const [cell, set] of [...action.add, ...action.remove]) tidied[cell] &= ~set;
      return { ...board, marks, tidied };
    }
    case 'eraseDigits': {
      const next = copyOf(board);
      for (const cell of action.cells) eraseDigit(next, cell);
      return next;
    }
    case 'strike': {
      const others = board.struck.filter((set) => set !== action.set);
      return { ...board, struck: action.isStruck ? [...others, action.set].sort() : others };
    }
    case 'sign':
      return { ...board, signs: { ...board.signs, [action.cell]: action.operator } };
    case 'restore': {
      const { entries, struck = board.struck, signs = board.signs } = action;
      return { ...withEntries(board, entries), struck, signs };
    }
    case 'solve':
      return withEntries(board, action.entries);
    case 'clear':
    case 'restart':
      return emptyBoard(size);
  }
}

/** Marks all the empty cells, or unmarks them if all have the mark already. */
export function toggleMark(board: Board, cells: readonly Cell[], digit: Digit): Action {
  const empty = cells.filter((cell) => board.digits[cell] === 0);
  const changes = empty.map((cell): [Cell, DigitSet] => [cell, only(digit)]);
  return empty.every((cell) => hasDigit(board.marks[cell], digit))
    ? { kind: 'mark', add: [], remove: changes }
    : { kind: 'mark', add: changes, remove: [] };
}

/** Erases the cells' digits or, if they have none, their marks. */
export function erase(board: Board, cells: readonly Cell[]): Action {
  const filled = cells.filter((cell) => board.digits[cell] !== 0);
  if (filled.length > 0) return { kind: 'eraseDigits', cells: filled };
  return { kind: 'mark', add: [], remove: cells.map((cell) => [cell, allDigits(sizeOf(board))]) };
}

/** The digits that no other cell of the row or the column holds. */
export function digitsOpenTo(board: Board, cell: Cell): DigitSet {
  const size = sizeOf(board);
  return allDigits(size) & ~setOf(peersOf(cell, size).map((peer) => board.digits[peer]));
}

function enterDigit(board: Writable, cell: Cell, digit: Digit, tidy: boolean): void {
  if (board.digits[cell] !== digit) eraseDigit(board, cell);
  board.digits[cell] = digit;
  // A digit that repeats one in its lines is probably a slip, so it spares the marks.
  if (!tidy || !hasDigit(digitsOpenTo(board, cell), digit)) return;
  for (const peer of peersOf(cell, sizeOf(board))) {
    board.tidied[peer] |= board.marks[peer] & only(digit);
    board.marks[peer] &= ~only(digit);
  }
}

function eraseDigit(board: Writable, cell: Cell): void {
  const digit = board.digits[cell];
  if (digit === 0) return;
  board.digits[cell] = 0;
  for (const peer of [cell, ...peersOf(cell, sizeOf(board))]) {
    if (!hasDigit(board.tidied[peer], digit) || !hasDigit(digitsOpenTo(board, peer), digit))
      continue;
    board.tidied[peer] &= ~only(digit);
    board.marks[peer] |= only(digit);
  }
}

function fits(action: Action, size: number): boolean {
  const isCell = (cell: Cell): boolean => cell < size * size;
  const isSet = (set: DigitSet): boolean => set === (set & allDigits(size));
  switch (action.kind) {
    case 'enter':
      return action.digits.every(([cell, digit]) => isCell(cell) && digit >= 1 && digit <= size);
    case 'mark':
      return [...action.add, ...action.remove].every(([cell, set]) => isCell(cell) && isSet(set));
    case 'sign':
      return isCell(action.cell);
    case 'eraseDigits':
      return action.cells.every(isCell);
    case 'restore':
    case 'solve':
      return action.entries.every(
        ([cell, digit, marks, tidied]) =>
          isCell(cell) && digit <= size && isSet(marks) && isSet(tidied),
      );
    case 'strike':
    case 'clear':
    case 'restart':
      return true;
  }
}

function copyOf({ digits, marks, tidied, ...notes }: Board): Writable {
  return { digits: [...digits], marks: [...marks], tidied: [...tidied], ...notes };
}

function peersOf(cell: Cell, size: number): Cell[] {
  return [
    ...cellsOfLine({ kind: 'row', index: rowOf(cell, size) }, size),
    ...cellsOfLine({ kind: 'column', index: columnOf(cell, size) }, size),
  ].filter((peer) => peer !== cell);
}
