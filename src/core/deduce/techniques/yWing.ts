import { countDigits, lowestDigit, type DigitSet } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import { branchOf } from '../reasons/dilemma';
import type { Deduction, Technique } from '../technique';

/** Whichever of its two digits a cell takes, one of two others is forced to the same third digit. */
export const yWing: Technique = {
  id: 'y-wing',
  name: 'Y-wing',
  level: 'expert',
  effort: 9,
  search(board, _since, report) {
    const { candidates, layout } = board;
    const isPair = (cell: Cell): boolean => countDigits(candidates[cell]) === 2;
    for (let pivot = 0; pivot < candidates.length; pivot++) {
      if (!isPair(pivot)) continue;
      // Wings in one line would be a naked triple.
      for (const inRow of layout.rowAt[pivot].cells) {
        if (!isPair(inRow) || countDigits(candidates[inRow] & candidates[pivot]) !== 1) continue;
        const shared = candidates[inRow] & ~candidates[pivot];
        for (const inColumn of layout.columnAt[pivot].cells) {
          if (candidates[inColumn] !== (candidates[inRow] ^ candidates[pivot])) continue;
          const wings = [inRow, inColumn];
          const triggers = wings.map((wing) => candidates[wing] & ~shared);
          report(yWingAt(pivot, wings, triggers, shared));
        }
      }
    }
  },
};

/** Each wing holds `shared` or its trigger, and the pivot holds one of the triggers. */
function yWingAt(
  pivot: Cell,
  wings: readonly Cell[],
  triggers: readonly DigitSet[],
  shared: DigitSet,
): Deduction {
  const corner = wings[0] + wings[1] - pivot;
  return {
    technique: yWing,
    reads: [pivot, ...wings],
    apply(board) {
      if (board.candidates[pivot] & ~(triggers[0] | triggers[1])) return;
      if (wings.some((wing, side) => board.candidates[wing] & ~(triggers[side] | shared))) return;
      board.remove(corner, shared);
    },
    reason({ board, outcomes }) {
      const [first, second] = wings.map((cell, side) => {
        const digit = lowestDigit(triggers[side]);
        const then = { cell, digit: lowestDigit(shared) };
        const forcing = { ifNot: { cell, digit }, then, line: undefined };
        return branchOf(board, { cell: pivot, digit }, [forcing], outcomes);
      });
      return { kind: 'dilemma', line: undefined, branches: [first, second] };
    },
  };
}
