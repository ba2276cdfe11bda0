import { digitsIn, highestDigit, lowestDigit, only, type DigitSet } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Segment, ShapedCage } from '../cages/shapedCage';

/**
 * How a cage misses its target. `total` is the nearest total it can reach, or the number that the
 * digit does not divide.
 */
export interface TargetMiss {
  readonly kind: 'too-much' | 'too-little' | 'no-factor';
  readonly total: bigint;
}

const WORK_PER_DIGIT = 60;

/**
 * Returns a test of whether a digit in a cell puts the cage's target out of reach. It uses only the
 * least and the most that the cage can total, so it works on a cage too large to list.
 */
export function targetMissFinder(
  board: CandidateBoard,
  cage: ShapedCage,
): (cell: Cell, digit: Digit) => TargetMiss | undefined {
  const { operator, target, segments } = cage;
  const candidates = board.candidates.slice();
  const multiplies = operator === 'multiply' || operator === 'divide';
  const totalOf = (digits: readonly Digit[]): number =>
    digits.reduce((a, b) => (multiplies ? a * b : a + b), multiplies ? 1 : 0);
  const combine = (a: bigint, b: number): bigint => (multiplies ? a * BigInt(b) : a + BigInt(b));
  const takeAway = (a: bigint, b: number): bigint => (multiplies ? a / BigInt(b) : a - BigInt(b));

  /** The cells of a segment hold different digits, so they cannot all be low, or all high. */
  function boundsOf(sets: readonly DigitSet[]): [least: number, most: number] {
    const digits = digitsIn(sets.reduce((a, b) => a | b, 0));
    const usable = sets.filter((set) => set !== 0);
    return [
      Math.max(totalOf(usable.map(lowestDigit)), totalOf(digits.slice(0, sets.length))),
      Math.min(totalOf(usable.map(highestDigit)), totalOf(digits.reverse().slice(0, sets.length))),
    ];
  }

  const segmentBounds = segments.map(({ cells }) =>
    boundsOf(cells.map((cell) => candidates[cell])),
  );
  /** Combines the bounds of all row segments, or all column segments. Side 0 is least, 1 most. */
  const cageBound = (kind: string, side: number): bigint =>
    segments
      .filter(({ line }) => line.kind === kind)
      .reduce(
        (total, { index }) => combine(total, segmentBounds[index][side]),
        multiplies ? 1n : 0n,
      );
  const cageBounds = {
    row: [cageBound('row', 0), cageBound('row', 1)],
    column: [cageBound('column', 0), cageBound('column', 1)],
  };
  const settled = cage.cells
    .filter((cell) => digitsIn(candidates[cell]).length === 1)
    .reduce((product, cell) => product * BigInt(lowestDigit(candidates[cell])), 1n);
  const [floor, ceiling] = totalsAllowed(cage, highestDigit(board.candidatesIn(cage.cells)));

  /** Replaces one segment's bounds by those it has with the digit in the cell, and tests the total. */
  function missAlong(
    { line, index, cells }: Segment,
    cell: Cell,
    digit: Digit,
  ): TargetMiss | undefined {
    const sets = cells.map((at) => (at === cell ? only(digit) : candidates[at] & ~only(digit)));
    const rest = boundsOf(sets.filter((_, position) => cells[position] !== cell));
    const [least, most] = [0, 1].map((side) =>
      combine(
        combine(takeAway(cageBounds[line.kind][side], segmentBounds[index][side]), rest[side]),
        digit,
      ),
    );
    if (least > ceiling) return { kind: 'too-much', total: least };
    return most < floor ? { kind: 'too-little', total: most } : undefined;
  }

  return (cell, digit) => {
    board.work.left -= WORK_PER_DIGIT;
    if (operator === 'multiply' && target % settled === 0n && candidates[cell] !== only(digit)) {
      const total = target / settled;
      if (total % BigInt(digit) !== 0n) return { kind: 'no-factor', total };
    }
    const position = cage.cells.indexOf(cell);
    return (
      missAlong(segments[cage.rowSegments[position]], cell, digit) ??
      missAlong(segments[cage.columnSegments[position]], cell, digit)
    );
  };
}

/**
 * Returns the least and the most that the cage's digits may total. In − and ÷ the largest digit
 * sets the limit.
 */
function totalsAllowed({ operator, target }: ShapedCage, largest: Digit): [bigint, bigint] {
  const lead = BigInt(largest);
  if (operator === 'subtract') return [0n, 2n * lead - target];
  if (operator === 'divide') return [0n, target === 0n ? 0n : (lead * lead) / target];
  return [target, target];
}
