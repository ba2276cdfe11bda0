import type { DigitSet } from '../../puzzle/digitSet';
import type { Cage, Cell } from '../../puzzle/puzzle';
import { DIGIT_COUNTS, type SearchBoard, type Propagator } from '../searchBoard';
import type { DigitValues } from '../digitValues';
import { partnersOf, partnerTableOf, type PartnerTable } from '../partners';

/** A cage of two cells in one line, as most are. It needs no list of fillings. */
export class Pair implements Propagator {
  readonly cells: readonly Cell[];
  private readonly first: Cell;
  private readonly second: Cell;
  private readonly partners: PartnerTable;
  /** With more digits than this left, none can be in every filling. */
  private readonly mostForClaim: number;

  constructor(
    cage: Cage,
    digits: DigitValues,
    private readonly line: readonly Cell[],
  ) {
    this.cells = cage.cells;
    this.first = cage.cells[0];
    this.second = cage.cells[1];
    this.partners = partnerTableOf(cage, digits);
    // A digit has at most two partners for each operator, but a 0 may go with any other.
    const takesZero = digits.zero !== 0 && cage.target === 0n;
    this.mostForClaim = cage.operator === 'hidden' || takesZero ? line.length : 3;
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

    // A digit that is in every filling is removed from the rest of the line.
    const digits = firsts | seconds;
    if ((firsts & seconds) === 0 || DIGIT_COUNTS[digits] > this.mostForClaim) return true;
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
