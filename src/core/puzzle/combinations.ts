import { holds, resultOf } from './arithmetic';
import { allDigits, hasDigit, only, type DigitSet } from './digitSet';
import { columnOf, rowOf, upTo } from './grid';
import { operatorsOf, productOf, sumOf, type Operator } from './operators';
import type { Cage } from './puzzle';
import { valueOf, valuesOf, type Digit, type Digits, type Rules, type Value } from './rules';
import type { Work } from './work';

export interface Combinations {
  /** Each holds one digit a cell, in ascending order. */
  readonly found: readonly Digits[];
  /** False when the limit or the work ran out first, so that there may be more. */
  readonly complete: boolean;
}

/** Enough for any cage a person would work through, and about a millisecond. */
const WORK = 40_000;
const MOST_CELLS_TRIED = 3;

/** The sets of digits that reach a cage's target and can be laid out in its shape. */
export function combinationsOf(cage: Cage, rules: Rules, limit = Infinity): Combinations {
  const { size } = rules;
  const work: Work = { left: WORK };
  const found: Digits[] = [];
  const operators = operatorsOf(cage.operator, cage.cells.length);
  for (const [index, operator] of operators.entries()) {
    for (const digits of reaching({ ...cage, operator }, rules, work)) {
      const isFoundBy = (earlier: Operator): boolean =>
        resultOf(earlier, valuesOf(rules, digits)) === cage.target;
      if (operators.slice(0, index).some(isFoundBy)) continue;
      if (!layOut(cage, size, digits, () => allDigits(size), work)) continue;
      if (found.length === limit) return { found, complete: false };
      found.push(digits);
    }
  }
  return { found: found.sort(byDigits), complete: work.left > 0 };
}

/** Whether it is certain that no digits reach the target in the cage's shape. */
export function isImpossible(cage: Cage, rules: Rules): boolean {
  return !hasDifferentDigits(cage, rules) && combinationsOf(cage, rules, 0).complete;
}

/** Digits that all differ fit any shape. Trying those settles most small cages, and quickly. */
function hasDifferentDigits(cage: Cage, { values }: Rules): boolean {
  if (cage.cells.length > MOST_CELLS_TRIED) return false;
  const extend = (chosen: readonly Value[], from: number): boolean =>
    chosen.length === cage.cells.length
      ? holds(cage, chosen)
      : values.some((value, index) => index >= from && extend([...chosen, value], index + 1));
  return extend([], 0);
}

/** Whether the digits can be laid out in the cage with each cell taking one that it allows. */
export function mayFit(
  cage: Cage,
  size: number,
  digits: Digits,
  allowed: readonly DigitSet[],
): boolean {
  const work: Work = { left: WORK };
  return layOut(cage, size, digits, (cell) => allowed[cell], work) || work.left <= 0;
}

type SignedCage = Cage & { readonly operator: Operator };

/** Chooses how often each digit stands, from the largest digit down. */
function* reaching(cage: SignedCage, rules: Rules, work: Work): Generator<Digits> {
  const { size } = rules;
  const rows = new Set(cage.cells.map((cell) => rowOf(cell, size)));
  const columns = new Set(cage.cells.map((cell) => columnOf(cell, size)));
  const mostRepeats = Math.min(rows.size, columns.size);
  // In a product or a quotient, a 0 stands just where the target is 0.
  const isFactor = cage.operator === 'multiply' || cage.operator === 'divide';
  const hasZero = valueOf(rules, 1) === 0;
  if (isFactor && cage.target === 0n && !hasZero) return;
  const smallest = isFactor && cage.target !== 0n && hasZero ? 2 : 1;

  function* choose(chosen: Digits, digit: Digit): Generator<Digits> {
    const open = cage.cells.length - chosen.length;
    if (open === 0 && holds(cage, valuesOf(rules, chosen))) yield chosen;
    if (open === 0 || open > (digit - smallest + 1) * mostRepeats || work.left <= 0) return;
    work.left -= cage.cells.length;
    const fillingFrom = (first: Digit, step: number): Value[] =>
      upTo(open).map((count) => valueOf(rules, first + step * Math.floor(count / mostRepeats)));
    const isFree = isFactor && cage.target === 0n;
    if (
      !isFree &&
      !withinReach(cage, valuesOf(rules, chosen), fillingFrom(smallest, 1), fillingFrom(digit, -1))
    )
      return;
    for (let repeats = 0; repeats <= Math.min(open, mostRepeats); repeats++) {
      yield* choose([...Array<Digit>(repeats).fill(digit), ...chosen], digit - 1);
    }
  }
  yield* choose([], size);
}

/** Whether the cells that are left, which hold between `least` and `most`, might complete the cage. */
function withinReach(
  { operator, target }: SignedCage,
  chosen: readonly Value[],
  least: readonly Value[],
  most: readonly Value[],
): boolean {
  // In − and ÷ the largest digit leads, and the sum or product of the others cannot pass it.
  const lead = BigInt(chosen.at(-1) ?? most[0]);
  switch (operator) {
    case 'add':
      return sumOf([...chosen, ...least]) <= target && target <= sumOf([...chosen, ...most]);
    case 'subtract':
      return sumOf([...chosen, ...least]) + target <= 2n * lead;
    case 'multiply': {
      const soFar = productOf(chosen);
      if (target < soFar * productOf(least) || target > soFar * productOf(most)) return false;
      return target % soFar === 0n && isSmooth(target / soFar, most[0]);
    }
    case 'divide':
      return productOf(chosen) * target <= lead * lead;
  }
}

/** Whether a number has no prime factor above `largest`. */
function isSmooth(number: bigint, largest: Value): boolean {
  let rest = number;
  for (let factor = 2n; factor <= largest && rest > 1n; factor++)
    while (rest % factor === 0n) rest /= factor;
  return rest === 1n;
}

function layOut(
  cage: Cage,
  size: number,
  digits: Digits,
  allowed: (cell: number) => DigitSet,
  work: Work,
): boolean {
  const unplaced = Array<number>(size + 1).fill(0);
  for (const digit of digits) unplaced[digit]++;
  const inRow = Array<DigitSet>(size).fill(0);
  const inColumn = Array<DigitSet>(size).fill(0);
  // Digits that repeat most are the hardest to place, so they go first.
  const order = [...new Set(digits)].sort((a, b) => unplaced[b] - unplaced[a]);

  function fill(index: number): boolean {
    if (index === cage.cells.length) return true;
    if (work.left-- <= 0) return false;
    const cell = cage.cells[index];
    const [row, column] = [rowOf(cell, size), columnOf(cell, size)];
    const free = allowed(cell) & ~inRow[row] & ~inColumn[column];
    return order.some((digit) => {
      if (unplaced[digit] === 0 || !hasDigit(free, digit)) return false;
      const toggle = (change: number): void => {
        unplaced[digit] += change;
        inRow[row] ^= only(digit);
        inColumn[column] ^= only(digit);
      };
      toggle(-1);
      const filled = fill(index + 1);
      toggle(+1);
      return filled;
    });
  }
  return fill(0);
}

function byDigits(a: Digits, b: Digits): number {
  const differs = a.findIndex((digit, index) => digit !== b[index]);
  return a[differs] - b[differs];
}
