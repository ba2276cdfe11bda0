// A band of whole lines has a known sum and product. This splits that total into terms, one for each
// cage or cell, so that the values of the other terms can limit what one of them is.
import { allDigits, countDigits } from '../../puzzle/digitSet';
import { hasLine } from '../../puzzle/lines';
import { ascending, type Cell } from '../../puzzle/puzzle';
import { cagesIn } from '../board/cageLayout';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Band } from '../board/geometry';
import { valuesInSet, type LineOperation } from '../board/ruleTables';
import { FactId, type Fact } from '../cages/cageOptions';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import type { Named } from '../technique';

const SUMS = termValues(FactId.Sums, 'add');
const PRODUCTS = termValues(FactId.Products, 'multiply');

/** One term of a band's sum or product. */
export interface Term {
  /**
   * Where its value comes from: one cell; a cage's target less its cells outside the band; or a
   * cage's options.
   */
  readonly by: 'cell' | 'clue' | 'options';
  readonly cage: ShapedCage;
  /** The cells whose candidates decide it. */
  readonly cells: readonly Cell[];
}

/** A way to limit one term, given the values that the other terms can have. */
export interface TotalRule extends Named {
  readonly kind: 'exact' | 'parity' | 'bounds';
  readonly effort: number;
  /** How many of the others may be undecided, for a person to keep track of them. */
  readonly mostOpen: number;
  /**
   * `rest` is the total less the decided terms, and `open` holds the values of the undecided ones.
   */
  allowed(operation: LineOperation, rest: number, open: readonly Values[]): Test | undefined;
}

export type Values = readonly number[];
export type Test = (value: number) => boolean;

/** One term of a band, to be limited by a rule and the `others`. */
export interface Remainder {
  readonly operation: LineOperation;
  readonly rule: TotalRule;
  readonly band: Band;
  readonly term: Term;
  readonly others: readonly Term[];
}

export function totalOf(operation: LineOperation, band: Band, size: number): number {
  const line = operation.ofSet[allDigits(size)];
  return band.lines.reduce((total) => operation.combine(total, line), operation.ofSet[0]);
}

/**
 * Splits a band's total into terms. Returns undefined if more than `mostOpen` of them are
 * undecided.
 */
export function termsOf(
  board: CandidateBoard,
  operation: LineOperation,
  band: Band,
  mostOpen: number,
): Term[] | undefined {
  const cages = cagesIn(board.layout, band);
  // Most bands have too many, so they are counted before anything is built.
  let open = 0;
  for (let at = 0; at < cages.length; at++) {
    if (board.isFull(cages[at].cells)) continue;
    open += countOpenTerms(board, operation, band, cages[at]);
    if (open > mostOpen) return undefined;
  }
  const terms: Term[] = [];
  if (open === 0) return terms;
  cages.forEach((cage) => {
    const by = sourceOfTerm(board, operation, band, cage);
    if (by === 'options') terms.push({ by, cage, cells: cage.cells });
    else if (by === 'clue') {
      terms.push({ by, cage, cells: cage.cells.filter((cell) => !band.holds[cell]) });
    } else {
      cage.cells.forEach((cell) => band.holds[cell] && terms.push({ by, cage, cells: [cell] }));
    }
  });
  return terms;
}

/** Chooses the simplest way to account for the part of a cage that lies in the band. */
function sourceOfTerm(
  board: CandidateBoard,
  operation: LineOperation,
  band: Band,
  cage: ShapedCage,
): Term['by'] {
  let openInside = 0;
  let openOutside = 0;
  const { cells, operator, operators } = cage;
  for (let at = 0; at < cells.length; at++) {
    if (board.digits[cells[at]] !== 0) continue;
    if (band.holds[cells[at]]) openInside++;
    else openOutside++;
  }
  const totalsAlike =
    operator !== 'given' && operators.length === 1 && operators[0] === operation.operator;
  if (totalsAlike && openOutside < 2 && openOutside < openInside) return 'clue';
  return openInside > 1 && board.fewFillingsOf(cage) ? 'options' : 'cell';
}

function countOpenTerms(
  board: CandidateBoard,
  operation: LineOperation,
  band: Band,
  cage: ShapedCage,
): number {
  const by = sourceOfTerm(board, operation, band, cage);
  if (by === 'options') return valuesByOptions(board, operation, band, cage)?.length === 1 ? 0 : 1;
  let open = 0;
  const { cells } = cage;
  for (let at = 0; at < cells.length; at++) {
    const set = board.candidates[cells[at]];
    if (set & (set - 1) && band.holds[cells[at]] === (by === 'cell')) open++;
  }
  return open;
}

/**
 * Returns the values that a term can have, in ascending order, or undefined if they are not known.
 */
export function termValuesOf(
  board: CandidateBoard,
  operation: LineOperation,
  band: Band,
  { by, cage, cells }: Term,
): readonly number[] | undefined {
  if (by === 'cell') return valuesInSet(cage.rules, board.candidates[cells[0]]);
  if (by === 'clue') {
    const remainder = restOfTarget(board, operation, cage, cells);
    if (remainder?.open === undefined) return remainder && [remainder.rest];
    return valuesInSet(cage.rules, board.candidates[remainder.open])
      .map((value) => operation.takeAway(remainder.rest, value))
      .filter(Number.isInteger)
      .reverse();
  }
  return valuesByOptions(board, operation, band, cage);
}

function valuesByOptions(
  board: CandidateBoard,
  operation: LineOperation,
  band: Band,
  cage: ShapedCage,
): readonly number[] | undefined {
  const options = board.optionsOf(cage);
  if (!options?.areFew) return undefined;
  return options.recall(operation.operator === 'add' ? SUMS : PRODUCTS, cage, band);
}

function termValues(id: Fact['id'], operator: LineOperation['operator']): Fact {
  return {
    id,
    workOut(fillings, cage, band) {
      const operation = cage.rules[operator];
      const values: number[] = [];
      for (let at = 0; operation && at < fillings.length; at++) {
        const value = termValueOf(operation, band, cage, fillings[at]);
        if (!values.includes(value)) values.push(value);
      }
      return ascending(values);
    },
  };
}

/** Removes the candidates that would give the term a value that does not pass. */
export function keepValues(
  board: CandidateBoard,
  operation: LineOperation,
  band: Band,
  { by, cage, cells }: Term,
  passes: (value: number) => boolean,
): void {
  const keepDigits = (cell: Cell, termWith: (value: number) => number): void => {
    for (const value of valuesInSet(cage.rules, board.candidates[cell])) {
      if (!passes(termWith(value))) board.remove(cell, cage.rules.withValue[value]);
    }
  };
  if (by === 'cell') return keepDigits(cells[0], (value) => value);
  if (by === 'clue') {
    const remainder = restOfTarget(board, operation, cage, cells);
    if (remainder?.open === undefined) return;
    return keepDigits(remainder.open, (value) => operation.takeAway(remainder.rest, value));
  }
  if (!board.fewFillingsOf(cage)) return;
  board.keepFillings(cage, (filling) => passes(termValueOf(operation, band, cage, filling)));
}

export function termValueOf(
  operation: LineOperation,
  band: Band,
  cage: ShapedCage,
  filling: Filling,
): number {
  let value = operation.ofSet[0];
  const { segments } = cage;
  const { inSegment } = filling;
  for (let at = 0; at < segments.length; at++) {
    if (hasLine(band.lineSet, segments[at].line))
      value = operation.combine(value, operation.ofSet[inSegment[at]]);
  }
  return value;
}

/**
 * Takes the settled cells of `outside` from the target. Returns the rest, and the one cell that is
 * still open. Returns undefined if several are.
 */
export function restOfTarget(
  board: CandidateBoard,
  operation: LineOperation,
  { target }: ShapedCage,
  outside: readonly Cell[],
): { rest: number; open: Cell | undefined } | undefined {
  let rest = Number(target);
  if (!Number.isSafeInteger(rest)) return undefined;
  let open: Cell | undefined;
  for (const cell of outside) {
    const set = board.candidates[cell];
    if (countDigits(set) === 1) rest = operation.takeAway(rest, operation.ofSet[set]);
    else if (open === undefined) open = cell;
    else return undefined;
  }
  return { rest, open };
}
