import type { DigitSet } from '../../puzzle/digitSet';
import { allCells } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import type { SearchBoard, Propagator } from '../searchBoard';
import type { Equation } from '../equations';
import type { Measure } from '../measure';

/** A set of cells takes this many words, at a bit for each cell. */
const WORDS = 3;
/** An equation is its open cells, then 1 if they come to an odd total, then its pivot cell. */
const IS_ODD = WORDS;
const PIVOT = WORDS + 1;
const LENGTH = WORDS + 2;

/** The cells whose amounts are known to be odd or even, and those of them that are odd. */
const SETTLED = new Int32Array(WORDS);
const ODD = new Int32Array(WORDS);

/**
 * Whether each total is odd or even, for all lines and cages at once. The equations are kept solved
 * by Gauss-Jordan elimination, so each has a pivot cell that is in no other.
 */
export class Parity implements Propagator {
  readonly cells: readonly Cell[];
  private readonly oddDigits: DigitSet;
  /** In the state: the equations, and after them the cells that were settled when it last ran. */
  private readonly start: number;
  private readonly end: number;

  constructor(equations: readonly Equation[], { amounts }: Measure, board: SearchBoard) {
    this.cells = allCells(board.size);
    this.oddDigits = amounts.reduce((set, amount, digit) => set | ((amount & 1) << digit), 0);
    this.start = board.reserveState(equations.length * LENGTH + WORDS);
    this.end = this.start + equations.length * LENGTH;
    const { state } = board;
    state.fill(0, this.start, this.end).fill(-1, this.end, this.end + WORDS);
    equations.forEach(({ cells, total }, index) => {
      const at = this.start + index * LENGTH;
      for (const cell of cells) state[at + (cell >> 5)] |= 1 << cell;
      state[at + IS_ODD] = total & 1;
      state[at + PIVOT] = -1;
    });
  }

  propagate(board: SearchBoard): boolean {
    const { start, end } = this;
    const { state } = board;
    board.work += 12;
    if (!this.settle(board)) return true;
    board.work += (end - start) >> 3;
    for (let at = start; at < end; at += LENGTH) substitute(state, at);
    for (let at = start; at < end; at += LENGTH) {
      if (!holds(state, at, state[at + PIVOT]) && !this.findPivot(board, at)) return false;
    }
    for (let at = start; at < end; at += LENGTH) {
      if (!isPivotAlone(state, at)) continue;
      const digits = state[at + IS_ODD] === 1 ? this.oddDigits : ~this.oddDigits;
      if (!board.narrow(state[at + PIVOT], digits)) return false;
    }
    return true;
  }

  /** Finds the settled cells. False if there are no new ones. */
  private settle({ state, cellCount }: SearchBoard): boolean {
    const { oddDigits } = this;
    let isNew = false;
    for (let word = 0; word < WORDS; word++) {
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
    let word = 0;
    while (word < WORDS && state[at + word] === 0) word++;
    if (word === WORDS) return state[at + IS_ODD] === 0;
    const pivot = (state[at + PIVOT] = 32 * word + 31 - Math.clz32(state[at + word]));
    for (let other = this.start; other < this.end; other += LENGTH) {
      if (other === at || !holds(state, other, pivot)) continue;
      for (let part = 0; part <= IS_ODD; part++) state[other + part] ^= state[at + part];
    }
    board.work += (this.end - this.start) >> 4;
    return true;
  }
}

function holds(state: Int32Array, at: number, cell: Cell): boolean {
  return cell >= 0 && (state[at + (cell >> 5)] & (1 << cell)) !== 0;
}

/** Moves the settled cells of an equation over to its total. */
function substitute(state: Int32Array, at: number): void {
  let odd = 0;
  for (let word = 0; word < WORDS; word++) {
    odd ^= state[at + word] & ODD[word];
    state[at + word] &= ~SETTLED[word];
  }
  for (let half = 16; half > 0; half >>= 1) odd ^= odd >>> half;
  state[at + IS_ODD] ^= odd & 1;
}

function isPivotAlone(state: Int32Array, at: number): boolean {
  const pivot = state[at + PIVOT];
  for (let word = 0; word < WORDS; word++) {
    if (state[at + word] !== (word === pivot >> 5 ? 1 << pivot : 0)) return false;
  }
  return pivot >= 0;
}
