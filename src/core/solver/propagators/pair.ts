import type { DigitSet } from '../../puzzle/digitSet';
import type { Cage, Cell } from '../../puzzle/puzzle';
import { DIGIT_COUNTS, type SearchBoard, type Propagator } from '../searchBoard';
import { partnersAt, partnersOf } from '../partners';

/** A cage of two cells in one line, as most are. It needs no list of fillings. */
export class Pair implements Propagator {
  readonly cells: readonly Cell[];
  private readonly first: Cell;
  private readonly second: Cell;
  private readonly partners: number;

  constructor(
    cage: Cage,
    private readonly line: readonly Cell[],
  ) {
    this.cells = cage.cells;
    this.first = cage.cells[0];
    this.second = cage.cells[1];
    this.partners = partnersAt(cage);
  }

  propagate(board: SearchBoard): boolean {
    const { state } = board;
    const { first, second, partners } = this;
    const firsts = state[first] & partnersOf(partners, state[second]);
    const seconds = state[second] & partnersOf(partners, firsts);
    board.work += 3;
    if (seconds === 0) return false;
    board.narrow(first, firsts);
    board.narrow(second, seconds);

    // A digit has at most two partners, so it can be in every filling only if three digits or fewer
    // are left.
    const digits = firsts | seconds;
    if ((firsts & seconds) === 0 || DIGIT_COUNTS[digits] > 3) return true;
    let claimed: DigitSet = 0;
    for (let rest = firsts & seconds; rest !== 0; rest &= rest - 1) {
      const others = ~(rest & -rest);
      if ((partnersOf(partners, firsts & others) & seconds & others) === 0) claimed |= ~others;
    }
    if (claimed === 0) return true;
    const { line } = this;
    board.work += 3;
    for (let at = 0; at < line.length; at++) {
      const cell = line[at];
      if (cell !== first && cell !== second && !board.narrow(cell, ~claimed)) return false;
    }
    return true;
  }
}
