import * as v from 'valibot';
import { allDigits, hasDigit, only, setOf } from '../puzzle/digitSet';
import { allCells, shareLine } from '../puzzle/grid';
import type { Cell, Digit } from '../puzzle/puzzle';
import { withEntries, type Board, type Entry } from './board';
import { Count } from './stored';

export const Cells = v.pipe(v.array(Count), v.readonly());

/** What a player does to the board. The view and the host both apply it, with these same rules. */
export const Action = v.variant('kind', [
  v.object({ kind: v.literal('enter'), cell: Count, digit: Count, tidy: v.boolean() }),
  v.object({ kind: v.literal('mark'), cells: Cells, digit: Count }),
  v.object({ kind: v.literal('erase'), cells: Cells }),
  v.object({ kind: v.literal('fillMarks') }),
]);
export type Action = v.InferOutput<typeof Action>;

export function boardAfter(board: Board, size: number, action: Action): Board {
  switch (action.kind) {
    case 'enter':
      return enter(board, size, action.cell, action.digit, action.tidy);
    case 'mark':
      return toggleMark(board, action.cells, action.digit);
    case 'erase':
      return withEntries(
        board,
        action.cells.map((cell) => [cell, 0, 0]),
      );
    case 'fillMarks':
      return fillMarks(board, size);
  }
}

/** Whether the action stays within a grid of this size. */
export function fits(action: Action, size: number): boolean {
  const cells = 'cells' in action ? action.cells : 'cell' in action ? [action.cell] : [];
  const digitFits = !('digit' in action) || (action.digit >= 1 && action.digit <= size);
  return digitFits && cells.every((cell) => cell < size * size);
}

function enter(board: Board, size: number, cell: Cell, digit: Digit, tidy: boolean): Board {
  const tidied = (tidy ? peersOf(cell, size) : []).map((peer): Entry => [
    peer,
    board.digits[peer],
    board.marks[peer] & ~only(digit),
  ]);
  return withEntries(board, [...tidied, [cell, digit, 0]]);
}

/** Marks all the empty cells, or unmarks them if all have the mark already. */
function toggleMark(board: Board, cells: readonly Cell[], digit: Digit): Board {
  const empty = cells.filter((cell) => board.digits[cell] === 0);
  const removing = empty.every((cell) => hasDigit(board.marks[cell], digit));
  const toggled = (marks: number): number =>
    removing ? marks & ~only(digit) : marks | only(digit);
  return withEntries(
    board,
    empty.map((cell) => [cell, 0, toggled(board.marks[cell])]),
  );
}

function fillMarks(board: Board, size: number): Board {
  const blank = allCells(size).filter((cell) => !board.digits[cell] && !board.marks[cell]);
  return withEntries(
    board,
    blank.map((cell) => [cell, 0, digitsOpenTo(board, size, cell)]),
  );
}

/** The digits that no other cell of the row or the column holds. */
export function digitsOpenTo(board: Board, size: number, cell: Cell): number {
  return allDigits(size) & ~setOf(peersOf(cell, size).map((peer) => board.digits[peer]));
}

function peersOf(cell: Cell, size: number): Cell[] {
  return allCells(size).filter((other) => other !== cell && shareLine(cell, other, size));
}
