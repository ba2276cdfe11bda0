import { lowestDigit, type DigitSet } from '../puzzle/digitSet';
import { MAX_SIZE, type Cell } from '../puzzle/puzzle';
import { MAX_CELLS, COUNTS, type Board } from './searchBoard';

const DIGIT_SLOTS = MAX_SIZE + 1;
/** What a candidate counts for before it has met a dead end. */
const FIRST_BLAME = 0.3;
/** A cell's blame is divided by the cube of its candidates, so narrow cells go first. */
const NARROWNESS = Float64Array.from({ length: DIGIT_SLOTS }, (_, count) => count ** -3);

/** Learns from dead ends where the puzzle is tight, and guesses there. */
export class Guesser {
  private readonly blameOfCandidate = new Float64Array(MAX_CELLS * DIGIT_SLOTS);
  private readonly blameOfCell = new Float64Array(MAX_CELLS);
  private readonly lastHeld = new Int32Array(MAX_CELLS);
  private chance = 0;

  constructor(private readonly board: Board) {}

  forget(): void {
    for (let cell = 0; cell < MAX_CELLS; cell++) {
      this.lastHeld[cell] = 0;
      if (this.blameOfCell[cell] === 0) continue;
      this.blameOfCell[cell] = 0;
      this.blameOfCandidate.fill(0, cell * DIGIT_SLOTS, (cell + 1) * DIGIT_SLOTS);
    }
    this.chance = 1;
  }

  /** Shares one unit of blame among the candidates that the cells lost by the guess at `depth`. */
  blame(cells: readonly Cell[], depth: number): void {
    const { board } = this;
    let losers = 0;
    for (const cell of cells) if (board.lostSince(depth, cell) !== 0) losers++;
    for (const cell of cells) {
      const lost = board.lostSince(depth, cell);
      for (let rest = lost; rest !== 0; rest &= rest - 1) {
        const share = 1 / (losers * COUNTS[lost]);
        this.blameOfCandidate[cell * DIGIT_SLOTS + lowestDigit(rest)] += share;
        this.blameOfCell[cell] += share;
      }
    }
    board.work += 2 * cells.length;
  }

  /** The open cell whose candidates bear the most blame, or -1 if the grid is full. */
  chooseCell(): Cell {
    const { state, cellCount } = this.board;
    let best = -1;
    let bestScore = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const set = state[cell];
      const count = COUNTS[set];
      if (count === 1) {
        this.lastHeld[cell] = set;
        continue;
      }
      let blame = FIRST_BLAME * count;
      // The whole cell's blame is a bound that spares most cells the sum.
      if ((blame + this.blameOfCell[cell]) * NARROWNESS[count] <= bestScore) continue;
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        blame += this.blameOfCandidate[cell * DIGIT_SLOTS + lowestDigit(rest)];
      }
      if (blame * NARROWNESS[count] <= bestScore) continue;
      best = cell;
      bestScore = blame * NARROWNESS[count];
    }
    this.board.work += 30;
    return best;
  }

  /** The digit that the cell last held, which rebuilds what was going well, or else any. */
  chooseDigit(cell: Cell): DigitSet {
    let set = this.board.state[cell];
    if ((set & this.lastHeld[cell]) !== 0) return this.lastHeld[cell];
    this.chance = (Math.imul(this.chance, 1103515245) + 12345) & 0x3fffffff;
    for (let skip = (this.chance >> 12) % COUNTS[set]; skip > 0; skip--) set &= set - 1;
    return set & -set;
  }
}
