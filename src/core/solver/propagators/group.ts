import type { Cell } from '../../puzzle/puzzle';
import type { Board, Propagator } from '../searchBoard';

/** Several rules about the same cells, such as a product's total for each prime. */
export class Together implements Propagator {
  constructor(
    readonly cells: readonly Cell[],
    private readonly rules: readonly Propagator[],
  ) {}

  propagate(board: Board): boolean {
    const { rules } = this;
    for (let at = 0, atRest = 0; atRest < rules.length; at = (at + 1) % rules.length) {
      const { changes } = board;
      if (!rules[at].propagate(board)) return false;
      atRest = board.changes === changes ? atRest + 1 : 1;
    }
    return true;
  }
}
