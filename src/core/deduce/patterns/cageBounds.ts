import { highestDigit, lowestDigit, only, type DigitSet } from '../../puzzle/digitSet';
import type { Segment } from '../../puzzle/lines';
import { productOf, type Operator } from '../../puzzle/operators';
import type { Cell } from '../../puzzle/puzzle';
import { valueOf, type Digit, type Value } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import { valuesInSet, zeroOf } from '../board/ruleTables';
import { multipliesDigits, type ShapedCage } from '../cages/shapedCage';

/**
 * How a cage misses its target. `total` is the nearest total it can reach, or the number that the
 * digit does not divide.
 */
export interface TargetMiss {
  readonly kind: 'too-much' | 'too-little' | 'no-factor' | 'unwanted-zero' | 'no-zero';
  readonly total: bigint;
}

export type MissFinder = (cell: Cell, digit: Digit) => TargetMiss | undefined;

const WORK_PER_DIGIT = 60;

/**
 * The least and the most that a cage's digits may add or multiply to. In − and ÷ the largest digit
 * sets the limit.
 */
const TOTALS_ALLOWED: Record<Operator, (target: bigint, largest: bigint) => [bigint, bigint]> = {
  add: (target) => [target, target],
  subtract: (target, largest) => [0n, 2n * largest - target],
  multiply: (target) => [target, target],
  divide: (target, largest) => [0n, (largest * largest) / target],
};

/**
 * Returns a test of whether a digit in a cell puts the cage's target out of an operator's reach. It
 * uses only the least and the most that the cage can total, so it works on a cage too large to list.
 */
export function targetMissFinder(
  board: CandidateBoard,
  cage: ShapedCage,
  operator: Operator,
): MissFinder {
  const multiplies = multipliesDigits(operator);
  const missOf =
    multiplies && cage.target === 0n
      ? zeroMissFinder(board, cage, operator)
      : totalMissFinder(board, cage, operator, multiplies);
  return (cell, digit) => {
    board.work.left -= WORK_PER_DIGIT;
    return missOf(cell, digit);
  };
}

/** A product of 0 needs a 0, and a quotient of 0 needs exactly one. */
function zeroMissFinder(board: CandidateBoard, cage: ShapedCage, operator: Operator): MissFinder {
  const zero = zeroOf(cage.rules);
  const places = cage.cells.filter((cell) => board.candidates[cell] & zero);
  const settled = places.filter((cell) => board.candidates[cell] === zero);
  return (cell, digit) => {
    const isOther = (place: Cell): boolean => place !== cell;
    if (only(digit) !== zero)
      return places.some(isOther) ? undefined : { kind: 'no-zero', total: 0n };
    const dividesByZero = operator === 'divide' && settled.some(isOther);
    return dividesByZero ? { kind: 'unwanted-zero', total: 0n } : undefined;
  };
}

function totalMissFinder(
  board: CandidateBoard,
  cage: ShapedCage,
  operator: Operator,
  multiplies: boolean,
): MissFinder {
  const { target, segments, rules } = cage;
  const barred = multiplies ? zeroOf(rules) : 0;
  const candidates = board.candidates.map((set) => set & ~barred);
  const combine = (a: bigint, b: bigint): bigint => (multiplies ? a * b : a + b);
  const takeAway = (a: bigint, b: bigint): bigint => (multiplies ? a / b : a - b);

  function totalOf(values: readonly Value[]): bigint {
    const total = values.reduce((a: number, b) => (multiplies ? a * b : a + b), multiplies ? 1 : 0);
    return Number.isSafeInteger(total) ? BigInt(total) : productOf(values);
  }

  /** The cells of a segment hold different digits, so they cannot all be low, or all high. */
  function boundsOf(sets: readonly DigitSet[]): [least: bigint, most: bigint] {
    const values = valuesInSet(
      rules,
      sets.reduce((a, b) => a | b, 0),
    );
    const usable = sets.filter((set) => set !== 0);
    const lowestOfEach = totalOf(usable.map((set) => valueOf(rules, lowestDigit(set))));
    const highestOfEach = totalOf(usable.map((set) => valueOf(rules, highestDigit(set))));
    const lowestOfAll = totalOf(values.slice(0, sets.length));
    const highestOfAll = totalOf(values.slice(Math.max(0, values.length - sets.length)));
    return [
      lowestOfEach > lowestOfAll ? lowestOfEach : lowestOfAll,
      highestOfEach < highestOfAll ? highestOfEach : highestOfAll,
    ];
  }

  const segmentBounds = segments.map(({ cells }) =>
    boundsOf(cells.map((cell) => candidates[cell])),
  );
  /** Combines the bounds of all row segments, or all column segments. Side 0 is least, 1 most. */
  const cageBound = (kind: string, side: number): bigint =>
    segments
      .filter(({ line }) => line.kind === kind)
      .reduce((total, { index }) => combine(total, segmentBounds[index][side]), totalOf([]));
  const cageBounds = {
    row: [cageBound('row', 0), cageBound('row', 1)],
    column: [cageBound('column', 0), cageBound('column', 1)],
  };
  const settled = productOf(
    cage.cells
      .map((cell) => valuesInSet(rules, candidates[cell]))
      .filter((values) => values.length === 1)
      .flat(),
  );
  const largest = valuesInSet(rules, board.candidatesIn(cage.cells)).at(-1) ?? 0;
  const [floor, ceiling] = TOTALS_ALLOWED[operator](target, BigInt(largest));

  /** Replaces one segment's bounds by those it has with the digit in the cell, and tests the total. */
  function missAlong(
    { line, index, cells }: Segment,
    cell: Cell,
    digit: Digit,
  ): TargetMiss | undefined {
    const rest = boundsOf(
      cells.filter((at) => at !== cell).map((at) => candidates[at] & ~only(digit)),
    );
    const [least, most] = [0, 1].map((side) =>
      combine(
        combine(takeAway(cageBounds[line.kind][side], segmentBounds[index][side]), rest[side]),
        BigInt(valueOf(rules, digit)),
      ),
    );
    if (least > ceiling) return { kind: 'too-much', total: least };
    return most < floor ? { kind: 'too-little', total: most } : undefined;
  }

  return (cell, digit) => {
    if (only(digit) === barred) return { kind: 'unwanted-zero', total: 0n };
    if (operator === 'multiply' && target % settled === 0n && candidates[cell] !== only(digit)) {
      const total = target / settled;
      if (total % BigInt(valueOf(rules, digit)) !== 0n) return { kind: 'no-factor', total };
    }
    const position = cage.cells.indexOf(cell);
    return (
      missAlong(segments[cage.rowSegments[position]], cell, digit) ??
      missAlong(segments[cage.columnSegments[position]], cell, digit)
    );
  };
}
