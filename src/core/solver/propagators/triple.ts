import { lowestDigit, type DigitSet } from '../../puzzle/digitSet';
import type { LineSet } from '../../puzzle/grid';
import type { Cage, Cell } from '../../puzzle/puzzle';
import type { DigitValues } from '../digitValues';
import { cellsOfLast, linesOf } from '../../puzzle/lines';
import { partnersOf, tripleTableOf, type PartnerTable } from '../partners';
import { DIGIT_COUNTS, type Propagator, type SearchBoard } from '../searchBoard';

/** A cage of three cells with a listable clue. For each middle digit, the ends are a pair. */
export class Triple implements Propagator {
  readonly cells: readonly Cell[];
  private readonly first: Cell;
  private readonly middle: Cell;
  private readonly last: Cell;
  /** The lines that the middle cell shares with the first, and with the last. */
  private readonly firstLine: LineSet;
  private readonly lastLine: LineSet;
  private readonly isStraight: boolean;
  private readonly partners: PartnerTable;
  /** In the state: the digits already removed from the first line, and from the last. */
  private readonly claimedAt: number;

  constructor(cage: Cage, digits: DigitValues, board: SearchBoard) {
    const { cells } = cage;
    const { through } = linesOf(board.size);
    let first = cells[0];
    let middle = cells[1];
    let last = cells[2];
    // The bend of an L goes in the middle.
    if ((through[first] & through[middle]) === 0) [middle, last] = [last, middle];
    else if ((through[middle] & through[last]) === 0) [first, middle] = [middle, first];
    this.cells = cells;
    this.first = first;
    this.middle = middle;
    this.last = last;
    this.firstLine = through[first] & through[middle];
    this.lastLine = through[middle] & through[last];
    this.isStraight = (through[first] & through[last]) !== 0;
    this.partners = tripleTableOf(cage, digits, this.isStraight);
    this.claimedAt = board.reserveState(2);
    board.state[this.claimedAt] = board.state[this.claimedAt + 1] = 0;
    board.work += 10;
  }

  propagate(board: SearchBoard): boolean {
    const { state } = board;
    const { first, middle, last, firstLine, lastLine, partners, isStraight } = this;
    let keptFirsts = 0;
    let keptMiddles = 0;
    let keptLasts = 0;
    // The digits that every filling puts in each line.
    let inFirstLine = -1;
    let inLastLine = -1;
    for (let rest = state[middle]; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      const row = lowestDigit(digit);
      const open = firstLine === 0 ? state[first] : state[first] & ~digit;
      const lasts =
        partnersOf(partners, open, row) & (lastLine === 0 ? state[last] : state[last] & ~digit);
      const firsts = partnersOf(partners, lasts, row) & open;
      // All ones if the digit has no filling, else zero: cheaper than a branch that is hard to predict.
      const dead = (lasts - 1) >> 31;
      keptFirsts |= firsts;
      keptMiddles |= digit & ~dead;
      keptLasts |= lasts;
      if (isStraight) {
        const ends = ifAtMost(1, firsts) | ifAtMost(1, lasts) | ifAtMost(2, firsts | lasts);
        inFirstLine &= digit | ends | dead;
      } else {
        inFirstLine &= digit | ifAtMost(1, firsts) | dead;
        inLastLine &= digit | ifAtMost(1, lasts) | dead;
      }
    }
    board.work += 3 + DIGIT_COUNTS[state[middle]];
    if (keptMiddles === 0) return false;
    if (keptFirsts !== state[first]) board.replace(first, keptFirsts);
    if (keptMiddles !== state[middle]) board.replace(middle, keptMiddles);
    if (keptLasts !== state[last]) board.replace(last, keptLasts);

    // `AllDifferent` removes the digits that are placed.
    const placed = ifAtMost(1, keptMiddles);
    const placedFirst = placed | ifAtMost(1, keptFirsts);
    const placedLast = placed | ifAtMost(1, keptLasts);
    if (isStraight) return this.claim(board, 0, inFirstLine & ~placedFirst & ~placedLast);
    return (
      this.claim(board, 0, inFirstLine & ~placedFirst) &&
      this.claim(board, 1, inLastLine & ~placedLast)
    );
  }

  /** Removes digits from the rest of the first line (0) or of the last (1). */
  private claim(board: SearchBoard, side: 0 | 1, digits: DigitSet): boolean {
    if ((digits & ~board.state[this.claimedAt + side]) === 0) return true;
    board.state[this.claimedAt + side] |= digits;
    const line = side === 0 ? this.firstLine : this.lastLine;
    if (line === 0) return true;
    const cells = cellsOfLast(line, board.size);
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (cell === this.first || cell === this.middle || cell === this.last) continue;
      if (!board.narrow(cell, ~digits)) return false;
    }
    return true;
  }
}

/** The set if it has at most `count` digits, else nothing. */
function ifAtMost(count: number, set: DigitSet): DigitSet {
  return set & ((DIGIT_COUNTS[set] - count - 1) >> 31);
}
