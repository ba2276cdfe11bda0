// What one digit in one cell rules out and forces: the links from which short chains are made.
import { countDigits, highestDigit, lowestDigit, only } from '../../puzzle/digitSet';
import { shareLine } from '../../puzzle/grid';
import type { GridLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { CandidateBoard } from '../board/candidateBoard';
import type { CellDigit } from '../step';
import type { Removal } from '../argument/deductionLog';

export type Forcing = EitherOr | Partner;

/** If not the one, then the other: a cell's last two digits, or a digit's last two places. */
export interface EitherOr {
  readonly ifNot: CellDigit;
  readonly then: CellDigit;
  readonly line: GridLine | undefined;
}

/** One digit of a cage that leaves another of its cells no choice. */
export interface Partner {
  readonly ifSo: CellDigit;
  readonly then: CellDigit;
}

/** Each of them both ways round. */
export function eitherOrsOn(board: CandidateBoard): EitherOr[] {
  const { candidates, layout } = board;
  const found: EitherOr[] = [];
  const add = (a: CellDigit, b: CellDigit, line?: GridLine): void => {
    found.push({ ifNot: a, then: b, line }, { ifNot: b, then: a, line });
  };
  candidates.forEach((set, cell) => {
    if (countDigits(set) !== 2) return;
    add({ cell, digit: lowestDigit(set) }, { cell, digit: highestDigit(set) });
  });
  for (const line of layout.lines) {
    board.positionsIn(line).forEach((positions, digit) => {
      if (countDigits(positions) !== 2) return;
      const first = line.cells[lowestDigit(positions)];
      add({ cell: first, digit }, { cell: line.cells[highestDigit(positions)], digit }, line);
    });
  }
  return found;
}

/** The candidates that a digit would take from its own cell, its lines and its cage. */
export function ruledOutBy(
  board: CandidateBoard,
  entry: CellDigit,
  inCage = ruledOutInCage(board, entry),
): Removal[] {
  const { candidates, layout } = board;
  const set = only(entry.digit);
  const removals = inCage.slice();
  removals.push({ cell: entry.cell, digits: candidates[entry.cell] & ~set });
  const inLine = (cell: Cell): void => {
    if (cell !== entry.cell && candidates[cell] & set) removals.push({ cell, digits: set });
  };
  layout.rowAt[entry.cell].cells.forEach(inLine);
  layout.columnAt[entry.cell].cells.forEach(inLine);
  return removals;
}

/** `inCage` is what the digit rules out in its cage. */
export function partnersOf(
  board: CandidateBoard,
  ifSo: CellDigit,
  inCage: readonly Removal[],
): Partner[] {
  const partners: Partner[] = [];
  inCage.forEach(({ cell, digits }) => {
    const left = board.candidates[cell] & ~digits;
    if (countDigits(left) === 1) partners.push({ ifSo, then: { cell, digit: lowestDigit(left) } });
  });
  return partners;
}

/** Whether the two clash by the rule for lines, or for one cell, whatever the cages say. */
export function clashPlainly(a: CellDigit, b: CellDigit, size: number): boolean {
  if (a.cell === b.cell) return a.digit !== b.digit;
  return a.digit === b.digit && shareLine(a.cell, b.cell, size);
}

/** Whether the board bears out a forcing, given the digit that comes before it in a chain. */
export function follows(
  board: CandidateBoard,
  before: CellDigit | undefined,
  forcing: Forcing,
): boolean {
  const { candidates, layout } = board;
  const { then } = forcing;
  const leftFor = ({ cell }: CellDigit, entry: CellDigit): number =>
    candidates[cell] & ~(ruledOutInCage(board, entry).find((at) => at.cell === cell)?.digits ?? 0);
  if ('ifSo' in forcing) return (leftFor(then, forcing.ifSo) & ~only(then.digit)) === 0;

  const { ifNot, line } = forcing;
  const isDenied =
    !before ||
    clashPlainly(before, ifNot, layout.size) ||
    (leftFor(ifNot, before) & only(ifNot.digit)) === 0;
  if (!isDenied) return false;
  if (!line) return (candidates[then.cell] & ~only(ifNot.digit) & ~only(then.digit)) === 0;
  return board.placesFor(then.digit, line).every((at) => at === ifNot.cell || at === then.cell);
}

export function ruledOutInCage(board: CandidateBoard, entry: CellDigit): Removal[] {
  const cage = board.cageAt(entry.cell);
  const { cells } = cage;
  const options = board.optionsOf(cage);
  if (!options?.areFew) return [];
  board.work.left -= options.fillings.length;
  const possible = options.possibleWith(cells.indexOf(entry.cell), only(entry.digit));
  const removals: Removal[] = [];
  cells.forEach((cell, position) => {
    const digits = board.candidates[cell] & ~possible[position];
    if (cell !== entry.cell && digits !== 0) removals.push({ cell, digits });
  });
  return removals;
}
