import { holds } from './arithmetic';
import { allDigits, hasDigit, only, type DigitSet } from './digitSet';
import { columnOf, rowOf } from './grid';
import type { Cage, Digit, Digits } from './puzzle';
import type { Work } from './work';

export interface Combinations {
  /** Each holds one digit a cell, in ascending order. */
  readonly found: readonly Digits[];
  /** False when the limit or the work ran out first, so that there may be more. */
  readonly complete: boolean;
}

/** Enough for any cage a person would work through, and about a millisecond. */
const WORK = 40_000;

/** The sets of digits that reach a cage's target and can be laid out in its shape. */
export function combinationsOf(cage: Cage, size: number, limit = Infinity): Combinations {
  const work: Work = { left: WORK };
  const found: Digits[] = [];
  for (const digits of reaching(cage, size, work)) {
    if (!layOut(cage, size, digits, () => allDigits(size), work)) continue;
    if (found.length === limit) return { found, complete: false };
    found.push(digits);
  }
  return { found: found.sort(byDigits), complete: work.left > 0 };
}

/** Whether it is certain that no digits reach the target in the cage's shape. */
export function isImpossible(cage: Cage, size: number): boolean {
  return combinationsOf(cage, size, 0).complete;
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

/** Chooses how often each digit stands, from the largest digit down. */
function* reaching(cage: Cage, size: number, work: Work): Generator<Digits> {
  const rows = new Set(cage.cells.map((cell) => rowOf(cell, size)));
  const columns = new Set(cage.cells.map((cell) => columnOf(cell, size)));
  const mostRepeats = Math.min(rows.size, columns.size);

  function* choose(chosen: Digits, digit: Digit): Generator<Digits> {
    const open = cage.cells.length - chosen.length;
    if (open === 0 && holds(cage, chosen)) yield chosen;
    if (open === 0 || open > digit * mostRepeats || work.left <= 0) return;
    work.left -= cage.cells.length;
    if (!withinReach(cage, chosen, digit, mostRepeats)) return;
    for (let repeats = 0; repeats <= Math.min(open, mostRepeats); repeats++) {
      yield* choose([...Array<Digit>(repeats).fill(digit), ...chosen], digit - 1);
    }
  }
  yield* choose([], size);
}

/** Whether digits up to `largest` might still complete those chosen. */
function withinReach(cage: Cage, chosen: Digits, largest: Digit, mostRepeats: number): boolean {
  const multiplies = cage.operator === 'multiply';
  const combine = (total: bigint, digit: Digit): bigint =>
    multiplies ? total * BigInt(digit) : total + BigInt(digit);
  const soFar = chosen.reduce(combine, multiplies ? 1n : 0n);
  let least = soFar;
  let most = soFar;
  for (let step = 0; step < cage.cells.length - chosen.length; step++) {
    least = combine(least, 1 + Math.floor(step / mostRepeats));
    most = combine(most, largest - Math.floor(step / mostRepeats));
  }
  if (cage.operator === 'subtract' || cage.operator === 'divide') {
    // The largest digit leads, and the sum or product of the others cannot pass it.
    const lead = BigInt(chosen.at(-1) ?? largest);
    return cage.operator === 'subtract'
      ? least + cage.target <= 2n * lead
      : chosen.reduce((product, digit) => product * BigInt(digit), cage.target) <= lead * lead;
  }
  if (cage.target < least || cage.target > most) return false;
  return !multiplies || (cage.target % soFar === 0n && isSmooth(cage.target / soFar, largest));
}

/** Whether a number is a product of digits up to `largest`. */
function isSmooth(number: bigint, largest: Digit): boolean {
  let rest = number;
  for (let factor = 2n; factor <= largest; factor++) while (rest % factor === 0n) rest /= factor;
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
