import { allDigits, countDigits, type DigitSet } from '../puzzle/digitSet';
import { MAX_SIZE, type Cell } from '../puzzle/puzzle';

export const MAX_CELLS = MAX_SIZE * MAX_SIZE;

/** How many digits each set holds. Looking it up is quicker than counting. */
export const COUNTS = new Uint8Array(allDigits(MAX_SIZE) + 1).map((_, set) => countDigits(set));

/** One rule, which strikes out the candidates that cannot keep it. */
export interface Propagator {
  /** It is woken when one of these loses a candidate, and they take the blame when it fails. */
  readonly cells: readonly Cell[];
  /** Other cells that wake it, and take no blame. */
  readonly onlookers?: readonly Cell[];

  /**
   * Narrows cells until it has no more to say, since its own changes do not wake it. False means
   * that the rule cannot be kept.
   */
  propagate(board: Board): boolean;
}

/** Propagators are woken a bit each, in groups of one word. */
export const GROUP_SIZE = 32;
const GROUPS = 4;

/**
 * A tier runs only when the tiers before it are at rest. Its value is its first group. There is room
 * for a grid full of pairs and its lines, for a grid full of large cages, and for one group more.
 */
export const Tier = { Cheap: 0, Costly: 2, Implied: 3 } as const;
export type Tier = (typeof Tier)[keyof typeof Tier];

/**
 * The candidates of every cell and the propagators that watch them. One board serves solve after
 * solve, because making its buffers would take longer than most puzzles do.
 */
export class Board {
  size = 0;
  cellCount = 0;
  work = 0;
  /** Moves on whenever a cell is narrowed. */
  changes = 0;

  /** All that backtracking undoes: each cell's candidates, then the propagators' own words. */
  state: Int32Array = new Int32Array(1024);
  /** What the propagators keep that backtracking leaves alone. */
  store: Int32Array = new Int32Array(4096);

  private stateLength = 0;
  private storeLength = 0;
  private readonly propagators = Array<Propagator>(GROUPS * GROUP_SIZE);
  private readonly countByTier = new Int32Array(GROUPS);
  private readonly watchers = new Int32Array(MAX_CELLS * GROUPS);
  private readonly awake = new Int32Array(GROUPS);

  /** Drops every propagator and keeps the candidates. */
  clear(size: number): void {
    this.size = size;
    this.cellCount = this.stateLength = size * size;
    this.storeLength = this.changes = 0;
    for (let tier = 0; tier < GROUPS; tier++) this.countByTier[tier] = 0;
    this.watchers.fill(0);
    this.sleep();
  }

  add(propagator: Propagator, tier: Tier): void {
    const place = tier * GROUP_SIZE + this.countByTier[tier]++;
    this.propagators[place] = propagator;
    this.awake[place >> 5] |= 1 << place;
    this.watch(propagator.cells, place);
    if (propagator.onlookers) this.watch(propagator.onlookers, place);
  }

  /** Sets aside words of `state`, which may hold anything, and says where they start. */
  reserveState(length: number): number {
    this.state = withRoom(this.state, (this.stateLength += length));
    return this.stateLength - length;
  }

  /** Sets aside words of `store`, which may hold anything, and says where they start. */
  reserveStore(length: number): number {
    this.store = withRoom(this.store, (this.storeLength += length));
    return this.storeLength - length;
  }

  /** Keeps only the `allowed` candidates of a cell. False means that none is left. */
  narrow(cell: Cell, allowed: DigitSet): boolean {
    const { awake, watchers, state } = this;
    const before = state[cell];
    const after = (state[cell] = before & allowed);
    // All ones if the cell changed, else zero: cheaper than a branch that is hard to predict.
    const changed = (after - before) >> 31;
    const first = cell * GROUPS;
    this.changes = (this.changes - changed) & 0xfffffff;
    awake[0] |= watchers[first] & changed;
    awake[1] |= watchers[first + 1] & changed;
    awake[2] |= watchers[first + 2] & changed;
    awake[3] |= watchers[first + 3] & changed;
    return after !== 0;
  }

  /** Gives a cell fewer candidates than it had, but at least one. */
  replace(cell: Cell, candidates: DigitSet): void {
    const { awake, watchers } = this;
    const first = cell * GROUPS;
    this.state[cell] = candidates;
    this.changes = (this.changes + 1) & 0xfffffff;
    awake[0] |= watchers[first];
    awake[1] |= watchers[first + 1];
    awake[2] |= watchers[first + 2];
    awake[3] |= watchers[first + 3];
  }

  /** Runs the propagators until all are at rest, or gives the one that failed. */
  propagate(): Propagator | undefined {
    const { awake } = this;
    // The dearer tiers take turns from where they left off, so that changes gather between runs.
    for (let later = -1; ;) {
      while ((awake[0] | awake[1]) !== 0) {
        const culprit = this.sweep(0) ?? this.sweep(1);
        if (culprit) return culprit;
      }
      const group = awake[Tier.Costly] !== 0 ? Tier.Costly : Tier.Implied;
      const waiting = awake[group] & later || awake[group];
      if (waiting === 0) return undefined;
      const bit = waiting & -waiting;
      const culprit = this.runOne(group, bit);
      if (culprit) return culprit;
      later = -bit;
    }
  }

  /** Copies the state to a shelf of its own for each depth of the search. */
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

  private watch(cells: readonly Cell[], place: number): void {
    for (let at = 0; at < cells.length; at++) {
      this.watchers[cells[at] * GROUPS + (place >> 5)] |= 1 << place;
    }
  }

  /** Goes once through a group, and gives the propagator that failed. */
  private sweep(group: number): Propagator | undefined {
    const { awake, propagators } = this;
    for (let waiting = awake[group]; waiting !== 0;) {
      const bit = waiting & -waiting;
      const propagator = propagators[group * GROUP_SIZE + 31 - Math.clz32(bit)];
      // A call of its own, which meets only three classes, lets the compiler inline them.
      if (!propagator.propagate(this)) return this.blame(propagator);
      waiting = (awake[group] &= ~bit) & -bit;
    }
    return undefined;
  }

  private runOne(group: number, bit: number): Propagator | undefined {
    const propagator = this.propagators[group * GROUP_SIZE + 31 - Math.clz32(bit)];
    if (!propagator.propagate(this)) return this.blame(propagator);
    this.awake[group] &= ~bit;
    return undefined;
  }

  private blame(culprit: Propagator): Propagator {
    this.sleep();
    return culprit;
  }

  private sleep(): void {
    for (let group = 0; group < GROUPS; group++) this.awake[group] = 0;
  }
}

export function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const larger = new Int32Array(2 * length);
  larger.set(words);
  return larger;
}
