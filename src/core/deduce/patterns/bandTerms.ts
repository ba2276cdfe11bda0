import { allDigits, countDigits, digitsIn, lowestDigit, only } from '../../puzzle/digitSet';
import { upTo } from '../../puzzle/grid';
import { MAX_SIZE, type Cell } from '../../puzzle/puzzle';
import type { Board } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import { hasLine, type Band } from '../board/geometry';
import { Fact } from '../cages/cageOptions';
import type { ShapedCage } from '../cages/shapedCage';
import type { Named } from '../technique';

/** Adding or multiplying: the two ways in which whole lines come to a known number. */
export interface Measure {
  readonly operator: 'add' | 'multiply';
  /** What each set of digits comes to. */
  readonly ofSet: readonly number[];
  join(a: number, b: number): number;
  /** Undoes `join`. */
  part(whole: number, known: number): number;
}

export const SUM = measure(
  'add',
  0,
  (a, b) => a + b,
  (a, b) => a - b,
);
export const PRODUCT = measure(
  'multiply',
  1,
  (a, b) => a * b,
  (a, b) => a / b,
);

function measure(
  operator: Measure['operator'],
  nothing: number,
  join: Measure['join'],
  part: Measure['part'],
): Measure {
  const ofSet = upTo(2 << MAX_SIZE).map((set) => digitsIn(set).reduce(join, nothing));
  return { operator, ofSet, join, part };
}

/** One part of what a band comes to. */
export interface Share {
  /** A lone cell; a cage's target, less its cells outside the band; or a cage's options. */
  readonly by: 'cell' | 'clue' | 'options';
  readonly cage: ShapedCage;
  /** The cells whose candidates decide it. */
  readonly cells: readonly Cell[];
}

/** A way to tell, from what the other shares can be, what is left for one. */
export interface Rule extends Named {
  readonly kind: 'exact' | 'parity' | 'bounds';
  readonly effort: number;
  /** How many of the others may be undecided, for a person to keep track of them. */
  readonly mostOpen: number;
  /** `rest` is the total less the decided shares, and `open` holds the values of the others. */
  allowed(measure: Measure, rest: number, open: readonly Values[]): Test | undefined;
}

export type Values = readonly number[];
export type Test = (value: number) => boolean;

/** What the `others` in a band leave for one share. */
export interface Remainder {
  readonly measure: Measure;
  readonly rule: Rule;
  readonly band: Band;
  readonly share: Share;
  readonly others: readonly Share[];
}

export function totalOf(measure: Measure, band: Band, size: number): number {
  const line = measure.ofSet[allDigits(size)];
  return band.lines.reduce((total) => measure.join(total, line), measure.ofSet[0]);
}

/** Divides a band into shares, unless more than `mostOpen` of them are plainly undecided. */
export function sharesOf(
  board: Board,
  measure: Measure,
  band: Band,
  mostOpen: number,
): Share[] | undefined {
  const { cages } = board.layout;
  // Most bands have too many, so they are counted before anything is built.
  let open = 0;
  for (const cage of cages) {
    if ((cage.lineSet & band.lineSet) === 0 || board.isFull(cage.cells)) continue;
    open += countOpenShares(board, measure, band, cage);
    if (open > mostOpen) return undefined;
  }
  const shares: Share[] = [];
  for (const cage of open > 0 ? cages : []) {
    if ((cage.lineSet & band.lineSet) === 0) continue;
    const by = simplestWay(board, measure, band, cage);
    if (by === 'options') shares.push({ by, cage, cells: cage.cells });
    else if (by === 'clue') {
      shares.push({ by, cage, cells: cage.cells.filter((cell) => !band.holds[cell]) });
    } else {
      for (const cell of cage.cells) if (band.holds[cell]) shares.push({ by, cage, cells: [cell] });
    }
  }
  return shares;
}

function simplestWay(board: Board, measure: Measure, band: Band, cage: ShapedCage): Share['by'] {
  let openInside = 0;
  let openOutside = 0;
  for (const cell of cage.cells) {
    if (board.digits[cell] !== 0) continue;
    if (band.holds[cell]) openInside++;
    else openOutside++;
  }
  if (cage.operator === measure.operator && openOutside < Math.min(openInside, 2)) return 'clue';
  return openInside > 1 && board.fewFillingsOf(cage) ? 'options' : 'cell';
}

function countOpenShares(board: Board, measure: Measure, band: Band, cage: ShapedCage): number {
  const by = simplestWay(board, measure, band, cage);
  if (by === 'options') return valuesByOptions(board, measure, band, cage)?.length === 1 ? 0 : 1;
  let open = 0;
  for (const cell of cage.cells) {
    const set = board.candidates[cell];
    if (band.holds[cell] === (by === 'cell') && set & (set - 1)) open++;
  }
  return open;
}

const DIGITS_IN = upTo(2 << MAX_SIZE).map(digitsIn);

/** What a share can come to, in ascending order; nothing if the board does not say. */
export function valuesOf(
  board: Board,
  measure: Measure,
  band: Band,
  { by, cage, cells }: Share,
): readonly number[] | undefined {
  if (by === 'cell') return DIGITS_IN[board.candidates[cells[0]]];
  if (by === 'clue') {
    const reckoning = reckonClue(board, measure, cage, cells);
    if (reckoning?.open === undefined) return reckoning && [reckoning.rest];
    return DIGITS_IN[board.candidates[reckoning.open]]
      .map((digit) => measure.part(reckoning.rest, digit))
      .filter(Number.isInteger)
      .reverse();
  }
  return valuesByOptions(board, measure, band, cage);
}

function valuesByOptions(
  board: Board,
  measure: Measure,
  band: Band,
  cage: ShapedCage,
): readonly number[] | undefined {
  const options = board.optionsOf(cage);
  if (!options?.areFew) return undefined;
  const fact = measure === SUM ? Fact.Sums : Fact.Products;
  return options.remember(fact, cage, band.lineSet, () => {
    const values: number[] = [];
    for (const filling of options.fillings) {
      const value = valueOf(measure, band, cage, filling);
      if (!values.includes(value)) values.push(value);
    }
    return values.length > 1 ? values.sort((a, b) => a - b) : values;
  });
}

/** Leaves a share only the digits that give it a value which passes. */
export function keepValues(
  board: Board,
  measure: Measure,
  band: Band,
  { by, cage, cells }: Share,
  passes: (value: number) => boolean,
): void {
  const keepDigits = (cell: Cell, valueWith: (digit: number) => number): void => {
    for (const digit of DIGITS_IN[board.candidates[cell]]) {
      if (!passes(valueWith(digit))) board.remove(cell, only(digit));
    }
  };
  if (by === 'cell') return keepDigits(cells[0], (digit) => digit);
  if (by === 'clue') {
    const reckoning = reckonClue(board, measure, cage, cells);
    if (reckoning?.open === undefined) return;
    return keepDigits(reckoning.open, (digit) => measure.part(reckoning.rest, digit));
  }
  if (!board.fewFillingsOf(cage)) return;
  board.keepFillings(cage, (filling) => passes(valueOf(measure, band, cage, filling)));
}

export function valueOf(measure: Measure, band: Band, cage: ShapedCage, filling: Filling): number {
  let value = measure.ofSet[0];
  for (const { line, index } of cage.segments) {
    if (hasLine(band.lineSet, line)) {
      value = measure.join(value, measure.ofSet[filling.inSegment[index]]);
    }
  }
  return value;
}

/** A target less the settled cells among `outside`, and the one cell there that may be open. */
function reckonClue(
  board: Board,
  measure: Measure,
  { target }: ShapedCage,
  outside: readonly Cell[],
): { rest: number; open: Cell | undefined } | undefined {
  let rest = Number(target);
  if (!Number.isSafeInteger(rest)) return undefined;
  let open: Cell | undefined;
  for (const cell of outside) {
    const set = board.candidates[cell];
    if (countDigits(set) === 1) rest = measure.part(rest, lowestDigit(set));
    else if (open === undefined) open = cell;
    else return undefined;
  }
  return { rest, open };
}
