// The moves that work on many pencil marks at once.
import type { CellCandidates } from '../deduce/step';
import { combinationsOf, mayFit } from '../puzzle/combinations';
import {
  countDigits,
  digitsIn,
  hasDigit,
  lowestDigit,
  only,
  setOf,
  type DigitSet,
} from '../puzzle/digitSet';
import type { Cage, Cell, Puzzle } from '../puzzle/puzzle';
import type { Digit, Digits, Rules } from '../puzzle/rules';
import { digitsOpenTo, type Action } from './action';
import { sizeOf, visibleMarks, type Board } from './board';

/** Digit sets times cells. Past this a clue rules out little, and finding out would hold up the grid. */
const MOST_TO_TRY = 1200;

/** Marks each blank cell with the digits that its row and column still allow, and a given with its own. */
export function fillMarks(puzzle: Puzzle, board: Board): Action {
  const add = puzzle.cages.flatMap((cage) =>
    cage.cells
      .filter((cell) => !board.digits[cell] && !board.marks[cell])
      .map((cell): [Cell, DigitSet] => [
        cell,
        cage.cells.length === 1 ? candidatesIn(cage, puzzle, board)[0] : digitsOpenTo(board, cell),
      ]),
  );
  return { kind: 'mark', add, remove: [] };
}

/** Leaves each empty cell the marks that its lines, its cage's clue and its own marks all allow. */
export function fillMarksFromCages(puzzle: Puzzle, board: Board): Action {
  const marks = puzzle.cages.flatMap((cage) =>
    candidatesIn(cage, puzzle, board).map((candidates, index): [Cell, DigitSet] => {
      const cell = cage.cells[index];
      return [cell, candidates & board.marks[cell] || candidates];
    }),
  );
  return settingMarks(board, marks);
}

/** Makes one digit set the cage's marks. */
export function markDigitSet(cage: Cage, board: Board, digits: Digits): Action {
  const candidates = candidatesFrom(cage, board, [digits]);
  return settingMarks(
    board,
    cage.cells.map((cell, index) => [cell, candidates[index] || setOf(digits)]),
  );
}

/** Takes an explanation's conclusions as marks. Absent if the marks say as much already. */
export function narrowMarks(
  board: Board,
  conclusions: readonly CellCandidates[],
): Action | undefined {
  const narrowed = new Map<Cell, DigitSet>();
  for (const { cell, digits } of conclusions)
    narrowed.set(cell, digits & (narrowed.get(cell) ?? board.marks[cell]) || digits);
  const changes = [...narrowed].filter(
    ([cell, set]) => !board.digits[cell] && set !== board.marks[cell],
  );
  return changes.length > 0 ? settingMarks(board, changes) : undefined;
}

/** Enters the digit of each cell that has just one mark. */
export function enterLoneMarks(board: Board, tidy: boolean): Extract<Action, { kind: 'enter' }> {
  const digits = visibleMarks(board).flatMap((marks, cell): [Cell, Digit][] =>
    countDigits(marks) === 1 ? [[cell, lowestDigit(marks)]] : [],
  );
  return { kind: 'enter', digits, tidy };
}

/** The cage as the player takes it to be. */
export function withPencilledSign(cage: Cage, { signs }: Board): Cage {
  const pencilled = cage.operator === 'hidden' ? signs[cage.cells[0]] : undefined;
  return pencilled ? { ...cage, operator: pencilled } : cage;
}

/** How a cage's digit set is named in `Board.struck`. */
export function nameOfDigitSet({ cells }: Cage, digits: Digits): string {
  return `${cells.join()}:${digits.join()}`;
}

/** By cell of the grid, the digits that the entered digits leave to the cage's cells. */
export function allowedIn({ cells }: Cage, board: Board): DigitSet[] {
  const allowed = board.digits.map(() => 0);
  for (const cell of cells)
    allowed[cell] = board.digits[cell] ? only(board.digits[cell]) : digitsOpenTo(board, cell);
  return allowed;
}

/** For each of the cage's cells. A cage that is too large, or cannot be filled, rules nothing out. */
function candidatesIn(cage: Cage, rules: Rules, board: Board): DigitSet[] {
  const limit = Math.floor(MOST_TO_TRY / cage.cells.length);
  const { found, complete } = combinationsOf(withPencilledSign(cage, board), rules, limit);
  const kept = found.filter((digits) => !board.struck.includes(nameOfDigitSet(cage, digits)));
  const candidates = candidatesFrom(cage, board, complete ? kept : []);
  return cage.cells.map((cell, index) => candidates[index] || digitsOpenTo(board, cell));
}

function candidatesFrom(cage: Cage, board: Board, digitSets: readonly Digits[]): DigitSet[] {
  const size = sizeOf(board);
  const allowed = allowedIn(cage, board);
  const fitting = digitSets.filter((digits) => mayFit(cage, size, digits, allowed));
  const canHold = (cell: Cell, digit: Digit): boolean =>
    fitting.some(
      (digits) =>
        hasDigit(setOf(digits), digit) &&
        mayFit(cage, size, digits, allowed.with(cell, only(digit))),
    );
  return cage.cells.map((cell) =>
    setOf(digitsIn(allowed[cell]).filter((digit) => canHold(cell, digit))),
  );
}

function settingMarks(board: Board, marks: readonly [Cell, DigitSet][]): Action {
  const add = marks.filter(([cell]) => !board.digits[cell]);
  // Only marks that are there are removed, so that those a digit has tidied can still come back.
  const unwanted = ([cell, set]: [Cell, DigitSet]): [Cell, DigitSet] => [
    cell,
    board.marks[cell] & ~set,
  ];
  return { kind: 'mark', add, remove: add.map(unwanted) };
}
