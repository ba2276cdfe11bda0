import type { Cell } from '../../puzzle/puzzle';
import type { SearchBoard, Propagator } from '../searchBoard';

const FIRST_CREDIT = 100;
const MOST_CREDIT = 1000;
const CREDIT_FOR_NARROWING = 3;
const CREDIT_FOR_FAILING = 12;
const RUNS_TO_SKIP = 16;

/**
 * Wraps a propagator that the others imply, so that it is safe to skip. A run that narrows or fails
 * adds credit, and any other run takes some away. With no credit left, most runs are skipped.
 */
export class ThrottledPropagator implements Propagator {
  readonly cells: readonly Cell[];
  private credit = FIRST_CREDIT;

  constructor(private readonly rule: Propagator) {
    this.cells = rule.cells;
  }

  propagate(board: SearchBoard): boolean {
    if (this.credit < 0) {
      this.credit++;
      board.work++;
      return true;
    }
    const { changes } = board;
    const holds = this.rule.propagate(board);
    if (!holds || board.changes !== changes) {
      this.credit = Math.min(
        MOST_CREDIT,
        this.credit + (holds ? CREDIT_FOR_NARROWING : CREDIT_FOR_FAILING),
      );
    } else if (--this.credit < 0) this.credit = -RUNS_TO_SKIP;
    return holds;
  }
}
