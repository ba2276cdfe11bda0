import type { DigitSet } from '../puzzle/digitSet';
import { MAX_SIZE, type Cell } from '../puzzle/puzzle';
import type { Propagator } from './propagator';

export const MAX_CELLS = MAX_SIZE * MAX_SIZE;

/** Propagators are woken a bit each, in groups of one word. Earlier groups run first. */
const GROUP_SIZE = 32;
const GROUPS = 4;
export const MAX_PROPAGATORS = GROUPS * GROUP_SIZE;

/**
 * The candidates of every cell and the propagators that watch them. One board serves solve after
 * solve, because making its buffers would take longer than most puzzles do.
 */
export class Board {
  size = 0;
  cellCount = 0;
  work = 0;

  /** All that backtracking undoes: each cell's candidates, then the propagators' own words. */
  state: Int32Array = new Int32Array(1024);
  /** What the propagators keep that backtracking leaves alone. */
  store: Int32Array = new Int32Array(4096);

  private stateLength = 0;
  private storeLength = 0;
  private readonly propagators: Propagator[] = [];
  private count = 0;
  private readonly watchers = new Int32Array(MAX_CELLS * GROUPS);
  private readonly awake = new Int32Array(GROUPS);

  /** Drops every propagator and keeps the candidates. */
  clear(size: number): void {
    this.size = size;
    this.cellCount = this.stateLength = size * size;
    this.storeLength = this.count = 0;
    this.watchers.fill(0);
    this.sleep();
  }

  get isFull(): boolean {
    return this.count === MAX_PROPAGATORS;
  }

  add(propagator: Propagator): void {
    const group = this.count >> 5;
    const bit = 1 << this.count;
    const { cells } = propagator;
    this.propagators[this.count++] = propagator;
    for (let at = 0; at < cells.length; at++) this.watchers[cells[at] * GROUPS + group] |= bit;
    this.awake[group] |= bit;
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
    const before = this.state[cell];
    const after = before & allowed;
    if (after !== before) this.replace(cell, after);
    return after !== 0;
  }

  /** Gives a cell fewer candidates than it had, but at least one. */
  replace(cell: Cell, candidates: DigitSet): void {
    const { awake, watchers } = this;
    const first = cell * GROUPS;
    this.state[cell] = candidates;
    awake[0] |= watchers[first];
    awake[1] |= watchers[first + 1];
    awake[2] |= watchers[first + 2];
    awake[3] |= watchers[first + 3];
  }

  /** Runs the propagators until all are at rest, or gives the one that failed. */
  propagate(): Propagator | undefined {
    const { awake, propagators } = this;
    for (;;) {
      const groups = (awake[0] | awake[1]) !== 0 ? 2 : GROUPS;
      if (groups === GROUPS && (awake[2] | awake[3]) === 0) return undefined;
      for (let group = 0; group < groups; group++) {
        for (let waiting = awake[group]; waiting !== 0;) {
          const bit = waiting & -waiting;
          const propagator = propagators[group * GROUP_SIZE + 31 - Math.clz32(bit)];
          if (!propagator.propagate(this)) {
            this.sleep();
            return propagator;
          }
          waiting = (awake[group] &= ~bit) & -bit;
        }
      }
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
