import { lowestDigit, type DigitSet } from '../../puzzle/digitSet';
import type { LineSet } from '../../puzzle/grid';
import type { Cage, Cell } from '../../puzzle/puzzle';
import { multiplies, smallTarget, type DigitValues } from '../digitValues';
import { operatorsOf, type Operator } from '../../puzzle/operators';
import { cellsOfLast, linesOf } from '../../puzzle/lines';
import { MAX_SIZE } from '../../puzzle/rules';
import type { Propagator, SearchBoard } from '../searchBoard';

/** A digit set takes this many bits, so that two fit in a word and leave room for a digit. */
const SET_BITS = MAX_SIZE + 1;
const SET_MASK = (1 << SET_BITS) - 1;
const ENDS_BITS = 2 * SET_BITS;
const ENDS_MASK = (1 << ENDS_BITS) - 1;

/**
 * A cage of three cells with a listable clue. A filling is one word: the two ends as one-digit sets,
 * then the middle digit. It is still possible (live) while the candidates hold all three.
 */
export class Triple implements Propagator {
  readonly cells: readonly Cell[];
  private readonly first: Cell;
  private readonly middle: Cell;
  private readonly last: Cell;
  /** The lines that the middle cell shares with the first, and with the last. */
  private readonly firstLine: LineSet;
  private readonly lastLine: LineSet;
  /** In the store: the fillings, live ones first. */
  private readonly fillingsAt: number;
  /** In the state: the number of live fillings, then the digits already removed from the lines. */
  private readonly liveAt: number;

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
    // Two digits leave at most two for the last cell, by one operator or by those of a hidden sign.
    this.fillingsAt = board.reserveStore(2 * board.size * board.size);
    this.liveAt = board.reserveState(2);
    let end = this.fillingsAt;
    for (const operator of operatorsOf(cage.operator, cells.length)) {
      end = this.listFillings(operator, smallTarget(cage), digits, board, end);
    }
    board.state[this.liveAt] = end - this.fillingsAt;
    board.state[this.liveAt + 1] = 0;
    board.work += 10 + 2 * (end - this.fillingsAt);
  }

  propagate(board: SearchBoard): boolean {
    const { state, store } = board;
    const { first, middle, last, fillingsAt, liveAt } = this;
    const ends = state[first] | (state[last] << SET_BITS);
    const middles = state[middle];
    const lostEnds = ENDS_MASK & ~ends;
    const isStraight = this.firstLine === this.lastLine;
    const lastShift = isStraight ? SET_BITS : 0;
    const end = fillingsAt + state[liveAt];
    let liveEnd = fillingsAt;
    let usedEnds = 0;
    let usedMiddles = 0;
    let claimed = -1;
    for (let at = fillingsAt; at < end; at++) {
      const filling = store[at];
      const digit = 1 << (filling >> ENDS_BITS);
      // All ones if the filling is live, else zero. This is cheaper than a branch that is hard to
      // predict.
      const alive = (((filling & lostEnds) | (digit & ~middles)) - 1) >> 31;
      store[at] = store[liveEnd];
      store[liveEnd] = filling;
      liveEnd -= alive;
      usedEnds |= filling & alive;
      usedMiddles |= digit & alive;
      claimed &=
        filling | ((filling & ENDS_MASK) >> lastShift) | digit | (digit << SET_BITS) | ~alive;
    }
    board.work += 3 + ((end - fillingsAt) >> 2);
    if (usedMiddles === 0) return false;
    state[liveAt] = liveEnd - fillingsAt;
    if (((ends & ~usedEnds) | (middles & ~usedMiddles)) !== 0) {
      board.narrow(first, usedEnds);
      board.narrow(middle, usedMiddles);
      board.narrow(last, usedEnds >> SET_BITS);
    }

    // A digit that every filling puts in a line is removed from the rest of that line.
    // `AllDifferent` does this once the cage is full.
    if (liveEnd - fillingsAt === 1) return true;
    const newlyClaimed = claimed & ~state[liveAt + 1];
    state[liveAt + 1] = claimed;
    return (
      this.claim(board, this.firstLine, newlyClaimed & SET_MASK) &&
      (isStraight || this.claim(board, this.lastLine, (newlyClaimed >> SET_BITS) & SET_MASK))
    );
  }

  private claim(board: SearchBoard, line: LineSet, digits: DigitSet): boolean {
    if (digits === 0 || line === 0) return true;
    const cells = cellsOfLast(line, board.size);
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (cell === this.first || cell === this.middle || cell === this.last) continue;
      if (!board.narrow(cell, ~digits)) return false;
    }
    return true;
  }

  /** Stores the fillings from `start` on, and returns where they end. */
  private listFillings(
    operator: Operator,
    target: number,
    digits: DigitValues,
    { size, state, store }: SearchBoard,
    start: number,
  ): number {
    const { byDigit } = digits;
    const isProduct = multiplies(operator);
    const { through } = linesOf(size);
    const endsShareLine = (through[this.first] & through[this.last]) !== 0;
    const usable = digits.usableIn(operator, target);
    let end = start;
    for (let firsts = state[this.first] & usable; firsts !== 0; firsts &= firsts - 1) {
      const first = firsts & -firsts;
      const firstValue = byDigit[lowestDigit(first)];
      const open = state[this.last] & ~(endsShareLine ? first : 0);
      let middles = state[this.middle] & usable & ~(this.firstLine !== 0 ? first : 0);
      for (; middles !== 0; middles &= middles - 1) {
        const middle = middles & -middles;
        const value = byDigit[lowestDigit(middle)];
        const total = isProduct ? firstValue * value : firstValue + value;
        let lasts = open & digits.lastDigits(operator, target, total, Math.max(firstValue, value));
        if (this.lastLine !== 0) lasts &= ~middle;
        for (; lasts !== 0; lasts &= lasts - 1) {
          store[end++] =
            first | ((lasts & -lasts) << SET_BITS) | (lowestDigit(middle) << ENDS_BITS);
        }
      }
    }
    return end;
  }
}
