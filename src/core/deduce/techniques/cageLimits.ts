import { digitsIn, only } from '../../puzzle/digitSet';
import type { ShapedCage } from '../cages/shapedCage';
import { targetMissFinder } from '../patterns/cageBounds';
import { missesOf } from '../reasons/misses';
import { fitOf, zeroRuleOf } from '../reasons/survey';
import type { Deduction, Technique } from '../technique';
import { rulesOutAny } from './cageDigits';

/** A cage has too many options to write out, but some digit would leave its target out of reach. */
export const cageLimits: Technique = {
  id: 'cage-limits',
  name: 'Cage limits',
  level: 'medium',
  effort: 5,
  search(board, since, report) {
    board.cagesChanged(since).forEach((cage) => {
      const options = board.optionsOf(cage);
      if (!options || rulesOutAny(board, cage, options)) report(limits(cage));
    });
  },
};

function limits(cage: ShapedCage): Deduction {
  return {
    technique: cageLimits,
    reads: cage.cells,
    apply(board) {
      if (board.optionsOf(cage)) return board.keepFillings(cage, () => true);
      const finders = cage.operators.map((operator) => targetMissFinder(board, cage, operator));
      const misses = board.emptyAmong(cage.cells).flatMap((cell) =>
        digitsIn(board.candidates[cell])
          .filter((digit) => finders.every((missOf) => missOf(cell, digit)))
          .map((digit) => ({ cell, digit })),
      );
      for (const { cell, digit } of misses) board.remove(cell, only(digit));
    },
    lists: () => [cage],
    reason(occasion) {
      const { board, outcomes } = occasion;
      if (board.fewFillingsOf(cage)) return fitOf(occasion, cage);
      const byZero = zeroRuleOf(board, cage, outcomes);
      return byZero ?? { kind: 'limits', cage, misses: missesOf(board, cage, outcomes) };
    },
  };
}
