// Lists a cage's fillings without trying every choice of digits. It is the fast twin of the table of
// operators, and a test compares the two.
import {
  allDigits,
  countDigits,
  highestDigit,
  lowestDigit,
  only,
  type DigitSet,
} from '../../puzzle/digitSet';
import { upTo } from '../../puzzle/grid';
import type { Operator } from '../../puzzle/operators';
import { MAX_SIZE, valueOf, type Digit } from '../../puzzle/rules';
import type { Work } from '../../puzzle/work';
import { zeroOf } from '../board/ruleTables';
import { Filling } from './filling';
import { multipliesDigits, type ShapedCage } from './shapedCage';

const SMALL_CAGE = 6;
/**
 * A cage is listed once all but one of its cells have this few choices between them. Sums have far
 * more fillings than the others, and a product of 0 has more still. The limits for a small cage
 * admit every one of a classic 9×9.
 */
const MOST_CHOICES: Record<Operator, { small: number; large: number }> = {
  add: { small: 9 ** (SMALL_CAGE - 1), large: 10_000 },
  subtract: { small: Infinity, large: 200_000 },
  multiply: { small: Infinity, large: 200_000 },
  divide: { small: Infinity, large: 200_000 },
};
const MOST_CHOICES_WITH_ZERO = 2000;
const MOST_OPEN_CELLS = 14;
const WORK_TO_STORE = 6;
/**
 * A combination's key is the sum of these, so each place counts the uses of one digit. A double
 * holds the key exactly for grids up to 13×13.
 */
const COMBINATION_KEYS = upTo(MAX_SIZE + 1).map(
  (digit) => (MAX_SIZE + 1) ** Math.max(0, digit - 1),
);

/** Some of a cage's fillings: those of the allowed digits that come to a total. */
interface FillingSearch {
  readonly allowed: readonly DigitSet[];
  /** With `any`, the allowed digits need no arithmetic, and the total is 0. */
  readonly by: 'sum' | 'product' | 'any';
  readonly total: bigint;
  /** The digit that stands first in a − or ÷, and so must be in the cage. */
  readonly lead?: Digit;
}

/** For each operator, searches that find each of its fillings once. */
const SEARCHES: Record<
  Operator,
  (cage: ShapedCage, allowed: readonly DigitSet[]) => FillingSearch[]
> = {
  add: ({ target }, allowed) => [{ allowed, by: 'sum', total: target }],
  // Once the leading digit is chosen, a difference fixes the sum, and a quotient the product.
  subtract: ({ rules, target }, allowed) =>
    rules.values.map((value, index) => ({
      allowed: allowed.map((set) => set & allDigits(index + 1)),
      by: 'sum',
      total: 2n * BigInt(value) - target,
      lead: index + 1,
    })),
  multiply({ rules, target }, allowed) {
    const zero = zeroOf(rules);
    if (target === 0n) return withFirstZero(allowed, zero, ~0);
    return [{ allowed: allowed.map((set) => set & ~zero), by: 'product', total: target }];
  },
  divide({ rules, target }, allowed) {
    const zero = zeroOf(rules);
    if (target === 0n) return withFirstZero(allowed, zero, ~zero);
    return rules.values.flatMap((value, index): FillingSearch[] => {
      const lead = BigInt(value);
      if (lead === 0n || lead % target !== 0n) return [];
      const capped = allowed.map((set) => set & allDigits(index + 1) & ~zero);
      return [{ allowed: capped, by: 'product', total: (lead * lead) / target, lead: index + 1 }];
    });
  },
};

/** Every filling in which each cell has a digit it allows, or nothing if there may be too many. */
export function listFillings(
  cage: ShapedCage,
  allowed: readonly DigitSet[],
  work: Work,
): Filling[] | undefined {
  if (!cage.operators.every((operator) => isListable(cage, operator, allowed))) return undefined;
  const combinations = new Map<number, number>();
  let fillings: Filling[] = [];
  for (const operator of cage.operators) {
    // Digits that reach the target with two signs are listed under the first.
    const listed = combinations.size;
    for (const search of SEARCHES[operator](cage, allowed)) {
      let found = reaching(cage, search, combinations, work);
      if (listed > 0) found = found.filter(({ combination }) => combination >= listed);
      fillings = fillings.length === 0 ? found : fillings.concat(found);
    }
  }
  // The list may be cached, and a copy has no room to spare.
  return fillings.slice();
}

/** A search for each cell that may hold the cage's first 0. Later cells keep to `later`. */
function withFirstZero(
  allowed: readonly DigitSet[],
  zero: DigitSet,
  later: DigitSet,
): FillingSearch[] {
  return allowed.map((_, first) => ({
    allowed: allowed.map((set, at) => set & (at < first ? ~zero : at === first ? zero : later)),
    by: 'any',
    total: 0n,
  }));
}

function isListable(cage: ShapedCage, operator: Operator, allowed: readonly DigitSet[]): boolean {
  const { rules, target, cells } = cage;
  let [choices, widest, open, largestProduct] = [1, 1, 0, 1];
  for (const set of allowed) {
    const count = countDigits(set);
    choices *= count;
    widest = Math.max(widest, count);
    if (count < 2) continue;
    open++;
    largestProduct *= valueOf(rules, highestDigit(set));
  }
  const multiplies = multipliesDigits(operator);
  // The open cells are multiplied as doubles, which must be exact.
  if (open > MOST_OPEN_CELLS || (multiplies && !Number.isSafeInteger(largestProduct))) return false;
  const isZeroProduct = multiplies && target === 0n && zeroOf(rules) !== 0;
  const most = MOST_CHOICES[operator][cells.length <= SMALL_CAGE ? 'small' : 'large'];
  return choices / widest <= (isZeroProduct ? MOST_CHOICES_WITH_ZERO : most);
}

/** `combinations` numbers the sets of digits from 0, by their keys, as they turn up. */
function reaching(
  cage: ShapedCage,
  { allowed, by, total, lead = 0 }: FillingSearch,
  combinations: Map<number, number>,
  work: Work,
): Filling[] {
  const { rowSegments, columnSegments, rules } = cage;
  const multiplies = by === 'product';
  // Where any digits will do, each counts as 0.
  const values: readonly number[] = by === 'any' ? rules.values.map(() => 0) : rules.values;
  const withValue = by === 'any' ? [allDigits(rules.size)] : rules.withValue;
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
    const value = BigInt(values[lowestDigit(set) - 1]);
    if (set & taken(position) || (multiplies && rest % value !== 0n)) return [];
    rest = multiplies ? rest / value : rest - value;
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
      const value = values[pick(allowed[open[depth]]) - 1];
      totals.push(
        multiplies ? totals[totals.length - 1] * value : totals[totals.length - 1] + value,
      );
    }
    return totals.reverse();
  }

  function fill(depth: number, needed: number, key: number): void {
    work.left--;
    if (needed < least[depth] || needed > most[depth]) return;
    if (depth === open.length) {
      work.left -= WORK_TO_STORE;
      if (lead !== 0 && !inCell.includes(only(lead))) return;
      let combination = combinations.get(key);
      if (combination === undefined) combinations.set(key, (combination = combinations.size));
      fillings.push(new Filling(cage, inCell, combination));
      return;
    }
    const position = open[depth];
    let free = allowed[position] & ~taken(position);
    if (depth === open.length - 1) free &= withValue[needed];
    for (; free !== 0; free &= free - 1) {
      const digit = lowestDigit(free);
      const value = values[digit - 1];
      if (multiplies && needed % value !== 0) continue;
      inCell[position] = only(digit);
      toggle(position, only(digit));
      fill(depth + 1, multiplies ? needed / value : needed - value, key + COMBINATION_KEYS[digit]);
      toggle(position, only(digit));
    }
  }
}
