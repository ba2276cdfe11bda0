// Why a cell loses a digit that one of its cage's options still has.
import { digitsIn, hasDigit, lowestDigit, only, setOf } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit, Digits } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { ShapedCage } from '../cages/shapedCage';
import type { CellDigit } from '../step';
import { setIn, type CageOption, type CellOutcome } from './options';

/** Where one option must have one of its digits. */
export interface Pin {
  /** Its copies cannot share a line; no other cell takes it; the cell takes no other of the option. */
  readonly why: 'repeated' | 'only-place' | 'only-digit';
  readonly option: CageOption;
  /** Whether it concerns the part of a split option that lies outside the lines. */
  readonly isOutside: boolean;
  readonly digit: Digit;
  /** How often the option has the digit in its empty cells. */
  readonly count: number;
  readonly cells: readonly Cell[];
}

export type Arrangement =
  | { readonly pins: readonly Pin[] }
  /** Every way to fill the empty cells, in reading order. */
  | { readonly orders: readonly Digits[] }
  /** For each candidate that goes, the options that have its digit, but never in its cell. */
  | { readonly misfits: readonly (CellDigit & { readonly options: readonly CageOption[] })[] };

const MOST_PINS = 3;
const MOST_ORDERS = 6;

/** Absent if the options' digits say it all. `inside` are the cells by which the options are split. */
export function arrangementOf(
  board: CandidateBoard,
  cage: ShapedCage,
  options: readonly CageOption[],
  outcomes: readonly CellOutcome[],
  inside = cage.cells,
): Arrangement | undefined {
  const open = board.emptyAmong(cage.cells);
  const sideOf = (cell: Cell): Cell[] =>
    open.filter((other) => inside.includes(other) === inside.includes(cell));
  const misfits = outcomes
    .flatMap(({ cell, removed }) => digitsIn(removed).map((digit) => ({ cell, digit })))
    .map(({ cell, digit }) => ({
      cell,
      digit,
      options: options.filter((option) => digitsAt(cage, option, sideOf(cell)).includes(digit)),
    }))
    .filter((misfit) => misfit.options.length > 0);
  if (misfits.length === 0) return undefined;

  const pins: Pin[] = [];
  const isPinned = misfits.every((misfit) =>
    misfit.options.every((option) => {
      const isOutside = !inside.includes(misfit.cell);
      const explains = (pin: Pin): boolean =>
        pin.option === option && pin.isOutside === isOutside && rulesOut(pin, misfit);
      if (pins.some(explains)) return true;
      const pin = pinsOf(board, cage, { option, isOutside }, sideOf(misfit.cell)).find(explains);
      return pin && pins.push(pin) <= MOST_PINS;
    }),
  );
  if (isPinned) return { pins };
  const fillings = options.flatMap((option) => option.fillings);
  if (fillings.length > MOST_ORDERS) return { misfits };
  return {
    orders: fillings.map((filling) => open.map((cell) => lowestDigit(setIn(cage, filling, cell)))),
  };
}

function digitsAt(cage: ShapedCage, { fillings }: CageOption, cells: readonly Cell[]): Digit[] {
  return cells.map((cell) => lowestDigit(setIn(cage, fillings[0], cell)));
}

function rulesOut({ digit, count, cells }: Pin, candidate: CellDigit): boolean {
  return cells.includes(candidate.cell) || (candidate.digit === digit && cells.length === count);
}

function pinsOf(
  { candidates }: CandidateBoard,
  cage: ShapedCage,
  { option, isOutside }: Pick<Pin, 'option' | 'isOutside'>,
  side: readonly Cell[],
): Pin[] {
  const digits = digitsAt(cage, option, side);
  return digitsIn(setOf(digits)).flatMap((digit): Pin[] => {
    const cells = side.filter((cell) =>
      option.fillings.every((filling) => setIn(cage, filling, cell) === only(digit)),
    );
    if (cells.length === 0) return [];
    const pin = {
      option,
      isOutside,
      digit,
      cells,
      count: digits.filter((each) => each === digit).length,
    };
    if (pin.count > 1) return [{ ...pin, why: 'repeated' }];
    if (side.filter((cell) => hasDigit(candidates[cell], digit)).length === 1)
      return [{ ...pin, why: 'only-place' }];
    const isForced = (candidates[cells[0]] & setOf(digits)) === only(digit);
    return isForced ? [{ ...pin, why: 'only-digit' }] : [];
  });
}
