import type { DigitSet } from '../../puzzle/digitSet';
import { allCells } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import type { Board, Propagator } from '../searchBoard';

/** A guess that stands, or one that has been explored to the end and taken back. */
export interface Turn {
  readonly cell: Cell;
  readonly digit: DigitSet;
  stands: boolean;
}

/**
 * Keeps the search out of what it explored before it started again. Each path says that, given the
 * standing guesses before it, a guess that was taken back holds no new solution.
 */
export class Explored implements Propagator {
  readonly cells = [];
  readonly onlookers: readonly Cell[];

  constructor(
    private readonly paths: readonly (readonly Turn[])[],
    size: number,
  ) {
    this.onlookers = allCells(size);
  }

  propagate(board: Board): boolean {
    const { changes } = board;
    board.work += 1 + (this.paths.length >> 1);
    for (const path of this.paths) {
      for (const { cell, digit, stands } of path) {
        if (stands && board.state[cell] !== digit) break;
        if (!stands && !board.narrow(cell, ~digit)) return false;
      }
    }
    return board.changes === changes || this.propagate(board);
  }
}
