import type { DigitSet } from '../../puzzle/digitSet';
import { cellsOfLast, linesOf } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Propagator, SearchBoard } from '../searchBoard';

/** At least one of the cells holds a digit, such as the 0 of a `0×` cage. */
export class ContainsDigit implements Propagator {
  constructor(
    readonly cells: readonly Cell[],
    private readonly digit: DigitSet,
    private readonly size: number,
  ) {}

  propagate(board: SearchBoard): boolean {
    const { cells, digit, size } = this;
    const { through } = linesOf(size);
    let places = 0;
    let place = 0;
    let sharedLines = -1;
    board.work += 1 + (cells.length >> 1);
    for (const cell of cells) {
      if (board.state[cell] === digit) return true;
      if ((board.state[cell] & digit) === 0) continue;
      places++;
      place = cell;
      sharedLines &= through[cell];
    }
    if (places <= 1) return places === 1 && board.narrow(place, digit);
    if (sharedLines === 0) return true;
    // All its places are in one line, so the rest of that line cannot have it.
    const line = cellsOfLast(sharedLines, size);
    return line.every((cell) => cells.includes(cell) || board.narrow(cell, ~digit));
  }
}
