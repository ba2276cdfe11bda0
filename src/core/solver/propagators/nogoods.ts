import type { DigitSet } from '../../puzzle/digitSet';
import { allCells } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import type { SearchBoard, Propagator } from '../searchBoard';

/** A guess. It is active until its subtree has been searched and it is taken back. */
export interface Decision {
  readonly cell: Cell;
  readonly digit: DigitSet;
  isActive: boolean;
}

/**
 * Stops the search from repeating what it covered before a restart. While the active guesses
 * earlier in a path hold, a guess that was taken back leads to no new solution, and is removed.
 */
export class Nogoods implements Propagator {
  readonly cells = [];
  readonly alsoWatched: readonly Cell[];

  constructor(
    private readonly paths: readonly (readonly Decision[])[],
    size: number,
  ) {
    this.alsoWatched = allCells(size);
  }

  propagate(board: SearchBoard): boolean {
    const { changes } = board;
    board.work += 1 + (this.paths.length >> 1);
    for (const path of this.paths) {
      for (const { cell, digit, isActive } of path) {
        if (isActive && board.state[cell] !== digit) break;
        if (!isActive && !board.narrow(cell, ~digit)) return false;
      }
    }
    return board.changes === changes || this.propagate(board);
  }
}
