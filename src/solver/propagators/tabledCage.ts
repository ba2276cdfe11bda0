import type { DigitSet } from '../../puzzle/digitSet';
import { MAX_SIZE, type Cell } from '../../puzzle/puzzle';
import type { Board } from '../board';
import type { Fillings } from '../fillings';
import type { Propagator } from '../propagator';

const DIGIT_SLOTS = MAX_SIZE + 1;

/**
 * A cage with a table of its fillings, a bit for each, so that 32 are struck out at a time. This
 * is the compact-table algorithm. A cell's digit stays while a live filling supports it.
 */
export class TabledCage implements Propagator {
  private readonly wordCount: number;
  /** In the store: for each cell and digit, the fillings that have it. */
  private readonly supportsAt: number;
  /** In the store: for each cell and digit, the word where a live support was last seen. */
  private readonly hintsAt: number;
  /** In the store: the numbers of the words, those with a live filling first. */
  private readonly orderAt: number;
  /** In the state: the live fillings, how many words hold any, and the candidates last seen. */
  private readonly liveAt: number;
  private readonly liveWordsAt: number;
  private readonly seenAt: number;

  constructor(
    readonly cells: readonly Cell[],
    { count, digits }: Fillings,
    board: Board,
  ) {
    const wordCount = (this.wordCount = (count + 31) >> 5);
    const slots = cells.length * DIGIT_SLOTS;
    const supportsAt = (this.supportsAt = board.reserveStore(slots * wordCount));
    this.hintsAt = board.reserveStore(slots);
    this.orderAt = board.reserveStore(wordCount);
    this.liveAt = board.reserveState(wordCount);
    this.liveWordsAt = board.reserveState(1);
    this.seenAt = board.reserveState(cells.length);

    const { state, store } = board;
    store.fill(0, supportsAt, this.orderAt);
    for (let filling = 0, next = 0; filling < count; filling++) {
      for (let slot = 0; slot < slots; slot += DIGIT_SLOTS) {
        store[supportsAt + (slot + digits[next++]) * wordCount + (filling >> 5)] |= 1 << filling;
      }
    }
    for (let word = 0; word < wordCount; word++) {
      store[this.orderAt + word] = word;
      state[this.liveAt + word] = -1 >>> Math.max(0, 32 * (word + 1) - count);
    }
    state[this.liveWordsAt] = wordCount;
    // Bit 0 is no digit, so the first run finds every cell changed and no filling to strike.
    for (let at = 0; at < cells.length; at++) state[this.seenAt + at] = state[cells[at]] | 1;
  }

  propagate(board: Board): boolean {
    const { cells, seenAt } = this;
    const { state } = board;
    let changes = 0;
    let changed = -1;
    for (let at = 0; at < cells.length; at++) {
      const set = state[cells[at]];
      const lost = state[seenAt + at] & ~set;
      if (lost === 0) continue;
      if (!this.strike(board, at, set, lost)) return false;
      state[seenAt + at] = set;
      changes++;
      changed = at;
    }
    // If one cell alone changed, its remaining digits have lost no support.
    if (changes > 1) changed = -1;
    for (let at = 0; at < cells.length; at++) {
      const set = state[cells[at]];
      if (at === changed || (set & (set - 1)) === 0) continue;
      const supported = this.supported(board, at, set);
      if (supported !== set) board.replace(cells[at], (state[seenAt + at] = supported));
    }
    board.work += 3 * cells.length;
    return true;
  }

  /** Strikes the fillings that use a cell's lost digits. False means that none is left. */
  private strike(board: Board, at: number, kept: DigitSet, lost: DigitSet): boolean {
    const { state, store } = board;
    const { wordCount, orderAt, liveAt } = this;
    const supportsAt = this.supportsAt + at * DIGIT_SLOTS * wordCount;
    const isPlaced = (kept & (kept - 1)) === 0;
    const digits = isPlaced ? kept : lost;
    const flip = isPlaced ? 0 : -1;
    let liveWords = state[this.liveWordsAt];
    board.work += liveWords >> 1;
    for (let place = liveWords - 1; place >= 0; place--) {
      const word = store[orderAt + place];
      let using = 0;
      for (let rest = digits; rest !== 0; rest &= rest - 1) {
        using |= store[supportsAt + (31 - Math.clz32(rest & -rest)) * wordCount + word];
      }
      if ((state[liveAt + word] &= using ^ flip) !== 0) continue;
      store[orderAt + place] = store[orderAt + --liveWords];
      store[orderAt + liveWords] = word;
    }
    state[this.liveWordsAt] = liveWords;
    return liveWords > 0;
  }

  private supported(board: Board, at: number, set: DigitSet): DigitSet {
    const { state, store } = board;
    const { wordCount, orderAt, liveAt, hintsAt } = this;
    const liveWords = state[this.liveWordsAt];
    let supported = set;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const slot = at * DIGIT_SLOTS + 31 - Math.clz32(rest & -rest);
      const supportsAt = this.supportsAt + slot * wordCount;
      let word = store[hintsAt + slot];
      if ((state[liveAt + word] & store[supportsAt + word]) !== 0) continue;
      let place = 0;
      for (; place < liveWords; place++) {
        word = store[orderAt + place];
        if ((state[liveAt + word] & store[supportsAt + word]) !== 0) break;
      }
      if (place < liveWords) store[hintsAt + slot] = word;
      else supported ^= rest & -rest;
      board.work += 1 + (place >> 3);
    }
    return supported;
  }
}
