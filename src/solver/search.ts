import { allDigits, countDigits, lowestDigit, only } from '../puzzle/digitSet';
import type { Cell, Digit, Digits, Puzzle } from '../puzzle/puzzle';
import { Board, MAX_CELLS } from './board';
import { setUpQuickly, setUpThoroughly } from './model';
import type { SolveOptions } from './solve';

export interface Result {
  readonly found: readonly Digits[];
  /** False if the budget ran out first. */
  readonly complete: boolean;
  readonly nodes: number;
  readonly work: number;
}

const FIRST_RUN = 100;
const RUN_GROWTH = 1.5;
const COUNTS = Uint8Array.from({ length: 1024 }, (_, set) => countDigits(set));

/** Depth-first search that starts again, wiser, whenever it has met too many dead ends. */
export class Search {
  private readonly board = new Board();
  private readonly blame = new Float64Array(MAX_CELLS);
  private readonly guessedCells = new Int32Array(MAX_CELLS);
  private readonly guessedDigits = new Int32Array(MAX_CELLS);
  private found: Digits[] = [];
  private wanted = 0;
  private budget = 0;
  private nodes = 0;
  private chance = 0;

  run(
    puzzle: Puzzle,
    { entries, candidates }: SolveOptions,
    budget: number,
    wanted: number,
  ): Result {
    const { board } = this;
    const { size } = puzzle;
    this.found = [];
    this.wanted = wanted;
    this.budget = budget;
    this.nodes = board.work = 0;
    this.chance = 1;
    let isPossible = true;
    for (let cell = 0; cell < size * size; cell++) {
      let set = allDigits(size);
      if (candidates) set &= candidates[cell] ?? set;
      if (entries?.[cell]) set &= only(entries[cell]);
      if (set === 0) isPossible = false;
      board.state[cell] = set;
      this.blame[cell] = 1;
    }
    const complete =
      !isPossible ||
      !setUpQuickly(puzzle, board) ||
      this.explore(FIRST_RUN) ||
      this.persist(puzzle);
    return { found: this.found, complete, nodes: this.nodes, work: board.work };
  }

  private persist(puzzle: Puzzle): boolean {
    const { board } = this;
    if (board.work > this.budget) return false;
    if (!setUpThoroughly(puzzle, board)) return true;
    for (let deadEnds = FIRST_RUN; board.work <= this.budget; deadEnds *= RUN_GROWTH) {
      if (this.explore(deadEnds)) return true;
    }
    return false;
  }

  /** True if the search is over. Otherwise it leaves the board as it is before any guess. */
  private explore(deadEnds: number): boolean {
    const { board, guessedCells, guessedDigits } = this;
    for (let depth = 0; ;) {
      const culprit = board.propagate();
      if (culprit) {
        for (const cell of culprit.cells) this.blame[cell]++;
        deadEnds--;
      } else {
        const cell = this.chooseCell();
        if (cell < 0) {
          if (this.record()) return true;
        } else if (deadEnds <= 0 || board.work > this.budget) {
          if (depth > 0) board.restore(0);
          return false;
        } else {
          this.nodes++;
          board.save(depth);
          guessedCells[depth] = cell;
          board.replace(cell, (guessedDigits[depth++] = this.chooseDigit(cell)));
          continue;
        }
      }
      if (depth === 0) return true;
      board.restore(--depth);
      board.narrow(guessedCells[depth], ~guessedDigits[depth]);
    }
  }

  private chooseCell(): Cell {
    const { state, cellCount } = this.board;
    let best = -1;
    let bestScore = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const count = COUNTS[state[cell]];
      if (count === 1 || this.blame[cell] <= bestScore * count) continue;
      best = cell;
      bestScore = this.blame[cell] / count;
    }
    this.board.work += 15;
    return best;
  }

  private chooseDigit(cell: Cell): number {
    let set = this.board.state[cell];
    this.chance = (Math.imul(this.chance, 1103515245) + 12345) & 0x3fffffff;
    for (let skip = (this.chance >> 12) % COUNTS[set]; skip > 0; skip--) set &= set - 1;
    return set & -set;
  }

  /** Keeps the solution on the board, unless an earlier run met it. True when there are enough. */
  private record(): boolean {
    const { state, cellCount } = this.board;
    const digits: Digit[] = [];
    for (let cell = 0; cell < cellCount; cell++) digits.push(lowestDigit(state[cell]));
    if (!this.found[0]?.every((digit, cell) => digit === digits[cell])) this.found.push(digits);
    return this.found.length === this.wanted;
  }
}
