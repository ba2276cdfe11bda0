import { allDigits, type DigitSet } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { Board } from '../board';
import type { Propagator } from '../propagator';

/** A row or column: a placed digit leaves the other cells, and one with one place left takes it. */
export class Line implements Propagator {
  private readonly digits: DigitSet;

  constructor(readonly cells: readonly Cell[]) {
    this.digits = allDigits(cells.length);
  }

  propagate(board: Board): boolean {
    const { cells } = this;
    const { state } = board;
    for (;;) {
      board.work += 4;
      let once = 0;
      let twice = 0;
      let placed = 0;
      let repeated = 0;
      for (let at = 0; at < cells.length; at++) {
        const set = state[cells[at]];
        // The set if it is one digit, else nothing. A branch here would be mispredicted often.
        const digit = set & (((set & (set - 1)) - 1) >> 31);
        repeated |= placed & digit;
        placed |= digit;
        twice |= once & set;
        once |= set;
      }
      if (repeated !== 0 || once !== this.digits) return false;
      const lonely = once & ~twice & ~placed;
      if ((lonely | (placed & twice)) === 0) return true;

      let placedMore = false;
      for (let at = 0; at < cells.length; at++) {
        const set = state[cells[at]];
        if ((set & (placed | lonely)) === 0 || (set & (set - 1)) === 0) continue;
        const rest = set & lonely || set & ~placed;
        if (rest === 0) return false;
        if ((rest & (rest - 1)) === 0) placedMore = true;
        else if ((rest & lonely) !== 0) return false;
        board.replace(cells[at], rest);
      }
      if (!placedMore) return true;
    }
  }
}
