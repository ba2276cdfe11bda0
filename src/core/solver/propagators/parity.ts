import type { DigitSet } from '../../puzzle/digitSet';
import { allCells } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import { MAX_CELLS, type Propagator, type SearchBoard } from '../searchBoard';
import type { Equation } from '../equations';
import type { Measure } from '../measure';

/** A set of cells has a bit for each cell, and in the largest grid takes this many words. */
const MOST_WORDS = Math.ceil(MAX_CELLS / 32);
/** An equation is its pivot cell, then 1 if its open cells come to an odd total, then those cells. */
const PIVOT = 0;
const IS_ODD = 1;
const CELLS = 2;

/** The cells whose amounts are known to be odd or even, and those of them that are odd. */
const SETTLED = new Int32Array(MOST_WORDS);
const ODD = new Int32Array(MOST_WORDS);

/**
 * Whether each total is odd or even, for all lines and cages at once. The equations are kept solved
 * by Gauss-Jordan elimination, so each has a pivot cell that is in no other.
 */
export class Parity implements Propagator {
  readonly cells: readonly Cell[];
  private readonly oddDigits: DigitSet;
  /** The words in a set of this grid's cells. */
  private readonly words: number;
  /** In the state: the equations, and after them the cells that were settled when it last ran. */
  private readonly start: number;
  private readonly end: number;

  constructor(equations: readonly Equation[], { oddDigits }: Measure, board: SearchBoard) {
    this.cells = allCells(board.size);
    this.oddDigits = oddDigits;
    const words = (this.words = Math.ceil(board.cellCount / 32));
    const length = CELLS + words;
    this.start = board.reserveState(equations.length * length + words);
    this.end = this.start + equations.length * length;
    const { state } = board;
    state.fill(0, this.start, this.end).fill(-1, this.end, this.end + words);
    equations.forEach(({ cells, total }, index) => {
      const at = this.start + index * length;
      for (const cell of cells) state[at + CELLS + (cell >> 5)] |= 1 << cell;
      state[at + IS_ODD] = total & 1;
      state[at + PIVOT] = -1;
    });
  }

  propagate(board: SearchBoard): boolean {
    const { start, end, words } = this;
    const length = CELLS + words;
    const { state } = board;
    board.work += 12;
    if (!this.settle(board)) return true;
    board.work += (end - start) >> 3;
    for (let at = start; at < end; at += length) substitute(state, at, words);
    for (let at = start; at < end; at += length) {
      if (!holds(state, at, state[at + PIVOT]) && !this.findPivot(board, at)) return false;
    }
    for (let at = start; at < end; at += length) {
      if (!isPivotAlone(state, at, words)) continue;
      const digits = state[at + IS_ODD] === 1 ? this.oddDigits : ~this.oddDigits;
      if (!board.narrow(state[at + PIVOT], digits)) return false;
    }
    return true;
  }

  /** Finds the settled cells. False if there are no new ones. */
  private settle({ state, cellCount }: SearchBoard): boolean {
    const { oddDigits, words } = this;
    let isNew = false;
    for (let word = 0; word < words; word++) {
      let odd = 0;
      let even = 0;
      for (let cell = Math.min(cellCount, 32 * (word + 1)) - 1; cell >= 32 * word; cell--) {
        odd |= (((state[cell] & ~oddDigits) - 1) >>> 31) << cell;
        even |= (((state[cell] & oddDigits) - 1) >>> 31) << cell;
      }
      if (state[this.end + word] !== (odd | even)) isNew = true;
      state[this.end + word] = SETTLED[word] = odd | even;
      ODD[word] = odd;
    }
    return isNew;
  }

  /** Takes one of an equation's cells out of all the others. False if it says that 0 is odd. */
  private findPivot(board: SearchBoard, at: number): boolean {
    const { state } = board;
    const { words } = this;
    const length = CELLS + words;
    let word = 0;
    while (word < words && state[at + CELLS + word] === 0) word++;
    if (word === words) return state[at + IS_ODD] === 0;
    const pivot = (state[at + PIVOT] = 32 * word + 31 - Math.clz32(state[at + CELLS + word]));
    for (let other = this.start; other < this.end; other += length) {
      if (other === at || !holds(state, other, pivot)) continue;
      for (let part = IS_ODD; part < length; part++) state[other + part] ^= state[at + part];
    }
    board.work += (this.end - this.start) >> 4;
    return true;
  }
}

function holds(state: Int32Array, at: number, cell: Cell): boolean {
  return cell >= 0 && (state[at + CELLS + (cell >> 5)] & (1 << cell)) !== 0;
}

/** Moves the settled cells of an equation over to its total. */
function substitute(state: Int32Array, at: number, words: number): void {
  let odd = 0;
  for (let word = 0; word < words; word++) {
    odd ^= state[at + CELLS + word] & ODD[word];
    state[at + CELLS + word] &= ~SETTLED[word];
  }
  for (let half = 16; half > 0; half >>= 1) odd ^= odd >>> half;
  state[at + IS_ODD] ^= odd & 1;
}

function isPivotAlone(state: Int32Array, at: number, words: number): boolean {
  const pivot = state[at + PIVOT];
  for (let word = 0; word < words; word++) {
    if (state[at + CELLS + word] !== (word === pivot >> 5 ? 1 << pivot : 0)) return false;
  }
  return pivot >= 0;
}
