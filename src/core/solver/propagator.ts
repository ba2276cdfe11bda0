import type { Cell } from '../puzzle/puzzle';
import type { Board } from './searchBoard';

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
