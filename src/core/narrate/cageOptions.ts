import type { CandidateBoard } from '../deduce/board/candidateBoard';
import type { Filling } from '../deduce/cages/filling';
import { listFillings } from '../deduce/cages/listFillings';
import type { ShapedCage } from '../deduce/cages/shapedCage';
import type { CellOutcome } from '../deduce/technique';
import { calculationOf, resultOf } from '../puzzle/arithmetic';
import { allDigits, lowestDigit, only, setOf } from '../puzzle/digitSet';
import { ascending, type Cell } from '../puzzle/puzzle';
import { valuesOf, type Digit, type Value } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { grouped, inNumberOrder, type Narrator } from './narrator';
import { remainingAfter, tellObstacles } from './obstacles';
import { deniedBy, tellCandidates, tellOutcomes } from './outcomes';
import { tellSigns } from './signs';

/** More options than this are not worth reading only to see most of them struck out. */
export const MOST_TO_STRIKE_OUT = 4;
/** This many options can be named in passing. */
export const MOST_IN_BRACKETS = 3;

/**
 * Tells what a cage can be, in enough detail to show that it is none of the `unwanted` fillings:
 * "The 12× cage must be 2 × 6 or 3 × 4", "Row 3 already has a 4".
 */
export function tellOptions(
  say: Narrator,
  cage: ShapedCage,
  unwanted: (filling: Filling) => boolean,
): string[] {
  // Once a cage has a digit, its options are few, and each shows its sign.
  const isEmpty = say.board.countEmpty(cage.cells) === cage.cells.length;
  return [...(isEmpty ? tellSigns(say, cage) : []), ...tellFillings(say, cage, unwanted)];
}

function tellFillings(
  say: Narrator,
  cage: ShapedCage,
  unwanted: (filling: Filling) => boolean,
): string[] {
  const { board } = say;
  const byClue = fillingsByClue(board, cage);
  const live = board.optionsOf(cage)?.fillings ?? [];
  const excluded = byClue?.filter(unwanted) ?? [];
  const open = board.emptyAmong(cage.cells);
  const most = excluded.length === 0 ? MOST_TO_STRIKE_OUT + 2 : MOST_TO_STRIKE_OUT;
  if (byClue && combinationsAmong(byClue).length <= most) {
    const options = tellByClue(say, cage, byClue);
    if (excluded.length === 0) return [options];
    const obstacles = `but ${tellObstacles(say, cage, excluded)}`;
    if (open.length === 1) return [options, obstacles];
    const remaining = remainingAfter(board, cage, excluded, byClue);
    const isRearranged = excluded.some((filling) =>
      remaining.some(({ combination }) => combination === filling.combination),
    );
    const inOrder = isRearranged && tellInOrder(board, cage, remaining);
    if (inOrder) return [options, obstacles, `in reading order, that leaves only ${inOrder}`];
    const isNarrowed =
      remaining.length > 0 &&
      combinationsAmong(remaining).length < combinationsAmong(byClue).length;
    if (!isNarrowed) return [options, obstacles];
    const leaves = `leaves ${spellOut(cage, remaining)}`;
    return obstacles.includes(', ')
      ? [options, obstacles, `that ${leaves}`]
      : [options, `${obstacles}, which ${leaves}`];
  }
  const limits = open.length <= 4 ? tellLimits(say, cage, byClue, live) : '';
  const inOrder = tellInOrder(board, cage, live);
  const left = inOrder ? `${inOrder}, in reading order` : spellOut(cage, live);
  if (limits === '') return [`with the digits left for it, ${say.cage(cage)} must be ${left}`];
  return [limits, `${say.cage(cage)} must then be ${left}`];
}

/** For a link of a trial: "the 2÷ cage must then be 6 ÷ 3, so row 1, column 1 is 3" */
export function tellFitBriefly(
  say: Narrator,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
): string {
  const live = say.board.fewFillingsOf(cage) ?? [];
  // The cells that it names show which cage is meant.
  const [name, result] = [say.cage(cage, []), tellOutcomes(say, outcomes)];
  return live.length > 0 && combinationsAmong(live).length <= 2
    ? `${name} must then be ${spellOut(cage, live)}, so ${result}`
    : `to fit ${name}, ${result}`;
}

function tellByClue(say: Narrator, cage: ShapedCage, fillings: readonly Filling[]): string {
  const entered = enteredIn(say.board, cage);
  if (entered.length === 0) {
    // The sentence before has named a cage whose hidden sign is known.
    const isNamed = cage.operator === 'hidden' && cage.operators.length === 1;
    return `${isNamed ? 'it' : say.cage(cage)} must be ${spellOut(cage, fillings)}`;
  }
  const has = tellEntered(say, cage);
  const open = say.board.emptyAmong(cage.cells);
  if (open.length !== 1) return `${has}, so it must be ${spellOut(cage, fillings)}`;
  return `${has}, so its ${entered.length > 1 ? 'last' : 'other'} cell must be ${tellLastDigits(say, open[0], cage, fillings)}`;
}

/** "the 12× cage already has a 3" */
export function tellEntered(say: Narrator, cage: ShapedCage): string {
  const entered = enteredIn(say.board, cage);
  return `${say.cage(cage)} already has ${entered.length > 1 ? listOf(entered) : say.some(setOf(cage.cells.map((cell) => say.board.digits[cell])) & ~only(0))}`;
}

/** "2 or 6", for a cage's last empty cell. Under a hidden sign it adds how: "(2 + 2 or 6 − 2)". */
export function tellLastDigits(
  say: Narrator,
  cell: Cell,
  cage: ShapedCage,
  fillings: readonly Filling[],
): string {
  const digits = fillings.reduce((set, { inCell }) => set | inCell[cage.cells.indexOf(cell)], 0);
  return say.anyOf(digits) + (cage.operator === 'hidden' ? ` (${spellOut(cage, fillings)})` : '');
}

/** "(2, 3, 5) or (2, 4, 4)", where the order is hard to work out and the list is short. */
function tellInOrder(
  board: CandidateBoard,
  cage: ShapedCage,
  fillings: readonly Filling[],
): string | undefined {
  if (board.countEmpty(cage.cells) < 3 || fillings.length > MOST_IN_BRACKETS) return undefined;
  const lists = fillings.map(
    ({ inCell }) => `(${valuesOf(cage.rules, inCell.map(lowestDigit)).join(', ')})`,
  );
  return listOf(inNumberOrder(lists), 'or');
}

/** "the 7+ cage cannot be filled, because row 2 already has a 4" */
export function tellNoOption(say: Narrator, cage: ShapedCage): string {
  const { board } = say;
  if (board.isFull(cage.cells)) {
    return `${say.cage(cage)} holds ${listOf(enteredIn(board, cage))}, which cannot make ${cage.target}`;
  }
  const byClue = fillingsByClue(board, cage);
  const entered = enteredIn(board, cage);
  const has = entered.length > 0 ? `, with its ${listOf(entered)},` : '';
  const isShort = !!byClue?.length && combinationsAmong(byClue).length <= MOST_IN_BRACKETS;
  const stuck = `${say.cage(cage)}${isShort ? ` (${spellOut(cage, byClue)})` : has} cannot be filled`;
  if (byClue?.length === 0 || board.countEmpty(cage.cells) > 4) return stuck;
  return `${stuck}, because ${tellLimits(say, cage, byClue, [])}`;
}

/** Whichever is shorter: what blocks the other fillings, or what each cell can still be. */
function tellLimits(
  say: Narrator,
  cage: ShapedCage,
  byClue: readonly Filling[] | undefined,
  live: readonly Filling[],
): string {
  const { board } = say;
  const open = board.emptyAmong(cage.cells);
  const isLive = ({ inCell }: Filling): boolean =>
    live.some((filling) => filling.inCell.every((set, position) => set === inCell[position]));
  const byCandidates = (narrator: Narrator): string =>
    tellCandidates(narrator, open, allDigits(cage.size));
  if (!byClue) return byCandidates(say);
  const excluded = byClue.filter((filling) => !isLive(filling));
  return say.shortest([(narrator) => tellObstacles(narrator, cage, excluded), byCandidates]);
}

/** The fillings that the clue and the cage's own entries allow, whatever stands around it. */
export function fillingsByClue(board: CandidateBoard, cage: ShapedCage): Filling[] | undefined {
  const allowed = cage.cells.map((cell) =>
    board.digits[cell] === 0 ? allDigits(cage.size) : only(board.digits[cell]),
  );
  return listFillings(cage, allowed, { left: 0 });
}

export function enteredIn(board: CandidateBoard, cage: ShapedCage): Value[] {
  const digits = cage.cells.map((cell) => board.digits[cell]).filter((digit) => digit !== 0);
  return valuesOf(cage.rules, ascending(digits));
}

/** Whether a filling gives some cell a digit that the outcomes deny it. */
export function goesAgainst(
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
): (filling: Filling) => boolean {
  return ({ inCell }) =>
    outcomes.some((outcome) => inCell[cage.cells.indexOf(outcome.cell)] & deniedBy(outcome));
}

/** "2 × 6 or 3 × 4" */
export function spellOut(cage: ShapedCage, fillings: readonly Filling[]): string {
  return listOf(workingsOf(cage, fillings), 'or');
}

/** Each way in which the fillings reach the target, sign by sign. */
export function workingsOf(cage: ShapedCage, fillings: readonly Filling[]): string[] {
  const { operators, rules, target } = cage;
  const combinations = combinationsAmong(fillings).map((digits) => valuesOf(rules, digits));
  return operators.flatMap((operator) =>
    combinations
      .filter((values) => operators.length === 1 || resultOf(operator, values) === target)
      .map((values) => calculationOf(operator, values)),
  );
}

/** Each in ascending order. */
export function combinationsAmong(fillings: readonly Filling[]): Digit[][] {
  return grouped(fillings, ({ combination }) => combination)
    .map(([{ inCell }]) => ascending(inCell.map(lowestDigit)))
    .sort((a, b) => a.reduce((order, digit, at) => order || digit - b[at], 0));
}
