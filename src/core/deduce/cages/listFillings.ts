import { ENGINE_SIZE } from '../../puzzle/classicOnly';
import {
  allDigits,
  countDigits,
  highestDigit,
  lowestDigit,
  only,
  type DigitSet,
} from '../../puzzle/digitSet';
import { upTo } from '../../puzzle/grid';
import type { Digit } from '../../puzzle/rules';
import type { Work } from '../../puzzle/work';
import { Filling } from './filling';
import type { ShapedCage } from './shapedCage';

/** Cages up to this size are always listed. */
const SMALL_CAGE = 6;
/** A larger cage is listed once this few choices are left. Sums have far more fillings. */
const MOST_CHOICES = { sum: 10_000, other: 200_000 };
/** The product of this many digits is still exact in a double. */
const MOST_OPEN_CELLS = 14;
const WORK_TO_STORE = 6;
/** A combination's key is the sum of these, so each decimal place counts the uses of one digit. */
const COMBINATION_KEYS = upTo(ENGINE_SIZE + 1).map(
  (digit) => (digit === 0 ? 0 : 10 ** (digit - 1)) | 0,
);

/** Every filling in which each cell has a digit it allows, or nothing if there may be too many. */
export function listFillings(
  cage: ShapedCage,
  allowed: readonly DigitSet[],
  work: Work,
): Filling[] | undefined {
  if (cage.cells.length > SMALL_CAGE && !isListable(cage, allowed)) return undefined;
  const { operator, target, size } = cage;
  if (operator !== 'subtract' && operator !== 'divide') {
    return reaching(cage, allowed, operator === 'multiply', target, work);
  }
  // Once the leading digit is chosen, a difference fixes the sum, and a quotient the product.
  return upTo(size).flatMap((below) => {
    const lead = BigInt(below + 1);
    const divides = operator === 'divide';
    if (divides && (target === 0n || lead % target !== 0n)) return [];
    const total = divides ? (lead * lead) / target : 2n * lead - target;
    const capped = allowed.map((set) => set & allDigits(below + 1));
    return reaching(cage, capped, divides, total, work).filter((filling) =>
      filling.inCell.includes(only(below + 1)),
    );
  });
}

function isListable(cage: ShapedCage, allowed: readonly DigitSet[]): boolean {
  let [choices, widest, open] = [1, 1, 0];
  for (const set of allowed) {
    const count = countDigits(set);
    choices *= count;
    widest = Math.max(widest, count);
    if (count > 1) open++;
  }
  // The target leaves the last cell no choice.
  const most = cage.operator === 'add' ? MOST_CHOICES.sum : MOST_CHOICES.other;
  return open <= MOST_OPEN_CELLS && choices / widest <= most;
}

/** The fillings that add up, or multiply, to `total`. */
function reaching(
  cage: ShapedCage,
  allowed: readonly DigitSet[],
  multiplies: boolean,
  total: bigint,
  work: Work,
): Filling[] {
  const { rowSegments, columnSegments } = cage;
  const inCell = allowed.slice();
  const inSegment = cage.segments.map(() => 0);
  const open: number[] = [];
  let rest = total;
  let settled = 0;
  for (let position = 0; position < allowed.length; position++) {
    const set = allowed[position];
    if (set === 0) return [];
    if (countDigits(set) > 1) {
      open.push(position);
      continue;
    }
    const digit = BigInt(lowestDigit(set));
    if (set & taken(position) || (multiplies && rest % digit !== 0n)) return [];
    rest = multiplies ? rest / digit : rest - digit;
    settled += COMBINATION_KEYS[lowestDigit(set)];
    toggle(position, set);
  }

  const least = suffixTotals(lowestDigit);
  const most = suffixTotals(highestDigit);
  const fillings: Filling[] = [];
  fill(0, Number(rest), settled);
  return fillings;

  function taken(position: number): DigitSet {
    return inSegment[rowSegments[position]] | inSegment[columnSegments[position]];
  }

  function toggle(position: number, set: DigitSet): void {
    inSegment[rowSegments[position]] ^= set;
    inSegment[columnSegments[position]] ^= set;
  }

  /** What the open cells from each one on come to, if each takes the digit picked. */
  function suffixTotals(pick: (set: DigitSet) => Digit): number[] {
    const totals = [multiplies ? 1 : 0];
    for (let depth = open.length - 1; depth >= 0; depth--) {
      const digit = pick(allowed[open[depth]]);
      totals.push(
        multiplies ? totals[totals.length - 1] * digit : totals[totals.length - 1] + digit,
      );
    }
    return totals.reverse();
  }

  function fill(depth: number, needed: number, combination: number): void {
    work.left--;
    if (needed < least[depth] || needed > most[depth]) return;
    if (depth === open.length) {
      work.left -= WORK_TO_STORE;
      fillings.push(new Filling(cage, inCell, combination));
      return;
    }
    const position = open[depth];
    let free = allowed[position] & ~taken(position);
    if (depth === open.length - 1) free &= only(needed);
    for (; free !== 0; free &= free - 1) {
      const digit = lowestDigit(free);
      if (multiplies && needed % digit !== 0) continue;
      inCell[position] = only(digit);
      toggle(position, only(digit));
      fill(
        depth + 1,
        multiplies ? needed / digit : needed - digit,
        combination + COMBINATION_KEYS[digit],
      );
      toggle(position, only(digit));
    }
  }
}
