import { MAX_SIZE } from '../puzzle/rules';
import { lowestDigit, type DigitSet } from '../puzzle/digitSet';
import type { Cell } from '../puzzle/puzzle';
import { DIGIT_COUNTS, MAX_CELLS, type SearchBoard } from './searchBoard';

const DIGIT_SLOTS = MAX_SIZE + 1;
/** The weight of a candidate that has been in no failure yet. */
const FIRST_WEIGHT = 0.3;
/** The weight that a failure gives to the decision just before it, beside 1 for its propagator. */
const DECISION_WEIGHT = 2;
/** How far one refutation moves a candidate's cost. */
const COST_RATE = 0.05;
/** The usual size of a refutation is the mean of about this many recent ones. */
const USUAL_SAMPLES = 100;
/** The score of a cell about which nothing is known, by its number of candidates. */
const FIRST_SCORES = Float64Array.from({ length: DIGIT_SLOTS }, (_, count) =>
  scoreFrom(count * FIRST_WEIGHT, count, count),
);

/**
 * Chooses where to guess. It prefers a cell with few candidates that have much weight, because they
 * were lost in failures, and little cost, because guessing them was refuted sooner than is usual.
 */
export class Brancher {
  /** How many cells were open at the last choice. */
  openCells = 0;

  private readonly weights = new Float64Array(MAX_CELLS * DIGIT_SLOTS).fill(FIRST_WEIGHT);
  private readonly costs = new Float64Array(MAX_CELLS * DIGIT_SLOTS).fill(1);
  /** By half the number of open cells: the mean logarithm of a refutation's nodes. */
  private readonly usualSizes = new Float64Array(MAX_CELLS / 2 + 1);
  private readonly sampleCounts = new Int32Array(MAX_CELLS / 2 + 1);
  /** Each cell's score, and the candidates that it had then, or none if the score is out of date. */
  private readonly scores = new Float64Array(MAX_CELLS);
  private readonly scoredSets = new Int32Array(MAX_CELLS);
  private readonly lastHeld = new Int32Array(MAX_CELLS);
  /** 1 for each cell whose weights or costs have changed since the reset. Most never do. */
  private readonly hasLearnt = new Uint8Array(MAX_CELLS);
  private randomState = 0;

  constructor(private readonly board: SearchBoard) {}

  reset(cellCount: number): void {
    this.randomState = 1;
    for (let cell = 0; cell < cellCount; cell++) {
      this.lastHeld[cell] = this.sampleCounts[(cell + 1) >> 1] = 0;
      if (this.hasLearnt[cell] === 0) continue;
      this.hasLearnt[cell] = 0;
      for (let slot = cell * DIGIT_SLOTS; slot < (cell + 1) * DIGIT_SLOTS; slot++) {
        this.weights[slot] = FIRST_WEIGHT;
        this.costs[slot] = 1;
      }
    }
  }

  forgetHeldDigits(): void {
    this.lastHeld.fill(0);
  }

  /** Divides one unit of weight among the candidates that the cells lost by the guess at `depth`. */
  recordFailure(cells: readonly Cell[], depth: number): void {
    const { board } = this;
    let narrowedCells = 0;
    for (const cell of cells) if (board.lostSince(depth, cell) !== 0) narrowedCells++;
    for (const cell of cells) {
      const lost = board.lostSince(depth, cell);
      if (lost !== 0) this.addWeight(cell, lost, 1 / narrowedCells);
    }
    board.work += 2 * cells.length;
  }

  /** Notes that keeping only these digits in a cell failed at once. */
  recordFailedDecision(cell: Cell, digits: DigitSet): void {
    this.addWeight(cell, digits, DECISION_WEIGHT);
  }

  /** Notes how many nodes it took to search all that follows from a guess. */
  recordRefutation(cell: Cell, digit: DigitSet, openCells: number, nodes: number): void {
    const { usualSizes, costs } = this;
    const size = Math.log(nodes);
    const at = openCells >> 1;
    const share = 1 / Math.min(USUAL_SAMPLES, ++this.sampleCounts[at]);
    usualSizes[at] = (1 - share) * usualSizes[at] + share * size;
    const slot = cell * DIGIT_SLOTS + lowestDigit(digit);
    // On a logarithmic scale, the cost moves toward the square of the nodes over the usual nodes.
    costs[slot] *= Math.exp(COST_RATE * (2 * (size - usualSizes[at]) - Math.log(costs[slot])));
    this.scoredSets[cell] = 0;
    this.hasLearnt[cell] = 1;
  }

  /** Returns the open cell with the highest score, or -1 if the grid is full. */
  chooseCell(): Cell {
    const { state, cellCount } = this.board;
    let best = -1;
    let bestScore = 0;
    let openCells = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const set = state[cell];
      if ((set & (set - 1)) === 0) {
        this.lastHeld[cell] = set;
        continue;
      }
      openCells++;
      const score =
        this.hasLearnt[cell] === 0 ? FIRST_SCORES[DIGIT_COUNTS[set]] : this.scoreOf(cell, set);
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
    }
    this.openCells = openCells;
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

  private scoreOf(cell: Cell, set: DigitSet): number {
    if (this.scoredSets[cell] === set) return this.scores[cell];
    let weight = 0;
    let cost = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const slot = cell * DIGIT_SLOTS + lowestDigit(rest);
      weight += this.weights[slot];
      cost += this.costs[slot];
    }
    this.scoredSets[cell] = set;
    return (this.scores[cell] = scoreFrom(weight, cost, DIGIT_COUNTS[set]));
  }

  private addWeight(cell: Cell, digits: DigitSet, weight: number): void {
    const share = weight / DIGIT_COUNTS[digits];
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      this.weights[cell * DIGIT_SLOTS + lowestDigit(rest)] += share;
    }
    this.scoredSets[cell] = 0;
    this.hasLearnt[cell] = 1;
  }
}

/** From the total weight and cost of a cell's candidates, and their number. */
function scoreFrom(weight: number, cost: number, count: number): number {
  const breadth = cost * count;
  return weight / (breadth * breadth);
}
