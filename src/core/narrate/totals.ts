// Line totals: what whole lines come to, what their other parts take, and what that leaves.
import type { Amount, Estimate, BandTally } from '../deduce/reasons/tally';
import { allDigits } from '../puzzle/digitSet';
import { signOf } from '../puzzle/operators';
import { valuesOf } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { tellListing } from './cageOptions';
import { spelled } from './narrator';
import { tellOutcomes, tellRemovals, tellWhatIsLeft, type Conclusion } from './outcomes';
import type { Script } from './script';
import { tellSifted } from './siftings';
import { tellSign } from './signs';
import { combined, MOST_IN_WORKING, nameTerm, parityOf, splitOutside, tellTerm } from './terms';
import { wordAmount, wordNumber, WORDS, wordWorking } from './terms';

export function tellTotal(script: Script, tally: BandTally, conclusion: Conclusion): void {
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
  if (own.by === 'cell') return tellCell(script, tally, conclusion);
  script.endBeat();
  if (sifting) {
    tellListing(script, sifting);
    script.endBeat();
    script.add((say) => `${nameTerm(say, tally, own, true)} must ${plural} to ${needed}`);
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
  tellBeyond(script, tally);
  tellCell(script, tally, conclusion);
}

/** A bound or a parity says what a cell is not. Only its candidates say what that leaves. */
function tellCell(script: Script, { estimates }: BandTally, conclusion: Conclusion): void {
  if (estimates.length === 0) return tellOutcomes(script, conclusion);
  tellRemovals(script, conclusion.outcomes, () => 'so');
  tellWhatIsLeft(script, conclusion);
}

/** From a cage's part in the lines to its one open cell outside them. */
function tellBeyond(script: Script, tally: BandTally): void {
  const { operation, own, estimates, beyond, rest } = tally;
  if (!beyond) return;
  const { less } = WORDS[operation.operator];
  tellSign(script, own.cage);
  script.show(own.cells);
  const [, known] = splitOutside(script, own);
  script.add((say) => {
    const also = known.length > 0 ? `, or ${beyond.rest} without its ${listOf(known)} outside` : '';
    return `all of ${say.theCage(own.cage)} makes ${own.cage.target}${also}`;
  });
  beyond.values.forEach((values, at) => {
    const { by, left } = estimates.at(at) ?? { by: 'exact', left: [rest] };
    const fitting = left.filter(
      (part) => by !== 'exact' || values.includes(operation.takeAway(beyond.rest, part)),
    );
    if (fitting.length > 0 && fitting.length < left.length) {
      const unfit = left.filter((part) => !fitting.includes(part));
      script.add(() => `with ${listOf(unfit, 'or')} inside, no digit would complete it`);
    }
    const isOneNumber = by !== 'parity' && fitting.length === 1 && values.length === 1;
    const working = isOneNumber ? `${beyond.rest} ${less} ${fitting[0]} = ` : '';
    script.add(
      (say) => `that leaves ${wordAmount(by, values, working)} for ${say.cell(beyond.cell)}`,
    );
  });
}

/** The terms that have one value, and what they leave. */
function tellDecided(script: Script, tally: BandTally): void {
  const { operation, lines, total, decided, rest, estimates } = tally;
  const whole = decided.filter(({ by, cells }) => by === 'clue' && cells.length === 0);
  const cells = decided.filter(({ by }) => by === 'cell');
  const taken: number[] = [];
  const take = (terms: readonly Amount[]): string => wordWorking(tally, terms.map(valueOfTerm));

  for (const { cage } of whole) tellSign(script, cage);
  script.list(whole, (say, some) => {
    const labels = listOf(some.map(({ cage }) => say.label(cage)));
    return `the ${labels} ${some.length > 1 ? 'cages there make' : 'cage accounts for'} ${combined(tally, some.map(valueOfTerm))}`;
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
function tellEstimate(script: Script, tally: BandTally, estimate: Estimate): void {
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

function wordLeft({ by, left }: Estimate): string {
  return wordAmount(by === 'least' ? 'most' : by === 'most' ? 'least' : by, left);
}

function valueOfTerm({ values }: Amount): number {
  return values[0];
}
