import type { Cell } from '../../puzzle/puzzle';
import type { Board, Propagator } from '../searchBoard';

const FIRST_CREDIT = 100;
const MOST_CREDIT = 1000;
const FOR_NARROWING = 3;
const FOR_FAILING = 12;
const TURNS_TO_SIT_OUT = 16;

/**
 * A rule that the others imply, so that it is safe to skip. It pays for each idle run from the
 * credit that its useful runs earn, and with none left it runs only now and then.
 */
export class Probation implements Propagator {
  readonly cells: readonly Cell[];
  private credit = FIRST_CREDIT;

  constructor(private readonly rule: Propagator) {
    this.cells = rule.cells;
  }

  propagate(board: Board): boolean {
    if (this.credit < 0) {
      this.credit++;
      board.work++;
      return true;
    }
    const { changes } = board;
    const holds = this.rule.propagate(board);
    if (!holds || board.changes !== changes) {
      this.credit = Math.min(MOST_CREDIT, this.credit + (holds ? FOR_NARROWING : FOR_FAILING));
    } else if (--this.credit < 0) this.credit = -TURNS_TO_SIT_OUT;
    return holds;
  }
}
