import { digitsIn, highestDigit, lowestDigit, only, type DigitSet } from '../../puzzle/digitSet';
import type { Cell, Digit } from '../../puzzle/puzzle';
import type { Board } from '../board/candidateBoard';
import type { Segment, ShapedCage } from '../cages/shapedCage';

/** How a cage misses its target, and the nearest it gets or the number that is not divided. */
export interface Reach {
  readonly kind: 'too-much' | 'too-little' | 'no-factor';
  readonly total: bigint;
}

const WORK_A_DIGIT = 60;

/**
 * Tests a digit in a cell by the least and the most that the cage could then come to. It needs no
 * list of fillings, so it works on a cage of any size.
 */
export function reachOf(
  board: Board,
  cage: ShapedCage,
): (cell: Cell, digit: Digit) => Reach | undefined {
  const { operator, target, segments } = cage;
  const candidates = board.candidates.slice();
  const multiplies = operator === 'multiply' || operator === 'divide';
  const totalOf = (digits: readonly Digit[]): number =>
    digits.reduce((a, b) => (multiplies ? a * b : a + b), multiplies ? 1 : 0);
  const join = (a: bigint, b: number): bigint => (multiplies ? a * BigInt(b) : a + BigInt(b));
  const part = (a: bigint, b: number): bigint => (multiplies ? a / BigInt(b) : a - BigInt(b));

  /** The cells of a segment hold different digits, so they cannot all be low, or all high. */
  function span(sets: readonly DigitSet[]): [least: number, most: number] {
    const digits = digitsIn(sets.reduce((a, b) => a | b, 0));
    const usable = sets.filter((set) => set !== 0);
    return [
      Math.max(totalOf(usable.map(lowestDigit)), totalOf(digits.slice(0, sets.length))),
      Math.min(totalOf(usable.map(highestDigit)), totalOf(digits.reverse().slice(0, sets.length))),
    ];
  }

  const spans = segments.map(({ cells }) => span(cells.map((cell) => candidates[cell])));
  const whole = (kind: string, end: number): bigint =>
    segments
      .filter(({ line }) => line.kind === kind)
      .reduce((total, { index }) => join(total, spans[index][end]), multiplies ? 1n : 0n);
  const wholes = {
    row: [whole('row', 0), whole('row', 1)],
    column: [whole('column', 0), whole('column', 1)],
  };
  const settled = cage.cells
    .filter((cell) => digitsIn(candidates[cell]).length === 1)
    .reduce((product, cell) => product * BigInt(lowestDigit(candidates[cell])), 1n);
  const [floor, ceiling] = totalsAllowed(cage, highestDigit(board.candidatesIn(cage.cells)));

  function missAlong({ line, index, cells }: Segment, cell: Cell, digit: Digit): Reach | undefined {
    const sets = cells.map((at) => (at === cell ? only(digit) : candidates[at] & ~only(digit)));
    const rest = span(sets.filter((_, position) => cells[position] !== cell));
    const [least, most] = [0, 1].map((end) =>
      join(join(part(wholes[line.kind][end], spans[index][end]), rest[end]), digit),
    );
    if (least > ceiling) return { kind: 'too-much', total: least };
    return most < floor ? { kind: 'too-little', total: most } : undefined;
  }

  return (cell, digit) => {
    board.work.left -= WORK_A_DIGIT;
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

/** In − and ÷ the digits together come to no more than the largest can lead. */
function totalsAllowed({ operator, target }: ShapedCage, largest: Digit): [bigint, bigint] {
  const lead = BigInt(largest);
  if (operator === 'subtract') return [0n, 2n * lead - target];
  if (operator === 'divide') return [0n, target === 0n ? 0n : (lead * lead) / target];
  return [target, target];
}
