import { MAX_SIZE } from '../puzzle/rules';
import { lowestDigit, type DigitSet } from '../puzzle/digitSet';
import type { Cell } from '../puzzle/puzzle';
import { DIGIT_COUNTS, MAX_CELLS, type SearchBoard } from './searchBoard';

const DIGIT_SLOTS = MAX_SIZE + 1;
/** The weight of a candidate that has been in no failure yet. */
const FIRST_WEIGHT = 0.3;
/** A cell's weight is divided by the cube of its candidate count, so that narrow cells go first. */
const NARROWNESS = Float64Array.from({ length: DIGIT_SLOTS }, (_, count) => count ** -3);

/** Chooses where to guess. It prefers the cells whose candidates were lost in earlier failures. */
export class Brancher {
  private readonly weightOfCandidate = new Float64Array(MAX_CELLS * DIGIT_SLOTS);
  private readonly weightOfCell = new Float64Array(MAX_CELLS);
  private readonly lastHeld = new Int32Array(MAX_CELLS);
  private randomState = 0;

  constructor(private readonly board: SearchBoard) {}

  reset(cellCount: number): void {
    for (let cell = 0; cell < cellCount; cell++) {
      this.lastHeld[cell] = 0;
      if (this.weightOfCell[cell] === 0) continue;
      this.weightOfCell[cell] = 0;
      this.weightOfCandidate.fill(0, cell * DIGIT_SLOTS, (cell + 1) * DIGIT_SLOTS);
    }
    this.randomState = 1;
  }

  /**
   * Divides one unit of weight among the candidates that the cells lost by the guess at `depth`.
   */
  recordFailure(cells: readonly Cell[], depth: number): void {
    const { board } = this;
    let narrowedCells = 0;
    for (const cell of cells) if (board.lostSince(depth, cell) !== 0) narrowedCells++;
    for (const cell of cells) {
      const lost = board.lostSince(depth, cell);
      for (let rest = lost; rest !== 0; rest &= rest - 1) {
        const share = 1 / (narrowedCells * DIGIT_COUNTS[lost]);
        this.weightOfCandidate[cell * DIGIT_SLOTS + lowestDigit(rest)] += share;
        this.weightOfCell[cell] += share;
      }
    }
    board.work += 2 * cells.length;
  }

  /** Returns the open cell with the highest score, or -1 if the grid is full. */
  chooseCell(): Cell {
    const { state, cellCount } = this.board;
    let best = -1;
    let bestScore = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const set = state[cell];
      const count = DIGIT_COUNTS[set];
      if (count === 1) {
        this.lastHeld[cell] = set;
        continue;
      }
      let weight = FIRST_WEIGHT * count;
      // The cell's total weight is an upper bound, so most cells need no exact sum.
      if ((weight + this.weightOfCell[cell]) * NARROWNESS[count] <= bestScore) continue;
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        weight += this.weightOfCandidate[cell * DIGIT_SLOTS + lowestDigit(rest)];
      }
      if (weight * NARROWNESS[count] <= bestScore) continue;
      best = cell;
      bestScore = weight * NARROWNESS[count];
    }
    this.board.work += 30;
    return best;
  }

  /** Returns the digit that the cell last held (phase saving), or else a pseudo-random one. */
  chooseDigit(cell: Cell): DigitSet {
    let set = this.board.state[cell];
    if ((set & this.lastHeld[cell]) !== 0) return this.lastHeld[cell];
    this.randomState = (Math.imul(this.randomState, 1103515245) + 12345) & 0x3fffffff;
    for (let skip = (this.randomState >> 12) % DIGIT_COUNTS[set]; skip > 0; skip--) set &= set - 1;
    return set & -set;
  }
}
