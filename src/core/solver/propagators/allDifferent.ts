import { allDigits, type DigitSet } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { SearchBoard, Propagator } from '../searchBoard';

/**
 * A row or column. A placed digit is removed from the other cells, and a digit with one place left
 * is placed.
 */
export class AllDifferent implements Propagator {
  private readonly digits: DigitSet;
  /** The cells are evenly spaced, and stepping through them is quicker than looking them up. */
  private readonly first: Cell;
  private readonly step: number;
  private readonly end: number;

  constructor(readonly cells: readonly Cell[]) {
    this.digits = allDigits(cells.length);
    this.first = cells[0];
    this.step = cells.length > 1 ? cells[1] - cells[0] : 1;
    this.end = this.first + cells.length * this.step;
  }

  propagate(board: SearchBoard): boolean {
    const { first, step, end } = this;
    const { state } = board;
    for (;;) {
      board.work += 4;
      let once = 0;
      let twice = 0;
      let placed = 0;
      let repeated = 0;
      for (let cell = first; cell < end; cell += step) {
        const set = state[cell];
        // The set if it is one digit, else nothing. A branch here would be mispredicted often.
        const digit = set & (((set & (set - 1)) - 1) >> 31);
        repeated |= placed & digit;
        placed |= digit;
        twice |= once & set;
        once |= set;
      }
      if (repeated !== 0 || once !== this.digits) return false;
      const hiddenSingles = once & ~twice & ~placed;
      if ((hiddenSingles | (placed & twice)) === 0) return true;

      // A bit for each open cell that has a placed digit or a hidden single, again without
      // branches.
      let stale = 0;
      for (let cell = first, bit = 1; cell < end; cell += step, bit <<= 1) {
        const set = state[cell];
        const untouched = (set & (placed | hiddenSingles)) - 1;
        const full = (set & (set - 1)) - 1;
        stale |= bit & ~((untouched | full) >> 31);
      }
      let placedMore = false;
      for (; stale !== 0; stale &= stale - 1) {
        const cell = first + step * (31 - Math.clz32(stale & -stale));
        const set = state[cell];
        const rest = set & hiddenSingles || set & ~placed;
        if (rest === 0) return false;
        if ((rest & (rest - 1)) === 0) placedMore = true;
        else if ((rest & hiddenSingles) !== 0) return false;
        board.replace(cell, rest);
      }
      if (!placedMore) return true;
    }
  }
}
