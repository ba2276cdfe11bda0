// The arithmetic of a line total, in the order in which a person would do it.
import { sumOf } from '../../puzzle/operators';
import type { GridLine } from '../../puzzle/lines';
import { ascending, type Cage, type Cell } from '../../puzzle/puzzle';
import { digitOf, type Value } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { LineOperation } from '../board/ruleTables';
import { restOfTarget, termValueOf, termValuesOf, totalOf } from '../patterns/bandTerms';
import type { Remainder, Term, Test, Values } from '../patterns/bandTerms';
import { extremeOf, type Bound } from './extremes';
import { shareOf, type Occasion, type Share } from './options';
import { siftingOf, type Sifting } from './sifting';

/** A term with the values that it can have, in ascending order. */
export interface Amount extends Term {
  readonly values: Values;
  /** For a term that comes from a cage's options. */
  readonly share?: Share;
}

/** What the undecided terms come to, and so what they leave to the term in question. */
export interface Estimate {
  readonly by: 'exact' | 'parity' | Bound;
  readonly terms: readonly EstimatedTerm[];
  /** Their total: its bound, a number of its parity, or each value that it can have. */
  readonly together: Values;
  /** The same for what is left. */
  readonly left: Values;
}

export interface EstimatedTerm extends Amount {
  /** Its bound, a number of its parity, or all its values. */
  readonly estimate: Values;
  /** An earlier step has shown this. */
  readonly isKnown?: boolean;
  /** The candidates that set its bound, if the cage's options are not needed to see it. */
  readonly extreme?: { readonly side: 'inside' | 'outside'; readonly values: readonly Value[] };
}

export interface BandTally {
  readonly kind: 'tally';
  readonly operation: LineOperation;
  readonly lines: readonly GridLine[];
  readonly total: number;
  readonly decided: readonly Amount[];
  /** The total less the decided terms. */
  readonly rest: number;
  /** None if every other term is decided, and two if there is a bound on each side. */
  readonly estimates: readonly Estimate[];
  readonly own: Term;
  /** For a term that comes from a cage's options. */
  readonly sifting?: Sifting;
  /** For a term that comes from a clue: what that leaves to the cage's open cell outside the lines. */
  readonly beyond?: {
    readonly cell: Cell;
    /** The cage's target, less its known digits outside the lines. */
    readonly rest: number;
    /** One for each estimate, or else just one. */
    readonly values: readonly Values[];
  };
}

export function tallyOf(occasion: Occasion, subject: Remainder, passes: Test): BandTally {
  const { board } = occasion;
  const { operation, band, term: own } = subject;
  const { lines } = band;
  const valuesOfTerm = (term: Term): Values => termValuesOf(board, operation, band, term) ?? [];
  const others = subject.others.map((term) => ({
    ...term,
    values: valuesOfTerm(term),
    share: term.by === 'options' ? shareOf(occasion, term.cage, lines) : undefined,
  }));
  const decided = others.filter(({ values }) => values.length === 1);
  const open = others.filter(({ values }) => values.length > 1);
  const total = totalOf(operation, band, board.layout.size);
  const rest = decided.reduce((left, { values }) => operation.takeAway(left, values[0]), total);
  const refuted = valuesOfTerm(own).filter((value) => !passes(value));
  const estimates = (open.length > 0 ? estimatesOf(board, subject, open, rest, refuted) : []).map(
    (estimate) => ({
      ...estimate,
      terms: estimate.terms.map((term) => ({
        ...term,
        isKnown: occasion.shown.amounts.has(keyOfAmount(operation, estimate, term)),
      })),
    }),
  );
  const sifting =
    own.by === 'options'
      ? siftingOf(occasion, own.cage, lines, (filling) =>
          passes(termValueOf(operation, band, own.cage, filling)),
        )
      : undefined;
  const tally: BandTally = {
    kind: 'tally',
    operation,
    lines,
    total,
    decided,
    rest,
    estimates,
    own,
  };
  return { ...tally, sifting, beyond: beyondOf(board, tally) };
}

function beyondOf(board: CandidateBoard, tally: BandTally): BandTally['beyond'] {
  const { operation, own, estimates } = tally;
  const outside = own.by === 'clue' && restOfTarget(board, operation, own.cage, own.cells);
  if (!outside || outside.open === undefined) return undefined;
  const needs = estimates.length > 0 ? estimates : [{ by: 'exact', left: [tally.rest] }];
  const values = needs.map(({ by, left }) =>
    ascending(left.map((value) => operation.takeAway(outside.rest, value))).filter(
      (value) => by !== 'exact' || digitOf(own.cage.rules, value) !== 0,
    ),
  );
  return { cell: outside.open, rest: outside.rest, values };
}

/** The same for two tallies that find the same about the same part of a cage. */
export function keyOfAmount(
  { operator }: LineOperation,
  { by }: Estimate,
  { share, estimate }: EstimatedTerm,
): string {
  return share ? `${operator} ${share.cells.join()} ${by} ${estimate.join()}` : '';
}

/** The sum of two digits is odd or even with their difference, whichever they are. */
export function isPairApart({ operator, cells }: Cage, lines: readonly GridLine[]): boolean {
  const isInside = cells.every((cell) => lines.some((line) => line.cells.includes(cell)));
  return operator === 'subtract' && cells.length === 2 && isInside;
}

function estimatesOf(
  board: CandidateBoard,
  { operation, rule, term }: Remainder,
  open: readonly Amount[],
  rest: number,
  refuted: Values,
): Estimate[] {
  const summed = (by: Estimate['by'], pick: (amount: Amount) => number): Estimate => {
    const together = open.reduce((sum, amount) => sum + pick(amount), 0);
    const terms = open.map((amount) => ({
      ...amount,
      estimate: [pick(amount)],
      extreme: by === 'least' || by === 'most' ? extremeFor(board, amount, by) : undefined,
    }));
    return { by, terms, together: [together], left: [rest - together] };
  };
  if (rule.kind === 'parity') return [summed('parity', ({ values }) => values[0])];

  if (operation.operator === 'add' && (rule.kind === 'bounds' || open[0].values.length > 2)) {
    const least = summed('least', ({ values }) => values[0]);
    const most = summed('most', ({ values }) => values[values.length - 1]);
    const tooHigh = refuted.filter((value) => value > least.left[0]).length;
    const tooLow = refuted.filter((value) => value < most.left[0]).length;
    // A long list of values is not worth reading when its ends say enough.
    if (tooHigh + tooLow === refuted.length && refuted.length > 0)
      return [...(tooHigh > 0 ? [least] : []), ...(tooLow > 0 ? [most] : [])];
  }
  const { rules } = board.layout;
  const [{ values }] = open;
  const left = values
    .map((value) => operation.takeAway(rest, value))
    .filter((value) => Number.isInteger(value) && value >= 0)
    .filter((value) => term.by !== 'cell' || digitOf(rules, value) !== 0);
  const terms = [{ ...open[0], estimate: values }];
  return [{ by: 'exact', terms, together: values, left: ascending(left) }];
}

function extremeFor(
  { candidates }: CandidateBoard,
  { cage, share, values }: Amount,
  bound: Bound,
): EstimatedTerm['extreme'] {
  if (!share) return undefined;
  const wanted = BigInt(values[bound === 'least' ? 0 : values.length - 1]);
  const inside = extremeOf(cage.rules, candidates, share.cells, bound);
  if (inside && sumOf(inside) === wanted) return { side: 'inside', values: inside };
  if (cage.operator !== 'add') return undefined;
  const others = cage.cells.filter((cell) => !share.cells.includes(cell));
  const outside = extremeOf(cage.rules, candidates, others, bound === 'least' ? 'most' : 'least');
  const isExact = outside && cage.target - sumOf(outside) === wanted;
  return isExact ? { side: 'outside', values: outside } : undefined;
}
