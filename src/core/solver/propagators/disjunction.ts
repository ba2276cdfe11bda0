import type { Cell } from '../../puzzle/puzzle';
import { MAX_CELLS, SearchBoard, type Propagator } from '../searchBoard';

/** Each alternative is tried on this copy of the candidates. */
const trial = new SearchBoard();
/** For each of the cells, the candidates that some alternative keeps. */
const KEPT = new Int32Array(MAX_CELLS);

/**
 * At least one of several rules about the same cells holds, such as the sum or the product of a
 * hidden sign. A candidate stays while some alternative keeps it. There is a bit for each
 * alternative, and at most one alternative for each digit. They must reserve no state.
 */
export class Disjunction implements Propagator {
  /** In the state: the alternatives that have not failed. */
  private readonly liveAt: number;

  constructor(
    readonly cells: readonly Cell[],
    private readonly alternatives: readonly Propagator[],
    board: SearchBoard,
  ) {
    this.liveAt = board.reserveState(1);
    board.state[this.liveAt] = (1 << alternatives.length) - 1;
  }

  propagate(board: SearchBoard): boolean {
    const { cells, liveAt } = this;
    const { state } = board;
    if (hasSeveral(state[liveAt])) this.tryAlternatives(board);
    const live = state[liveAt];
    if (hasSeveral(live)) return cells.every((cell, at) => board.narrow(cell, KEPT[at]));
    return live !== 0 && this.alternatives[31 - Math.clz32(live)].propagate(board);
  }

  private tryAlternatives(board: SearchBoard): void {
    const { cells, liveAt } = this;
    const { state, cellCount } = board;
    const candidates = state.subarray(0, cellCount);
    KEPT.fill(0, 0, cells.length);
    for (let rest = state[liveAt]; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      trial.state.set(candidates);
      trial.work = 10;
      if (this.alternatives[31 - Math.clz32(bit)].propagate(trial)) {
        for (let at = 0; at < cells.length; at++) KEPT[at] |= trial.state[cells[at]];
      } else state[liveAt] ^= bit;
      board.work += trial.work;
    }
  }
}

function hasSeveral(bits: number): boolean {
  return (bits & (bits - 1)) !== 0;
}
