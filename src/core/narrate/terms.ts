// What one cell, or one cage's part of some lines, comes to.
import type { Term, Values } from '../deduce/patterns/bandTerms';
import {
  isPairApart,
  type Estimate,
  type EstimatedTerm,
  type BandTally,
} from '../deduce/reasons/tally';
import { countDigits, highestDigit, lowestDigit } from '../puzzle/digitSet';
import { signOf } from '../puzzle/operators';
import { ascending, type Cell } from '../puzzle/puzzle';
import { valuesOf } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { tellListing, tellParts } from './cageOptions';
import type { Narrator } from './narrator';
import type { Script } from './script';
import { tellSign } from './signs';

export const WORDS = {
  add: { singular: 'adds up', plural: 'add up', less: '−' },
  multiply: { singular: 'multiplies', plural: 'multiply', less: '÷' },
};
/** A longer working is given as its result alone. */
export const MOST_IN_WORKING = 5;

/** Says what one term comes to, and why. */
export function tellTerm(
  script: Script,
  tally: BandTally,
  term: EstimatedTerm,
  by: Estimate['by'],
): void {
  const { operation, lines } = tally;
  const { cage, cells, share, extreme, estimate } = term;
  const { singular, less } = WORDS[operation.operator];
  const amount = wordAmount(by, estimate);
  const comesTo = (say: Narrator, isNamed = false): string =>
    `${nameTerm(say, tally, term, isNamed)} ${singular} to`;
  script.show(cells);
  if (term.by === 'cell') {
    const values = by === 'parity' ? `${listOf(term.values, 'or')}, ` : '';
    script.add((say) => `${say.cell(cells[0])} is ${values}${amount}`);
  } else if (term.isKnown) {
    script.add((say) => `as before, ${comesTo(say)} ${amount}`);
  } else if (!share) {
    tellSign(script, cage);
    const [open, known] = splitOutside(script, term);
    script.add((say) => {
      const unknown = open.map((cell) => `${wordOutside(say, cell, by)} in ${say.cell(cell)}`);
      return `outside ${say.lines(lines)}, ${say.cageIn(cage, lines)} holds ${listOf([...known, ...unknown])}`;
    });
    const outside = operation.takeAway(Number(cage.target), estimate[0]);
    const isOneNumber = by !== 'parity' && estimate.length === 1 && Number.isFinite(outside);
    const working = isOneNumber ? `${cage.target} ${less} ${outside} = ` : '';
    script.add((say) => `so ${comesTo(say, true)} ${wordAmount(by, estimate, working)}`);
  } else if (by === 'parity' && isPairApart(cage, lines)) {
    script.add(
      (say) =>
        `the digits of ${say.cageIn(cage, lines)} are ${cage.target} apart, so they add up to ${amount}`,
    );
  } else if (extreme?.side === 'inside') {
    script.add(
      (say) => `by its candidates, ${comesTo(say)} at ${by} ${wordWorking(tally, extreme.values)}`,
    );
  } else if (extreme) {
    const working = wordWorking(tally, extreme.values);
    script.add(
      (say) =>
        `outside ${say.lines(lines)}, ${say.cageIn(cage, lines)} holds at ${by === 'least' ? 'most' : 'least'} ${working}`,
    );
    const outside = combined(tally, extreme.values);
    script.add(
      (say) => `so ${comesTo(say, true)} at ${by} ${cage.target} − ${outside} = ${estimate[0]}`,
    );
  } else {
    tellListing(script, share);
    const sign = ` ${signOf(operation.operator)} `;
    if (share.cells.length < cage.cells.length)
      tellParts(script, share, (values) => values.join(sign));
    const isShort = by !== 'exact' && term.values.length <= MOST_IN_WORKING;
    const each = isShort ? `${listOf(term.values, 'or')}: ` : '';
    script.add((say) => `so ${comesTo(say, true)} ${each}${amount}`);
  }
}

/** What a cell outside the lines holds. Its most sets the least for the part inside them. */
function wordOutside(say: Narrator, cell: Cell, by: Estimate['by']): string {
  const candidates = say.board.candidates[cell];
  if (by === 'least') return `at most ${say.value(highestDigit(candidates))}`;
  return by === 'most' ? `at least ${say.value(lowestDigit(candidates))}` : say.anyOf(candidates);
}

/** The cells outside the lines that are still open, and the values of the others. */
export function splitOutside({ board }: Script, { cage, cells }: Term): [number[], number[]] {
  const open = cells.filter((cell) => countDigits(board.candidates[cell]) > 1);
  const known = cells.filter((cell) => !open.includes(cell));
  const digits = ascending(known.map((cell) => lowestDigit(board.candidates[cell])));
  return [open, valuesOf(cage.rules, digits)];
}

/** "row 2, column 3", "the 12× cage", "this row's part of the 12× cage". `isNamed` leaves out the clue. */
export function nameTerm(
  say: Narrator,
  { lines }: BandTally,
  { by, cage, cells }: Term,
  isNamed = false,
): string {
  if (by === 'cell') return say.cell(cells[0]);
  const name = isNamed ? say.theCage(cage) : say.cageIn(cage, lines);
  const inside = cage.cells.filter((cell) => lines.some((line) => line.cells.includes(cell)));
  if (inside.length === cage.cells.length) return name;
  say.point(inside);
  const { kind } = lines[0];
  return `${lines.length > 1 ? `these ${kind}s'` : `this ${kind}'s`} part of ${name}`;
}

/** "at least 12 − 5 = 7". `working` goes before a single number. */
export function wordAmount(by: Estimate['by'], values: Values, working = ''): string {
  if (by === 'parity') return `an ${parityOf(values[0])} number`;
  if (values.length === 0) return 'no number that fits';
  return `${by === 'exact' ? '' : `at ${by} `}${working}${listOf(values.map(wordNumber), 'or')}`;
}

/** "2 + 5 = 7" */
export function wordWorking(tally: BandTally, values: Values): string {
  const result = String(combined(tally, values));
  if (values.length === 1 || values.length > MOST_IN_WORKING) return result;
  return `${ascending(values).join(` ${signOf(tally.operation.operator)} `)} = ${result}`;
}

export function combined({ operation }: BandTally, values: Values): number {
  return values.reduce((total, value) => operation.combine(total, value), operation.ofSet[0]);
}

export function wordNumber(number: number): string {
  return String(number).replace('-', '−');
}

export function parityOf(number: number): string {
  return number & 1 ? 'odd' : 'even';
}
