import { MAX_SIZE } from '../../puzzle/rules';
import { allDigits, lowestDigit, type DigitSet } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { Fillings } from '../fillings';
import { segmentsOf, type Segment } from '../../puzzle/lines';
import { candidatesIn, DIGIT_COUNTS, type Propagator, type SearchBoard } from '../searchBoard';

const NO_SEGMENTS: readonly Segment[] = [];
/** Scratch space for `removeFillings`: the offset of each digit's supports. */
const STARTS = new Int32Array(MAX_SIZE);

/**
 * A cage with a table of its fillings, filtered by the compact-table algorithm. Each filling is one
 * bit, so 32 are removed at a time. A filling is live while all its digits are candidates, and a
 * candidate stays while a live filling supports it. The table has a column for each cell. A
 * claiming table also has a column for each segment, where a filling supports the digits that it
 * leaves for the rest of the line. A digit with no support there is removed from the rest of the
 * line, and a digit that the rest of the line cannot take removes the fillings that leave it.
 */
export class TabledCage implements Propagator {
  readonly alsoWatched: readonly Cell[] | undefined;
  private readonly segments: readonly Segment[];
  private readonly wordCount: number;
  /** A column has a slot for each digit, and one for the unused bit 0. */
  private readonly digitSlots: number;
  /** In the store: for each column and digit, the fillings that have it. */
  private readonly supportsAt: number;
  /** In the store: for each column and digit, the word where a live support was last seen. */
  private readonly residuesAt: number;
  /** In the store: the indexes of the words, those with a live filling first. */
  private readonly orderAt: number;
  /** In the state: the live fillings, how many words hold any, and each column's digits. */
  private readonly liveAt: number;
  private readonly liveWordsAt: number;
  private readonly seenAt: number;

  constructor(
    readonly cells: readonly Cell[],
    { count, digits }: Fillings,
    board: SearchBoard,
    claiming: boolean,
  ) {
    const segments = (this.segments = claiming ? sharedSegments(cells, board.size) : NO_SEGMENTS);
    this.alsoWatched = claiming ? segments.flatMap(({ outside }) => outside) : undefined;
    const wordCount = (this.wordCount = (count + 31) >> 5);
    const digitSlots = (this.digitSlots = board.size + 1);
    const slots = (cells.length + segments.length) * digitSlots;
    const supportsAt = (this.supportsAt = board.reserveStore(slots * wordCount));
    this.residuesAt = board.reserveStore(slots);
    this.orderAt = board.reserveStore(wordCount);
    this.liveAt = board.reserveState(wordCount);
    this.liveWordsAt = board.reserveState(1);
    this.seenAt = board.reserveState(cells.length + segments.length);

    const { state, store } = board;
    store.fill(0, supportsAt, this.orderAt);
    for (let filling = 0, next = 0; filling < count; filling++) {
      for (let slot = 0; slot < cells.length * digitSlots; slot += digitSlots) {
        store[supportsAt + (slot + digits[next++]) * wordCount + (filling >> 5)] |= 1 << filling;
      }
    }
    for (let word = 0; word < wordCount; word++) {
      store[this.orderAt + word] = word;
      state[this.liveAt + word] = -1 >>> Math.max(0, 32 * (word + 1) - count);
    }
    state[this.liveWordsAt] = wordCount;
    // Bit 0 is not a digit. Setting it makes the first run treat every cell as changed, without
    // removing a filling.
    for (let at = 0; at < cells.length; at++) state[this.seenAt + at] = state[cells[at]] | 1;
    for (let at = 0; at < segments.length; at++) this.fillSegmentColumn(board, at);
    board.work += (slots * wordCount) >> 2;
  }

  propagate(board: SearchBoard): boolean {
    const { cells, segments, seenAt } = this;
    const { state } = board;
    let changes = 0;
    let changed = -1;
    for (let at = 0; at < cells.length; at++) {
      const set = state[cells[at]];
      const lost = state[seenAt + at] & ~set;
      if (lost === 0) continue;
      if (!this.removeFillings(board, at, set, lost)) return false;
      state[seenAt + at] = set;
      changes++;
      changed = at;
    }
    for (let at = 0; at < segments.length; at++) {
      const column = cells.length + at;
      const lost = state[seenAt + column] & ~candidatesIn(segments[at].outside, state);
      if (lost === 0) continue;
      if (!this.removeFillings(board, column, 0, lost)) return false;
      state[seenAt + column] ^= lost;
      changes++;
      changed = column;
    }
    board.work += cells.length + 2 * segments.length;
    if (changes === 0) return true;
    // If one column alone changed, its remaining digits have lost no support.
    if (changes > 1) changed = -1;
    for (let at = 0; at < cells.length; at++) {
      const set = state[cells[at]];
      if (at === changed || (set & (set - 1)) === 0) continue;
      const supported = this.supported(board, at, set);
      if (supported !== set) board.replace(cells[at], (state[seenAt + at] = supported));
    }
    board.work += 2 * cells.length + 3 * segments.length;
    for (let at = 0; at < segments.length; at++) if (!this.claim(board, at)) return false;
    return true;
  }

  private fillSegmentColumn({ size, state, store }: SearchBoard, at: number): void {
    const { cells, supportsAt } = this;
    const length = this.digitSlots * this.wordCount;
    const to = supportsAt + (cells.length + at) * length;
    store.fill(-1, to, to + length);
    for (const cell of this.segments[at].cells) {
      const from = supportsAt + cells.indexOf(cell) * length;
      for (let word = 0; word < length; word++) store[to + word] &= ~store[from + word];
    }
    state[this.seenAt + cells.length + at] = allDigits(size);
  }

  /** Takes from the rest of a line the digits that every live filling puts in the segment. */
  private claim(board: SearchBoard, at: number): boolean {
    const { cells: inside, outside } = this.segments[at];
    const column = this.cells.length + at;
    const digits = board.state[this.seenAt + column] & candidatesIn(inside, board.state);
    const claimed = digits & ~this.supported(board, column, digits);
    if (claimed === 0) return true;
    board.state[this.seenAt + column] ^= claimed;
    for (const cell of outside) if (!board.narrow(cell, ~claimed)) return false;
    return true;
  }

  /**
   * Removes the fillings that use a column's `lost` digits. Keeping those that use its `kept`
   * digits has the same effect, and is quicker if they are fewer. Returns false if no filling is
   * left.
   */
  private removeFillings(
    board: SearchBoard,
    column: number,
    kept: DigitSet,
    lost: DigitSet,
  ): boolean {
    const { state, store } = board;
    const { wordCount, orderAt, liveAt } = this;
    const byKept = kept !== 0 && DIGIT_COUNTS[kept] < DIGIT_COUNTS[lost];
    const flip = byKept ? 0 : -1;
    let count = 0;
    for (let rest = byKept ? kept : lost; rest !== 0; rest &= rest - 1) {
      STARTS[count++] =
        this.supportsAt + (column * this.digitSlots + lowestDigit(rest)) * wordCount;
    }
    const first = STARTS[0];
    let liveWords = state[this.liveWordsAt];
    board.work += 2 + ((liveWords * (count + 2)) >> 3);
    for (let position = liveWords - 1; position >= 0; position--) {
      const word = store[orderAt + position];
      let using = store[first + word];
      for (let at = 1; at < count; at++) using |= store[STARTS[at] + word];
      if ((state[liveAt + word] &= using ^ flip) !== 0) continue;
      store[orderAt + position] = store[orderAt + --liveWords];
      store[orderAt + liveWords] = word;
    }
    state[this.liveWordsAt] = liveWords;
    return liveWords > 0;
  }

  private supported(board: SearchBoard, column: number, set: DigitSet): DigitSet {
    const { state, store } = board;
    const { wordCount, orderAt, liveAt, residuesAt } = this;
    const liveWords = state[this.liveWordsAt];
    let supported = set;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const slot = column * this.digitSlots + lowestDigit(rest);
      const supportsAt = this.supportsAt + slot * wordCount;
      let word = store[residuesAt + slot];
      if ((state[liveAt + word] & store[supportsAt + word]) !== 0) continue;
      let position = 0;
      for (; position < liveWords; position++) {
        word = store[orderAt + position];
        if ((state[liveAt + word] & store[supportsAt + word]) !== 0) break;
      }
      if (position < liveWords) store[residuesAt + slot] = word;
      else supported ^= rest & -rest;
      board.work += 1 + (position >> 3);
    }
    return supported;
  }
}

/**
 * Returns the segments of two cells or more that do not fill their line. `AllDifferent` handles
 * single cells.
 */
function sharedSegments(cells: readonly Cell[], size: number): Segment[] {
  return segmentsOf(cells, size).filter(
    (segment) => segment.cells.length > 1 && segment.outside.length > 0,
  );
}
