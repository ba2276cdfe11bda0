import type { Cell } from '../../puzzle/puzzle';
import type { SearchBoard, Propagator } from '../searchBoard';

/** Several rules about the same cells, such as a product's total for each prime. */
export class PropagatorGroup implements Propagator {
  constructor(
    readonly cells: readonly Cell[],
    private readonly rules: readonly Propagator[],
  ) {}

  propagate(board: SearchBoard): boolean {
    const { rules } = this;
    for (let at = 0, unchanged = 0; unchanged < rules.length; at = (at + 1) % rules.length) {
      const { changes } = board;
      if (!rules[at].propagate(board)) return false;
      unchanged = board.changes === changes ? unchanged + 1 : 1;
    }
    return true;
  }
}
