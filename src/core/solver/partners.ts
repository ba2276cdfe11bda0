// The arithmetic of two or three digits as a table: which digits go with which under a clue.
import { only, type DigitSet } from '../puzzle/digitSet';
import { operatorsOf, type Sign } from '../puzzle/operators';
import type { Clue } from '../puzzle/puzzle';
import { MAX_SIZE, type Digit } from '../puzzle/rules';
import { multiplies, smallTarget, type DigitValues } from './digitValues';

/** A set is looked up in two halves, which keeps the table small. */
const HALF = Math.ceil(MAX_SIZE / 2);
const HALF_SETS = 1 << HALF;
const ROW_LENGTH = 2 * HALF_SETS;

/**
 * A row holds, for each set of the lower digits and then of the higher ones, the digits that go with
 * any of them. A pair's table has only row 0. A triple's has a row for each digit of its middle cell.
 */
export type PartnerTable = Int16Array;

interface Tables {
  /** By target. */
  readonly pairs: PartnerTable[];
  readonly straightTriples: Map<number, PartnerTable>;
  readonly bentTriples: Map<number, PartnerTable>;
}

const tablesByDigits = new WeakMap<DigitValues, Partial<Record<Sign, Tables>>>();

export function pairTableOf(clue: Clue, digits: DigitValues): PartnerTable {
  // The last target stands for all that two digits cannot reach.
  const target = Math.min(smallTarget(clue), digits.largest * digits.largest + 1);
  return (tablesOf(clue, digits).pairs[target] ??= makePairTable(clue.operator, target, digits));
}

/** Which digits of the two end cells go together. The clue must be listable. */
export function tripleTableOf(clue: Clue, digits: DigitValues, isStraight: boolean): PartnerTable {
  const tables = tablesOf(clue, digits);
  const byTarget = isStraight ? tables.straightTriples : tables.bentTriples;
  const target = smallTarget(clue);
  let table = byTarget.get(target);
  if (!table) {
    table = makeTripleTable(clue.operator, target, digits, isStraight);
    // Targets that no digits reach are not kept, since there is no end to them.
    if (table.some((partners) => partners !== 0)) byTarget.set(target, table);
  }
  return table;
}

/** The digits that keep a clue together with some digit of `set`. */
export function partnersOf(table: PartnerTable, set: DigitSet, row = 0): DigitSet {
  const start = row * ROW_LENGTH;
  return (
    table[start + ((set >> 1) & (HALF_SETS - 1))] | table[start + HALF_SETS + (set >> (HALF + 1))]
  );
}

function tablesOf({ operator }: Clue, digits: DigitValues): Tables {
  let bySign = tablesByDigits.get(digits);
  if (!bySign) tablesByDigits.set(digits, (bySign = {}));
  return (bySign[operator] ??= { pairs: [], straightTriples: new Map(), bentTriples: new Map() });
}

function makePairTable(sign: Sign, target: number, digits: DigitValues): PartnerTable {
  const table = new Int16Array(ROW_LENGTH);
  const operators = operatorsOf(sign, 2);
  for (let digit = 1; digit <= digits.rules.size; digit++) {
    const value = digits.byDigit[digit];
    let partners = 0;
    for (const operator of operators) partners |= digits.lastDigits(operator, target, value, value);
    addDigit(table, 0, digit, partners & ~only(digit));
  }
  return table;
}

function makeTripleTable(
  sign: Sign,
  target: number,
  digits: DigitValues,
  isStraight: boolean,
): PartnerTable {
  const { size } = digits.rules;
  const table = new Int16Array((size + 1) * ROW_LENGTH);
  const operators = operatorsOf(sign, 3);
  for (let middle = 1; middle <= size; middle++) {
    for (let end = 1; end <= size; end++) {
      const a = digits.byDigit[middle];
      const b = digits.byDigit[end];
      let partners = 0;
      for (const operator of operators) {
        const total = multiplies(operator) ? a * b : a + b;
        partners |= digits.lastDigits(operator, target, total, Math.max(a, b));
      }
      addDigit(table, middle, end, isStraight ? partners & ~only(end) : partners);
    }
  }
  return table;
}

/** The sets whose highest digit is this one are the sets before them, with it added. */
function addDigit(table: PartnerTable, row: number, digit: Digit, partners: DigitSet): void {
  const start = row * ROW_LENGTH + (digit > HALF ? HALF_SETS : 0);
  const bit = 1 << ((digit - 1) % HALF);
  for (let set = 0; set < bit; set++) table[start + bit + set] = table[start + set] | partners;
}
