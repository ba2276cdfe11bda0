import type { CandidateBoard } from '../deduce/board/candidateBoard';
import type { Filling } from '../deduce/cages/filling';
import {
  totalOf,
  termValueOf,
  termValuesOf,
  type Remainder,
  type Term,
} from '../deduce/patterns/bandTerms';
import type { CellOutcome, Telling } from '../deduce/technique';
import { allDigits, lowestDigit } from '../puzzle/digitSet';
import { signOf } from '../puzzle/operators';
import { ascending } from '../puzzle/puzzle';
import { digitOf, valuesOf } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import {
  combinationsAmong,
  fillingsByClue,
  goesAgainst,
  MOST_IN_BRACKETS,
  spellOut,
  tellOptions,
} from './cageOptions';
import { clauses, inNumberOrder, nameLines, type Narrator } from './narrator';
import { tellObstacles } from './obstacles';
import { tellOutcomes } from './outcomes';
import { tellSigns } from './signs';

const WORDS = {
  add: { singular: 'adds up', plural: 'add up', noun: 'total' },
  multiply: { singular: 'multiplies', plural: 'multiply', noun: 'product' },
};

/** A term with the values that it can have. */
interface ValuedTerm extends Term {
  readonly values: readonly number[];
}

/** "Row 3 adds up to 21", "Its 7+ and 9+ cages make 16", "So row 3, column 6 is 5". */
export function tellTotal(
  say: Narrator,
  subject: Remainder,
  passes: (value: number) => boolean,
  outcomes: readonly CellOutcome[],
): Telling {
  const { operation, rule, band } = subject;
  const { board } = say;
  const withValues = (term: Term): ValuedTerm => ({
    ...term,
    values: termValuesOf(board, operation, band, term) ?? [],
  });
  const [own, others] = [withValues(subject.term), subject.others.map(withValues)];
  const decided = others.filter(({ values }) => values.length === 1);
  const open = others.filter(({ values }) => values.length > 1);
  const total = totalOf(operation, band, board.layout.size);
  const rest = decided.reduce((left, { values }) => operation.takeAway(left, values[0]), total);
  const isOneLine = band.lines.length === 1;
  const words = WORDS[operation.operator];
  const reasons = [
    ...[own, ...others].flatMap(({ by, cage }) => (by === 'clue' ? tellSigns(say, cage) : [])),
    `${say.lines(band.lines)} ${isOneLine ? words.singular : words.plural} to ${total}`,
    ...tellDecided(say, subject, decided, open.length > 0 ? rest : undefined),
  ];

  let needed = String(rest);
  if (open.length > 0) {
    const [told, left] = tellOpen(
      say,
      subject,
      open,
      rest,
      refutedValues(board, subject, outcomes, passes),
    );
    reasons.push(...told);
    needed = left;
  }
  const what = rule.kind === 'parity' ? 'odd and even parts' : nameOperation(subject);
  const look = `Look at the ${what} of ${nameLines(band.lines)}`;
  if (own.by === 'cell') {
    const conclusion = open.length > 0 ? tellCell(say, needed, outcomes[0]) : undefined;
    return { look, reasons, conclusion };
  }
  reasons.push(`so ${nameTerm(say, subject, own)} must ${words.plural} to ${needed}`);
  if (own.by === 'options') {
    return { look, reasons: [...reasons, ...tellFitting(say, subject, passes, outcomes)] };
  }
  const outside = own.cells.filter((cell) => cell !== outcomes[0].cell);
  const known = outside.map((cell) => say.value(lowestDigit(board.candidates[cell])));
  const also = known.length > 0 ? `, and also has ${listOf(known)}` : '';
  const conclusion = `the whole cage makes ${own.cage.target}${also}, so ${tellOutcomes(say, outcomes)}`;
  return { look, reasons, conclusion };
}

/** "So row 6, column 6 must be an odd number, which rules out 2" */
function tellCell(
  say: Narrator,
  needed: string,
  { cell, left, removed, byWhatIsLeft }: CellOutcome,
): string {
  const must = `so ${say.cell(cell)} must be ${needed}`;
  if (!byWhatIsLeft) return `${must}, which rules out ${say.allOf(removed)}`;
  if (needed === say.anyOf(left)) return must;
  if ((left | removed) === allDigits(say.board.layout.size)) return `${must}: ${say.anyOf(left)}`;
  return `${must}. Of the digits still open to it (${say.allOf(left | removed)}), that leaves ${say.anyOf(left)}`;
}

/** Says which options of the cage give the term the value needed. */
function tellFitting(
  say: Narrator,
  subject: Remainder,
  passes: (value: number) => boolean,
  outcomes: readonly CellOutcome[],
): string[] {
  const { operation, band } = subject;
  const { cage } = subject.term;
  const fits = (filling: Filling): boolean => passes(termValueOf(operation, band, cage, filling));
  const against = goesAgainst(cage, outcomes);
  const fitting = fillingsByClue(say.board, cage)?.filter(fits) ?? [];
  const ways = inNumberOrder([...new Set(fitting.map((filling) => spellTerm(subject, filling)))]);
  if (ways.length > 0 && ways.length <= MOST_IN_BRACKETS) {
    const excluded = fitting.filter(against);
    const obstacles = excluded.length > 0 ? [`but ${tellObstacles(say, cage, excluded)}`] : [];
    return [`that takes ${listOf(ways, 'or')}`, ...obstacles];
  }
  const all = say.board.fewFillingsOf(cage) ?? [];
  const [kept, lost] = [all.filter(fits), all.filter(against)];
  const options = tellOptions(say, cage, (filling) => against(filling) && fits(filling));
  const isSettledByDigits = lost.every((filling) =>
    kept.every(({ combination }) => combination !== filling.combination),
  );
  if (isSettledByDigits && kept.length > 0) {
    const verdict =
      combinationsAmong(kept).length <= combinationsAmong(lost).length
        ? `only ${spellOut(cage, kept)} can give the ${nameOperation(subject)} needed`
        : `the ${nameOperation(subject)} rules out ${spellOut(cage, lost)}`;
    return [...options, verdict];
  }
  const supposed = outcomes.map(
    ({ cell, removed }) => `${say.anyOf(removed)} in ${say.cell(cell)}`,
  );
  const values = listOf(ascending(refutedValues(say.board, subject, outcomes, passes)), 'or');
  return values === ''
    ? options
    : [...options, `with ${supposed.join(', or ')}, that part would come to ${values}`];
}

/** "3 + 6 (with 5 outside)" */
function spellTerm({ operation, band, term }: Remainder, { inCell }: Filling): string {
  const [inside, outside] = [true, false].map((holds) =>
    valuesOf(
      term.cage.rules,
      ascending(
        inCell.filter((_, at) => band.holds[term.cage.cells[at]] === holds).map(lowestDigit),
      ),
    ),
  );
  const working = inside.join(` ${signOf(operation.operator)} `);
  return outside.length > 0 ? `${working} (with ${listOf(outside)} outside)` : working;
}

/** Returns the values that the term would have with the digits that the step removes. */
function refutedValues(
  board: CandidateBoard,
  { operation, band, term }: Remainder,
  outcomes: readonly CellOutcome[],
  passes: (value: number) => boolean,
): number[] {
  const values = outcomes.flatMap(({ cell, removed }) => {
    const supposed = board.copy(board.candidates.with(cell, removed));
    return termValuesOf(supposed, operation, band, term) ?? [];
  });
  return [...new Set(values)].filter((value) => !passes(value));
}

/** Describes the terms that have one value, and their total. */
function tellDecided(
  say: Narrator,
  subject: Remainder,
  decided: readonly ValuedTerm[],
  rest: number | undefined,
): string[] {
  if (decided.length === 0) return [];
  const { operation, band } = subject;
  const together = (terms: readonly ValuedTerm[]): number =>
    terms.reduce((total, { values }) => operation.combine(total, values[0]), operation.ofSet[0]);
  const whole = decided.filter(({ by, cells }) => by === 'clue' && cells.length === 0);
  const cells = decided.filter(({ by }) => by === 'cell');
  const worked = decided.filter((term) => !whole.includes(term) && !cells.includes(term));
  const its = band.lines.length === 1 ? 'its' : 'their';

  const parts: string[] = [];
  if (whole.length > 0) {
    const labels = listOf(whole.map(({ cage }) => say.label(cage)));
    parts.push(
      `${its} ${labels} ${whole.length > 1 ? 'cages make' : 'cage accounts for'} ${together(whole)}`,
    );
  }
  for (const term of worked) parts.push(tellTerm(say, subject, term, String(term.values[0])));
  if (cells.length === 1) parts.push(`${say.cell(cells[0].cells[0])} is ${cells[0].values[0]}`);
  if (cells.length > 1) {
    say.point(cells.flatMap((term) => term.cells));
    const digits = ascending(cells.map(({ values }) => values[0]));
    const working =
      digits.length <= 4 ? `${digits.join(` ${signOf(operation.operator)} `)} = ` : '';
    const other = parts.length > 0 ? 'other ' : '';
    parts.push(`${its} ${other}known digits make ${working}${together(cells)}`);
  }
  const leaves = rest === undefined ? '' : `, which leaves ${rest}`;
  if (parts.length === 1) return [parts[0] + leaves];
  return [clauses(parts), `together that is ${together(decided)}${leaves}`];
}

/** Returns the sentences about the undecided terms, and the words for what they leave of `rest`. */
function tellOpen(
  say: Narrator,
  subject: Remainder,
  open: readonly ValuedTerm[],
  rest: number,
  refuted: readonly number[],
): [string[], string] {
  const each = (describe: (values: readonly number[]) => string): string =>
    clauses(open.map((term) => tellTerm(say, subject, term, describe(term.values))));
  const sum = (pick: (values: readonly number[]) => number): number =>
    open.reduce((total, { values }) => total + pick(values), 0);
  const lowest = (values: readonly number[]): number => values[0];
  const highest = (values: readonly number[]): number => values[values.length - 1];
  const inAll = (amount: string): string[] =>
    open.length > 1 ? [`in all, that is ${amount}`] : [];

  const [least, most] = [rest - sum(highest), rest - sum(lowest)];
  const isBounded =
    subject.operation.operator === 'add' && refuted.every((value) => value < least || value > most);
  // A long list of values is not worth reading when its ends say enough.
  if (subject.rule.kind === 'exact' && !(isBounded && open[0].values.length > 2)) {
    const { rules } = say.board.layout;
    const isPossible = (value: number): boolean =>
      subject.term.by === 'cell'
        ? digitOf(rules, value) !== 0
        : value >= Math.min(1, rules.values[0]);
    const left = open[0].values
      .map((value) => subject.operation.takeAway(rest, value))
      .filter((value) => Number.isInteger(value) && isPossible(value));
    return [[each((values) => listOf(values, 'or'))], listOf(ascending(left), 'or') || 'nothing'];
  }
  if (subject.rule.kind === 'parity') {
    const kind = (number: number): string => (number & 1 ? 'an odd number' : 'an even number');
    return [
      [each((values) => kind(values[0])), ...inAll(kind(sum(lowest)))],
      kind(rest - sum(lowest)),
    ];
  }
  if (refuted.every((value) => value > most)) {
    const told = each((values) => `at least ${lowest(values)}`);
    return [[told, ...inAll(`at least ${sum(lowest)}`)], `at most ${most}`];
  }
  if (refuted.every((value) => value < least)) {
    const told = each((values) => `at most ${highest(values)}`);
    return [[told, ...inAll(`at most ${sum(highest)}`)], `at least ${least}`];
  }
  const told = each((values) => `${lowest(values)} to ${highest(values)}`);
  return [[told, ...inAll(`${sum(lowest)} to ${sum(highest)}`)], `between ${least} and ${most}`];
}

/** "the 12× cage (2 × 6 or 3 × 4) adds up to 7 or 8" */
function tellTerm(say: Narrator, subject: Remainder, term: Term, amount: string): string {
  const { by, cage, cells } = term;
  if (by === 'cell') return `${say.cell(cells[0])} is ${amount}`;
  const verb = WORDS[subject.operation.operator].singular;
  const isWhole = cage.cells.every((cell) => subject.band.holds[cell]);
  if (by === 'clue') {
    const outside = cells.map((cell) => say.board.candidates[cell]);
    const known = outside.every((set) => (set & (set - 1)) === 0)
      ? listOf(outside.map((set) => say.value(lowestDigit(set))))
      : say.cells(cells);
    return `${say.cageIn(cage, subject.band.lineSet)} without ${cells.length === 1 && /^\d/.test(known) ? 'its ' : ''}${known} makes ${amount}`;
  }
  const fillings = say.board.fewFillingsOf(cage) ?? [];
  let options = combinationsAmong(fillings).length > 4 ? '' : ` (${spellOut(cage, fillings)})`;
  // A difference is odd or even with the sum of its digits, whichever they are.
  if (subject.rule.kind === 'parity' && cage.operator === 'subtract' && isWhole) {
    options = cage.cells.length === 2 ? ` (two digits ${cage.target} apart)` : '';
  }
  return `${nameTerm(say, subject, term)}${options} ${verb} to ${amount}`;
}

/** "the 12× cage", "this row's part of the 12× cage" */
function nameTerm(say: Narrator, { band }: Remainder, { cage }: Term): string {
  const name = say.cageIn(cage, band.lineSet);
  const inside = cage.cells.filter((cell) => band.holds[cell]);
  if (inside.length === cage.cells.length) return name;
  say.point(inside);
  const { kind } = band.lines[0];
  return `${band.lines.length > 1 ? `these ${kind}s'` : `this ${kind}'s`} part of ${name}`;
}

function nameOperation({ operation }: Remainder): string {
  return WORDS[operation.operator].noun;
}
