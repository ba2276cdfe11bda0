import { allDigits, countDigits, digitsIn, lowestDigit, only } from '../puzzle/digitSet';
import { upTo } from '../puzzle/grid';
import { MAX_SIZE, type Cell } from '../puzzle/puzzle';
import type { Board } from './board';
import type { Filling } from './fillings';
import { hasLine, type Band } from './lines';
import type { ShapedCage } from './shapedCage';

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

export function totalOf(measure: Measure, band: Band, size: number): number {
  const line = measure.ofSet[allDigits(size)];
  return band.lines.reduce((total) => measure.join(total, line), measure.ofSet[0]);
}

/** Divides a band into shares, each reckoned in the simplest way that says enough. */
export function sharesOf(board: Board, measure: Measure, band: Band): Share[] {
  const shares: Share[] = [];
  for (const cage of board.layout.cages) {
    if ((cage.lineSet & band.lineSet) === 0) continue;
    let [openInside, openOutside] = [0, 0];
    for (const cell of cage.cells) {
      if (board.digits[cell] !== 0) continue;
      if (band.holds[cell]) openInside++;
      else openOutside++;
    }
    if (cage.operator === measure.operator && openOutside < Math.min(openInside, 2)) {
      shares.push({ by: 'clue', cage, cells: cage.cells.filter((cell) => !band.holds[cell]) });
    } else if (openInside > 1 && board.fewFillingsOf(cage)) {
      shares.push({ by: 'options', cage, cells: cage.cells });
    } else {
      for (const cell of cage.cells) {
        if (band.holds[cell]) shares.push({ by: 'cell', cage, cells: [cell] });
      }
    }
  }
  return shares;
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
  const options = board.optionsOf(cage);
  if (!options?.areFew) return undefined;
  const key = measure === SUM ? band.lineSet & cage.lineSet : -(band.lineSet & cage.lineSet);
  return options.remember(key, () => {
    const values = options.fillings.map((filling) => valueOf(measure, band, cage, filling));
    return [...new Set(values)].sort((a, b) => a - b);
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
