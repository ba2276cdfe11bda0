import { allDigits, lowestDigit, only, type DigitSet } from '../puzzle/digitSet';
import type { Puzzle } from '../puzzle/puzzle';
import type { Digit, Digits } from '../puzzle/rules';
import { Brancher } from './brancher';
import { swappedSolution } from './cycleSwaps';
import { setUpQuickly, setUpThoroughly } from './model';
import { Nogoods, type Decision } from './propagators/nogoods';
import { Priority, SearchBoard } from './searchBoard';

export interface SolveOptions {
  /** Digits that a solution must keep, with 0 for an open cell. */
  entries?: Digits;
  /** The digits that each cell may take. */
  candidates?: readonly DigitSet[];
  /** The work after which the search gives up, at about 100,000 units a millisecond. */
  budget?: number;
}

export interface Result {
  readonly found: readonly Digits[];
  /** False if the budget ran out first. */
  readonly complete: boolean;
  readonly nodes: number;
  readonly work: number;
}

interface Guess extends Decision {
  /** The cell's other candidates, the open cells and the search's nodes, just before the guess. */
  readonly others: DigitSet;
  readonly openCells: number;
  readonly nodes: number;
}

/** The dead ends that the first run may meet, and how much longer each run is than the last. */
const FIRST_RUN = 30;
const RUN_GROWTH = 1.1;
/** Until there is a solution, the search forgets the digits that cells held after this many runs. */
const RUNS_PER_PHASE = 5;
/** The quick model stays until it has cost about what setting up a thorough one does. */
const QUICK_WORK = 100_000;
/** The steps that listing one cage's fillings may take, in each of the thorough models. */
const TABLE_STEPS = [4_000, 16_000, 64_000];
/** Larger tables wait until the search has done this much work for each step of the present ones. */
const WORK_PER_STEP = 100;
/** What trying every cycle swap costs for each cell. The search first does five times that work. */
const SWAP_WORK = 1_000;

/**
 * Depth-first search that restarts after a number of dead ends, and keeps the weights it has
 * learnt.
 */
export class Search {
  private readonly board = new SearchBoard();
  private readonly brancher = new Brancher(this.board);
  /** The decisions that each run had made when it was cut short. */
  private paths: Decision[][] = [];
  private found: Digits[] = [];
  private wanted = 0;
  private budget = 0;
  private nodes = 0;

  run(
    puzzle: Puzzle,
    { entries, candidates }: SolveOptions,
    budget: number,
    wanted: 1 | 2,
  ): Result {
    const { board } = this;
    const { size } = puzzle;
    this.paths = [];
    this.found = [];
    this.wanted = wanted;
    this.budget = budget;
    this.nodes = board.work = 0;
    this.brancher.reset(size * size);
    let isPossible = true;
    for (let cell = 0; cell < size * size; cell++) {
      let set = allDigits(size);
      if (candidates) set &= candidates[cell] ?? set;
      if (entries?.[cell]) set &= only(entries[cell]);
      if (set === 0) isPossible = false;
      board.state[cell] = set;
    }
    const complete =
      !isPossible ||
      !setUpQuickly(puzzle, board) ||
      this.explore(FIRST_RUN) ||
      this.exploreWithRestarts(puzzle);
    return { found: this.found, complete, nodes: this.nodes, work: board.work };
  }

  /**
   * Restarts repeatedly, with ever larger tables. Returns true if the search ends within the
   * budget.
   */
  private exploreWithRestarts(puzzle: Puzzle): boolean {
    const { board } = this;
    let stage = 0;
    let nextStageAt = QUICK_WORK;
    const swapWork = SWAP_WORK * board.cellCount;
    let hasTriedSwaps = false;
    const nogoods = new Nogoods(this.paths, puzzle.size);
    board.add(nogoods, Priority.Costly);
    for (let deadEnds = FIRST_RUN; board.work <= this.budget; deadEnds *= RUN_GROWTH) {
      if (!hasTriedSwaps && this.found.length > 0 && board.work >= 5 * swapWork) {
        hasTriedSwaps = true;
        board.work += swapWork;
        const other = swappedSolution(puzzle, this.found[0], board.state);
        if (other) {
          this.found.push(other);
          return true;
        }
      }
      if (stage < TABLE_STEPS.length && board.work >= nextStageAt) {
        const steps = TABLE_STEPS[stage++];
        if (!setUpThoroughly(puzzle, board, steps)) return true;
        board.add(nogoods, Priority.Costly);
        nextStageAt = board.work + WORK_PER_STEP * steps;
      }
      if (this.found.length === 0 && this.paths.length % RUNS_PER_PHASE === 0) {
        this.brancher.forgetHeldDigits();
      }
      if (this.explore(Math.floor(deadEnds))) return true;
    }
    return false;
  }

  /** True if the search is over. Otherwise it leaves the board as it is before any guess. */
  private explore(deadEnds: number): boolean {
    const { board, brancher } = this;
    const path: Guess[] = [];
    for (let depth = 0; ;) {
      const failed = board.propagate();
      if (failed) {
        if (depth > 0) brancher.recordFailure(failed.cells, depth - 1);
        const last = path.at(-1);
        if (last)
          brancher.recordFailedDecision(last.cell, last.isActive ? last.digit : last.others);
        deadEnds--;
      } else {
        const cell = brancher.chooseCell();
        if (cell < 0) {
          if (this.record()) return true;
        } else if (deadEnds <= 0 || board.work > this.budget) {
          if (depth > 0) board.restore(0);
          this.paths.push(path);
          return false;
        } else {
          const digit = brancher.chooseDigit(cell);
          const others = board.state[cell] & ~digit;
          const { openCells } = brancher;
          path.push({ cell, digit, isActive: true, others, openCells, nodes: this.nodes++ });
          board.save(depth++);
          board.replace(cell, digit);
          continue;
        }
      }
      if (depth === 0) return true;
      while (!path[path.length - 1].isActive) path.pop();
      const guess = path[path.length - 1];
      guess.isActive = false;
      brancher.recordRefutation(guess.cell, guess.digit, guess.openCells, this.nodes - guess.nodes);
      board.restore(--depth);
      board.narrow(guess.cell, ~guess.digit);
    }
  }

  /**
   * Stores the solution on the board; `Nogoods` ensures that it is new. Returns true if there are
   * enough.
   */
  private record(): boolean {
    const { state, cellCount } = this.board;
    const digits: Digit[] = [];
    for (let cell = 0; cell < cellCount; cell++) digits.push(lowestDigit(state[cell]));
    return this.found.push(digits) === this.wanted;
  }
}
