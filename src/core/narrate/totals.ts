// Line totals: what whole lines come to, what their other parts take, and what that leaves.
import type { Term, Values } from '../deduce/patterns/bandTerms';
import { isPairApart, type Amount, type Estimate } from '../deduce/reasons/tally';
import type { EstimatedTerm, Tally } from '../deduce/reasons/tally';
import { allDigits, countDigits, lowestDigit } from '../puzzle/digitSet';
import { signOf } from '../puzzle/operators';
import { ascending } from '../puzzle/puzzle';
import { valuesOf } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { tellListing, tellParts, tellSifted } from './cageOptions';
import { spelled, type Narrator } from './narrator';
import { tellOutcomes, type Conclusion } from './outcomes';
import type { Script } from './script';
import { tellSign } from './signs';

const WORDS = {
  add: { singular: 'adds up', plural: 'add up', less: '−' },
  multiply: { singular: 'multiplies', plural: 'multiply', less: '÷' },
};
/** A longer working is given as its result alone. */
const MOST_IN_WORKING = 5;

export function tellTotal(script: Script, tally: Tally, conclusion: Conclusion): void {
  const { operation, lines, total, estimates, own, rest, sifting } = tally;
  const { singular, plural } = WORDS[operation.operator];
  const line = operation.ofSet[allDigits(script.board.layout.size)];
  script.total = { lines: lines.map(({ kind, index }) => ({ kind, index })), text: `= ${total}` };
  script.add((say) =>
    lines.length === 1
      ? `${say.lines(lines)} holds each digit once, so it ${singular} to ${total}`
      : `each ${lines[0].kind} ${singular} to ${line}, so ${say.lines(lines)} ${plural} to ${total}`,
  );
  tellDecided(script, tally);
  for (const estimate of estimates) tellEstimate(script, tally, estimate);

  const needed = estimates.length > 0 ? listOf(estimates.map(wordLeft)) : String(rest);
  if (own.by === 'cell') return tellOutcomes(script, conclusion);
  script.endBeat();
  if (sifting) {
    tellListing(script, sifting);
    script.endBeat();
    script.add((say) => `${nameTerm(say, tally, own)} must ${plural} to ${needed}`);
    const amountOf = (digits: readonly number[]): number =>
      combined(tally, valuesOf(own.cage.rules, digits));
    const sign = signOf(operation.operator);
    return tellSifted(
      script,
      sifting,
      conclusion,
      ({ inside }) => `makes ${amountOf(inside)}`,
      sign,
    );
  }
  tellSign(script, own.cage);
  script.show(own.cells);
  const [open, known] = splitOutside(script, own);
  script.add((say) => {
    const also = known.length > 0 ? `, with ${listOf(known)} outside` : '';
    const whole = `${say.theCage(own.cage)} makes ${own.cage.target} in all${also}`;
    return `${whole}, so ${say.cells(open)} must make up the difference`;
  });
  tellOutcomes(script, conclusion);
}

/** The terms that have one value, and what they leave. */
function tellDecided(script: Script, tally: Tally): void {
  const { operation, lines, total, decided, rest, estimates } = tally;
  const whole = decided.filter(({ by, cells }) => by === 'clue' && cells.length === 0);
  const cells = decided.filter(({ by }) => by === 'cell');
  const taken: number[] = [];
  const take = (terms: readonly Amount[]): string => wordWorking(tally, terms.map(valueOfTerm));

  for (const { cage } of whole) tellSign(script, cage);
  script.list(whole, (say, some) => {
    const labels = listOf(some.map(({ cage }) => say.label(cage)));
    return `the ${labels} ${some.length > 1 ? 'cages there make' : 'cage there makes'} ${combined(tally, some.map(valueOfTerm))}`;
  });
  if (cells.length > 0) {
    script.add((say) => {
      say.point(cells.flatMap((term) => term.cells));
      if (cells.length === 1) return `${say.cell(cells[0].cells[0])} is ${take(cells)}`;
      return `the ${spelled(cells.length)} ${whole.length > 0 ? 'other ' : ''}known digits make ${take(cells)}`;
    });
  }
  for (const terms of [whole, cells])
    if (terms.length > 0) taken.push(combined(tally, terms.map(valueOfTerm)));
  for (const term of decided.filter((each) => !whole.includes(each) && !cells.includes(each))) {
    script.endBeat();
    tellTerm(script, tally, { ...term, estimate: term.values }, 'exact');
    taken.push(valueOfTerm(term));
  }
  if (taken.length === 0 && estimates.length > 0) return;

  const less = ` ${WORDS[operation.operator].less} `;
  const subtracted = taken.length > MOST_IN_WORKING ? [combined(tally, taken)] : taken;
  const working = taken.length > 0 ? `${[total, ...subtracted].join(less)} = ${rest}` : rest;
  script.add((say) => {
    const forWhat =
      estimates.length > 0 ? `the rest of ${say.lines(lines)}` : nameTerm(say, tally, tally.own);
    return `that leaves ${working} for ${forWhat}`;
  });
}

/** The undecided terms, and what they leave to the term in question. */
function tellEstimate(script: Script, tally: Tally, estimate: Estimate): void {
  const { operation, rest, own } = tally;
  const { by, terms, together, left } = estimate;
  const { plural, less } = WORDS[operation.operator];
  const inOrder = terms.toSorted((a, b) => Number(a.by !== 'cell') - Number(b.by !== 'cell'));
  script.endBeat();
  for (const term of inOrder) {
    if (term.by !== 'cell') script.endBeat();
    tellTerm(script, tally, term, by);
  }
  script.endBeat();
  if (terms.length > 1) {
    const parts = inOrder.map(({ estimate: [value] }) =>
      by === 'parity' ? parityOf(value) : value,
    );
    script.add((say) => {
      for (const term of terms) nameTerm(say, tally, term);
      return by === 'parity'
        ? `together, ${parts.join(' + ')} is ${parityOf(together[0])}`
        : `together they make at ${by} ${parts.join(' + ')} = ${together[0]}`;
    });
  }
  script.add((say) => {
    const must = `${nameTerm(say, tally, own)} must ${own.by === 'cell' ? 'be' : `${plural} to`}`;
    if (by === 'parity')
      return `to reach ${rest}, which is ${parityOf(rest)}, ${must} ${wordLeft(estimate)}`;
    if (by === 'exact') return `to reach ${rest}, ${must} ${wordLeft(estimate)}`;
    const working = `${rest} ${less} ${together[0]} = ${wordNumber(left[0])}`;
    return `then ${must} at ${by === 'least' ? 'most' : 'least'} ${working}`;
  });
}

/** Says what one term comes to, and why. */
function tellTerm(script: Script, tally: Tally, term: EstimatedTerm, by: Estimate['by']): void {
  const { operation, lines } = tally;
  const { cage, cells, share, extreme, estimate } = term;
  const { singular, less } = WORDS[operation.operator];
  const amount = wordAmount(by, estimate);
  const comesTo = (say: Narrator): string => `${nameTerm(say, tally, term)} ${singular} to`;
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
      const unknown = open.map(
        (cell) => `${say.anyOf(say.board.candidates[cell])} in ${say.cell(cell)}`,
      );
      return `outside ${say.lines(lines)}, ${say.cageIn(cage, lines)} has ${listOf([...known, ...unknown])}`;
    });
    const outside = operation.takeAway(Number(cage.target), estimate[0]);
    const isOneNumber = by !== 'parity' && estimate.length === 1 && Number.isFinite(outside);
    const working = `${by === 'exact' ? '' : `at ${by} `}${cage.target} ${less} ${outside} = ${wordNumber(estimate[0])}`;
    script.add((say) => `so ${comesTo(say)} ${isOneNumber ? working : amount}`);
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
    script.add((say) => `so ${comesTo(say)} at ${by} ${cage.target} − ${outside} = ${estimate[0]}`);
  } else {
    tellListing(script, share);
    const sign = ` ${signOf(operation.operator)} `;
    if (share.cells.length < cage.cells.length)
      tellParts(script, share, (values) => values.join(sign));
    script.add((say) => `so ${comesTo(say)} ${amount}`);
  }
}

/** The cells outside the lines that are still open, and the values of the others. */
function splitOutside({ board }: Script, { cage, cells }: Term): [number[], number[]] {
  const open = cells.filter((cell) => countDigits(board.candidates[cell]) > 1);
  const known = cells.filter((cell) => !open.includes(cell));
  const digits = ascending(known.map((cell) => lowestDigit(board.candidates[cell])));
  return [open, valuesOf(cage.rules, digits)];
}

/** "row 2, column 3", "the 12× cage", "this row's part of the 12× cage" */
function nameTerm(say: Narrator, { lines }: Tally, { by, cage, cells }: Term): string {
  if (by === 'cell') return say.cell(cells[0]);
  const name = say.cageIn(cage, lines);
  const inside = cage.cells.filter((cell) => lines.some((line) => line.cells.includes(cell)));
  if (inside.length === cage.cells.length) return name;
  say.point(inside);
  const { kind } = lines[0];
  return `${lines.length > 1 ? `these ${kind}s'` : `this ${kind}'s`} part of ${name}`;
}

function wordLeft({ by, left }: Estimate): string {
  return wordAmount(by === 'least' ? 'most' : by === 'most' ? 'least' : by, left);
}

function wordAmount(by: Estimate['by'], values: Values): string {
  if (by === 'parity') return `an ${parityOf(values[0])} number`;
  if (by !== 'exact') return `at ${by} ${wordNumber(values[0])}`;
  return values.length > 0 ? listOf(values.map(wordNumber), 'or') : 'a number that it cannot make';
}

/** "2 + 5 = 7" */
function wordWorking(tally: Tally, values: Values): string {
  const result = String(combined(tally, values));
  if (values.length === 1 || values.length > MOST_IN_WORKING) return result;
  return `${ascending(values).join(` ${signOf(tally.operation.operator)} `)} = ${result}`;
}

function combined({ operation }: Tally, values: Values): number {
  return values.reduce((total, value) => operation.combine(total, value), operation.ofSet[0]);
}

function valueOfTerm({ values }: Amount): number {
  return values[0];
}

function wordNumber(number: number): string {
  return String(number).replace('-', '−');
}

function parityOf(number: number): string {
  return number & 1 ? 'odd' : 'even';
}
