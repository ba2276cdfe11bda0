import { MAX_SIZE } from '../puzzle/rules';
import { allDigits, type DigitSet } from '../puzzle/digitSet';
import type { Cell } from '../puzzle/puzzle';

export const MAX_CELLS = MAX_SIZE * MAX_SIZE;

/** How many digits each set holds. Looking it up is quicker than counting. */
export const DIGIT_COUNTS = new Uint8Array(allDigits(MAX_SIZE) + 1);
for (let set = 1; set < DIGIT_COUNTS.length; set++) {
  DIGIT_COUNTS[set] = DIGIT_COUNTS[set >> 1] + (set & 1);
}

/** One constraint. It removes the candidates that cannot satisfy it. */
export interface Propagator {
  /** It is queued when one of these loses a candidate. They gain weight when it fails. */
  readonly cells: readonly Cell[];
  /** Other cells whose changes queue it, but which gain no weight. */
  readonly alsoWatched?: readonly Cell[];

  /**
   * Narrows cells until nothing more changes, because its own changes do not queue it again.
   * Returns false if the constraint cannot be satisfied.
   */
  propagate(board: SearchBoard): boolean;
}

/** The queue has one bit for each propagator, so a group of 32 fits in one word. */
const GROUP_SIZE = 32;
const GROUPS = 6;

/**
 * A propagator runs only when none of an earlier priority is queued. Each value is the priority's
 * first group. Cheap has three groups, enough for the 72 pairs and 24 lines of the largest grid.
 * Costly has two, enough for its 48 larger cages and 16 other propagators. Implied has one.
 */
export const Priority = { Cheap: 0, Costly: 3, Implied: 5 } as const;
export type Priority = (typeof Priority)[keyof typeof Priority];

/** How many propagators each priority holds, at the index of its first group. */
const CAPACITIES = [3, 0, 0, 2, 0, 1].map((groups) => groups * GROUP_SIZE);

/**
 * The candidates of every cell, and the propagators that watch them. One board is reused for every
 * solve, because allocating its buffers would take longer than most puzzles do.
 */
export class SearchBoard {
  size = 0;
  cellCount = 0;
  work = 0;
  /** A counter that changes whenever a cell is narrowed. */
  changes = 0;

  /**
   * What backtracking restores: each cell's candidates, then the words that propagators reserve.
   */
  state: Int32Array = new Int32Array(1024);
  /** Data of the propagators that backtracking does not restore. */
  store: Int32Array = new Int32Array(4096);

  /** Groups 2 and 4 stay empty in most grids, and skipping them saves a twentieth of the time. */
  private usesEveryGroup = false;
  private stateLength = 0;
  private storeLength = 0;
  private readonly propagators = Array<Propagator>(GROUPS * GROUP_SIZE);
  private readonly countByPriority = new Int32Array(GROUPS);
  private readonly watchers = new Int32Array(MAX_CELLS * GROUPS);
  private readonly queued = new Int32Array(GROUPS);

  /** Drops every propagator and keeps the candidates. */
  clear(size: number): void {
    this.size = size;
    this.cellCount = this.stateLength = size * size;
    this.storeLength = this.changes = 0;
    this.usesEveryGroup = false;
    for (let priority = 0; priority < GROUPS; priority++) this.countByPriority[priority] = 0;
    this.watchers.fill(0, 0, this.cellCount * GROUPS);
    this.clearQueue();
  }

  /** How many more propagators a priority can take. */
  roomAt(priority: Priority): number {
    return CAPACITIES[priority] - this.countByPriority[priority];
  }

  add(propagator: Propagator, priority: Priority): void {
    if (this.roomAt(priority) === 0) throw new RangeError('The puzzle has too many cages.');
    const index = priority * GROUP_SIZE + this.countByPriority[priority]++;
    if (index >> 5 === 2 || index >> 5 === 4) this.usesEveryGroup = true;
    this.propagators[index] = propagator;
    this.queued[index >> 5] |= 1 << index;
    this.watch(propagator.cells, index);
    if (propagator.alsoWatched) this.watch(propagator.alsoWatched, index);
  }

  /** Reserves words of `state` and returns their offset. The caller must initialise them. */
  reserveState(length: number): number {
    this.state = withRoom(this.state, (this.stateLength += length));
    return this.stateLength - length;
  }

  /** Reserves words of `store` and returns their offset. The caller must initialise them. */
  reserveStore(length: number): number {
    this.store = withRoom(this.store, (this.storeLength += length));
    return this.storeLength - length;
  }

  /** Keeps only the `allowed` candidates of a cell. False means that none is left. */
  narrow(cell: Cell, allowed: DigitSet): boolean {
    const { queued, watchers, state } = this;
    const before = state[cell];
    const after = (state[cell] = before & allowed);
    // All ones if the cell changed, else zero: cheaper than a branch that is hard to predict.
    const changed = (after - before) >> 31;
    const first = cell * GROUPS;
    this.changes = (this.changes - changed) & 0xfffffff;
    queued[0] |= watchers[first] & changed;
    queued[1] |= watchers[first + 1] & changed;
    queued[3] |= watchers[first + 3] & changed;
    queued[5] |= watchers[first + 5] & changed;
    if (this.usesEveryGroup) {
      queued[2] |= watchers[first + 2] & changed;
      queued[4] |= watchers[first + 4] & changed;
    }
    return after !== 0;
  }

  /** Sets a cell's candidates. They must be fewer than it had, and at least one. */
  replace(cell: Cell, candidates: DigitSet): void {
    const { queued, watchers } = this;
    const first = cell * GROUPS;
    this.state[cell] = candidates;
    this.changes = (this.changes + 1) & 0xfffffff;
    queued[0] |= watchers[first];
    queued[1] |= watchers[first + 1];
    queued[3] |= watchers[first + 3];
    queued[5] |= watchers[first + 5];
    if (this.usesEveryGroup) {
      queued[2] |= watchers[first + 2];
      queued[4] |= watchers[first + 4];
    }
  }

  /** Runs propagators until the queue is empty. Returns the one that failed, if any. */
  propagate(): Propagator | undefined {
    const { queued } = this;
    // The slower propagators run in rotation, so that several changes gather between runs of each.
    for (let notYetRun = -1; ;) {
      while ((queued[0] | queued[1] | queued[2]) !== 0) {
        const failed = this.runGroup(0) ?? this.runGroup(1) ?? this.runGroup(2);
        if (failed) return failed;
      }
      let group: number = Priority.Costly;
      while (group < Priority.Implied && queued[group] === 0) group++;
      const waiting = queued[group] & notYetRun || queued[group];
      if (waiting === 0) return undefined;
      const bit = waiting & -waiting;
      const failed = this.runOne(group, bit);
      if (failed) return failed;
      notYetRun = -bit;
    }
  }

  /** Copies the state to the space kept for this depth of the search. */
  save(depth: number): void {
    const length = this.stateLength;
    this.state = withRoom(this.state, (depth + 2) * length);
    this.state.copyWithin((depth + 1) * length, 0, length);
    this.work += 10 + (length >> 6);
  }

  restore(depth: number): void {
    const length = this.stateLength;
    this.state.copyWithin(0, (depth + 1) * length, (depth + 2) * length);
  }

  /** The candidates that a cell has lost since the state was saved at `depth`. */
  lostSince(depth: number, cell: Cell): DigitSet {
    return this.state[(depth + 1) * this.stateLength + cell] & ~this.state[cell];
  }

  private watch(cells: readonly Cell[], index: number): void {
    for (let at = 0; at < cells.length; at++) {
      this.watchers[cells[at] * GROUPS + (index >> 5)] |= 1 << index;
    }
  }

  /** Runs each queued propagator of a group once. Returns the one that failed, if any. */
  private runGroup(group: number): Propagator | undefined {
    const { queued, propagators } = this;
    for (let waiting = queued[group]; waiting !== 0;) {
      const bit = waiting & -waiting;
      const propagator = propagators[group * GROUP_SIZE + 31 - Math.clz32(bit)];
      // This call site sees only three classes, so the compiler can inline them. Sharing `runOne`
      // would prevent that.
      if (!propagator.propagate(this)) return this.fail(propagator);
      waiting = (queued[group] &= ~bit) & -bit;
    }
    return undefined;
  }

  private runOne(group: number, bit: number): Propagator | undefined {
    const propagator = this.propagators[group * GROUP_SIZE + 31 - Math.clz32(bit)];
    if (!propagator.propagate(this)) return this.fail(propagator);
    this.queued[group] &= ~bit;
    return undefined;
  }

  private fail(failed: Propagator): Propagator {
    this.clearQueue();
    return failed;
  }

  private clearQueue(): void {
    for (let group = 0; group < GROUPS; group++) this.queued[group] = 0;
  }
}

export function candidatesIn(cells: readonly Cell[], state: Int32Array): DigitSet {
  let union = 0;
  for (let at = 0; at < cells.length; at++) union |= state[cells[at]];
  return union;
}

export function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const larger = new Int32Array(2 * length);
  larger.set(words);
  return larger;
}
