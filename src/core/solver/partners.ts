// The arithmetic of two digits as a table: which digits go with which under a clue.
import { lowestDigit, type DigitSet } from '../puzzle/digitSet';
import type { Clue } from '../puzzle/puzzle';
import { MAX_SIZE } from '../puzzle/rules';
import { lastDigits, smallTarget } from './fillings';

/** A set is looked up in two halves, which keeps a clue's part of the table small. */
const HALF = 5;
const HALF_SETS = 1 << HALF;
/** The last target stands for all that two digits cannot reach. */
const TARGETS = MAX_SIZE * MAX_SIZE + 2;
const TABLE = new Int16Array(4 * TARGETS * 2 * HALF_SETS);
const FILLED = new Uint8Array(4 * TARGETS);

/** Where a clue's part of the table starts. */
export function partnersAt(clue: Clue): number {
  const { operator } = clue;
  const target = Math.min(smallTarget(clue), TARGETS - 1);
  const kind =
    operator === 'subtract' ? 1 : operator === 'multiply' ? 2 : operator === 'divide' ? 3 : 0;
  const part = kind * TARGETS + target;
  const start = part * 2 * HALF_SETS;
  if (FILLED[part] === 0) {
    FILLED[part] = 1;
    for (let half = 0; half < 2; half++) {
      const at = start + half * HALF_SETS;
      for (let set = 1; set < HALF_SETS; set++) {
        const digit = half * HALF + lowestDigit(set);
        const partners = digit === 0 ? 0 : lastDigits(operator, target, digit, digit);
        TABLE[at + set] = TABLE[at + (set & (set - 1))] | (partners & ~(1 << digit));
      }
    }
  }
  return start;
}

/** The digits that keep a clue together with some other digit of `set`. */
export function partnersOf(start: number, set: DigitSet): DigitSet {
  return TABLE[start + (set & (HALF_SETS - 1))] | TABLE[start + HALF_SETS + (set >> HALF)];
}
