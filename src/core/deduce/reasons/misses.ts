// Why some digits would put the target of a large cage out of reach.
import { digitsIn, setOf, type DigitSet } from '../../puzzle/digitSet';
import { sumOf, type Operator } from '../../puzzle/operators';
import type { Cell } from '../../puzzle/puzzle';
import type { Value } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { ShapedCage } from '../cages/shapedCage';
import { targetMissFinder, type TargetMiss } from '../patterns/cageBounds';
import type { CellDigit } from '../step';
import { extremeOf } from './extremes';
import { grouped, type CellOutcome } from './options';

/** Any of these digits, in any of these cells, fails in the same way. */
export interface CageMiss {
  readonly cells: readonly Cell[];
  readonly digits: DigitSet;
  /** One for each sign that the cage may have. */
  readonly bySign: readonly SignMiss[];
}

export interface SignMiss {
  readonly operator: Operator;
  /** Absent where only trying the other cells' candidates shows it. */
  readonly miss?: TargetMiss;
  /** The digits of a sum that comes nearest. */
  readonly nearest?: readonly Value[];
}

export function missesOf(
  board: CandidateBoard,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
): CageMiss[] {
  const finders = cage.operators.map((operator) => targetMissFinder(board, cage, operator));
  const all = outcomes.flatMap(({ cell, removed }) =>
    digitsIn(removed).map((digit) => ({
      cell,
      digit,
      misses: finders.map((missOf) => missOf(cell, digit)),
    })),
  );
  return grouped(all, ({ misses }) => misses.map((miss) => miss?.kind).join()).flatMap((alike) => {
    const digitsOf = (some: typeof alike): DigitSet => setOf(some.map(({ digit }) => digit));
    const byCell = grouped(alike, ({ cell }) => cell);
    // Cells are told together if they differ only in digits that they had lost already.
    const keyOf = (some: typeof alike): DigitSet =>
      (digitsOf(alike) & board.candidates[some[0].cell]) === digitsOf(some) ? 0 : digitsOf(some);
    return grouped(byCell, keyOf).map((group) => {
      const [cells, digits] = [group.map(([{ cell }]) => cell), digitsOf(group.flat())];
      const bySign = cage.operators.map((operator, at): SignMiss => {
        const misses = group.flat().flatMap((each) => each.misses[at] ?? []);
        misses.sort((a, b) => Number(a.total - b.total));
        const miss = misses.at(misses[0]?.kind === 'too-little' ? -1 : 0);
        const isSum = operator === 'add' && miss;
        return {
          operator,
          miss,
          nearest: isSum ? nearestSum(board, cage, group, miss) : undefined,
        };
      });
      return { cells, digits, bySign };
    });
  });
}

function nearestSum(
  { candidates }: CandidateBoard,
  cage: ShapedCage,
  byCell: readonly (readonly CellDigit[])[],
  { kind }: TargetMiss,
): Value[] | undefined {
  const bound = kind === 'too-much' ? 'least' : 'most';
  const sums = byCell.map((entries) => {
    const digits = setOf(entries.map(({ digit }) => digit));
    return extremeOf(cage.rules, candidates.with(entries[0].cell, digits), cage.cells, bound);
  });
  if (!sums.every((sum) => sum !== undefined)) return undefined;
  return sums.sort((a, b) => Number(sumOf(a) - sumOf(b))).at(bound === 'least' ? 0 : -1);
}
