// The arithmetic of two digits as a table: which digits go with which under a clue.
import { lowestDigit, only, type DigitSet } from '../puzzle/digitSet';
import { operatorsOf, type Sign } from '../puzzle/operators';
import type { Clue } from '../puzzle/puzzle';
import { MAX_SIZE } from '../puzzle/rules';
import { smallTarget, type DigitValues } from './digitValues';

/** A set is looked up in two halves, which keeps the table small. */
const HALF = Math.ceil(MAX_SIZE / 2);
const HALF_SETS = 1 << HALF;

/** For each set of the lower digits, then of the higher ones, the digits that go with any of them. */
export type PartnerTable = Int16Array;

const tablesByDigits = new WeakMap<DigitValues, Record<Sign, PartnerTable[]>>();

export function partnerTableOf(clue: Clue, digits: DigitValues): PartnerTable {
  let tables = tablesByDigits.get(digits);
  if (!tables) {
    tables = { add: [], subtract: [], multiply: [], divide: [], hidden: [], given: [] };
    tablesByDigits.set(digits, tables);
  }
  // The last target stands for all that two digits cannot reach.
  const target = Math.min(smallTarget(clue), digits.largest * digits.largest + 1);
  return (tables[clue.operator][target] ??= makeTable(clue.operator, target, digits));
}

/** The digits that keep a clue together with some other digit of `set`. */
export function partnersOf(table: PartnerTable, set: DigitSet): DigitSet {
  return table[(set >> 1) & (HALF_SETS - 1)] | table[HALF_SETS + (set >> (HALF + 1))];
}

function makeTable(sign: Sign, target: number, digits: DigitValues): PartnerTable {
  const table = new Int16Array(2 * HALF_SETS);
  const operators = operatorsOf(sign, 2);
  for (let rest = digits.all; rest !== 0; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    const value = digits.byDigit[digit];
    let partners = 0;
    for (const operator of operators) partners |= digits.lastDigits(operator, target, value, value);
    partners &= ~only(digit);
    // The sets whose highest digit is this one are the sets before them, with it added.
    const start = digit > HALF ? HALF_SETS : 0;
    const bit = 1 << ((digit - 1) % HALF);
    for (let set = 0; set < bit; set++) table[start + bit + set] = table[start + set] | partners;
  }
  return table;
}
