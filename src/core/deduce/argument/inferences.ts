// Goes through an argument on a board, and records each step with its reason.
import { countDigits, hasDigit, lowestDigit, only } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { CandidateBoard } from '../board/candidateBoard';
import { listingWithout } from '../reasons/need';
import { optionsOn, type CellOutcome, type Shown } from '../reasons/options';
import type { Inference, Reason } from '../reasons/reason';
import { keyOfAmount } from '../reasons/tally';
import type { CellDigit } from '../step';
import { effortOf, type Deduction, type Technique } from '../technique';
import { fitting } from '../techniques/cageDigits';
import { oneDigitLeft } from '../techniques/oneDigitLeft';
import { onePlaceLeft } from '../techniques/onePlaceLeft';
import { easiestArgument, type Argument } from './argument';
import { deadEndsOn } from './deadEnds';
import { DeductionLog } from './deductionLog';

/**
 * Makes an argument's moves on the board, as far as the first digit. Each step draws all its
 * conclusions, and a cage is pencilled in before another technique goes through its options.
 */
export function inferDigit(
  board: CandidateBoard,
  argument: Argument,
  shown: Shown,
): Inference[] | undefined {
  const { points, conclusion } = argument;
  const inPassing = explainedInPassing(board, argument);
  if (inPassing) return [infer(board, conclusion, inPassing, conclusion.places, shown)];

  const inferences: Inference[] = [];
  /** Returns whether it entered a digit. */
  const take = (deduction: Deduction): boolean => {
    const { places } = deduction;
    if (places) {
      if (!enters(board, deduction)) return false;
      inferences.push(infer(board, deduction, [], places, shown));
      return true;
    }
    const outcomes = outcomesOf(board, deduction);
    const singles = singlesAmong(outcomes);
    const place = singles.find(({ cell }) => cell === conclusion.places?.cell) ?? singles.at(0);
    if (outcomes.length > 0) inferences.push(infer(board, deduction, outcomes, place, shown));
    return place !== undefined;
  };
  // With all their conclusions drawn, the steps so far may give a digit sooner than was planned.
  const takeShortCut = (): boolean =>
    inferences.length > 0 && [conclusion, ...lastPlacesOn(board)].some(take);

  for (const { deduction } of points) {
    const outcomes = outcomesOf(board, deduction);
    if (outcomes.length === 0) continue;
    const listed = deduction.lists?.({ board, outcomes, shown }) ?? [];
    if (listed.some((cage) => take(fitting(board, cage)))) return inferences;
    if (deduction.technique.level !== 'easy' && takeShortCut()) return inferences;
    if (take(deduction)) return inferences;
  }
  return take(conclusion) ? inferences : undefined;
}

/**
 * Takes a supposition, already on the board, to a dead end. What follows from it is soon forgotten,
 * so a link tells only of the cells that the dead end needs.
 */
export function inferDeadEnd(
  board: CandidateBoard,
  deductions: readonly Deduction[],
  trial: Technique,
  shown: Shown,
): Inference[] {
  // The board may know other things than the one on which the chain was found.
  const log = new DeductionLog(board.copy());
  let ends = deadEndsOn(log.board, trial);
  for (const deduction of deductions) {
    if (ends.length === 0 && log.follow([deduction])) ends = deadEndsOn(log.board, trial);
  }
  const before = log.board.candidates;
  const goals = ends.map((deduction) => ({ deduction, before }));
  const { points } = easiestArgument(log, goals);
  const lastDigits = points.flatMap(({ deduction }): Cell[] =>
    deduction.technique === oneDigitLeft && deduction.places ? [deduction.places.cell] : [],
  );

  const links: Inference[] = [];
  for (const { deduction, needed } of points) {
    if (deadEndsOn(board, trial).length > 0) break;
    if (deduction.places) {
      if (enters(board, deduction))
        links.push(infer(board, deduction, [], deduction.places, shown));
      continue;
    }
    const outcomes = outcomesOf(board, deduction).filter(({ cell }) =>
      needed.some((removal) => removal.cell === cell),
    );
    const place = singlesAmong(outcomes).find(({ cell }) => lastDigits.includes(cell));
    if (outcomes.length > 0) links.push(infer(board, deduction, outcomes, place, shown));
  }
  return [...links, infer(board, deadEndsOn(board, trial)[0], [], undefined, shown)];
}

/** Tells of a deduction only what rules this entry out, if it does. The board stays as it is. */
export function inferRuledOut(
  board: CandidateBoard,
  deduction: Deduction,
  { cell, digit }: CellDigit,
  shown: Shown,
): Inference | undefined {
  const outcome = outcomesOf(board, deduction).find((each) => each.cell === cell);
  if (!outcome || !hasDigit(outcome.removed, digit)) return undefined;
  if (deduction.places) return infer(board.copy(), deduction, [], deduction.places, shown);
  const place = singlesAmong([outcome]).at(0);
  const struck = { cell, removed: only(digit), left: board.candidates[cell] & ~only(digit) };
  return infer(board.copy(), deduction, [place ? outcome : struck], place, shown);
}

/** Records a step, and makes its moves. */
export function infer(
  board: CandidateBoard,
  deduction: Deduction,
  outcomes: readonly CellOutcome[],
  place: CellDigit | undefined,
  shown: Shown,
): Inference {
  const occasion = { board: board.copy(), outcomes, shown };
  const { technique } = deduction;
  const { id, name } = deduction.named?.(occasion) ?? technique;
  const reason = deduction.reason(occasion);
  for (const { cell, removed, left } of outcomes) {
    board.remove(cell, removed);
    shown.marks[cell] = left;
  }
  remember(shown, board, reason);
  if (place) board.place(place.cell, place.digit);
  const [level, effort] = [technique.level, effortOf(deduction)];
  return { id, name, level, effort, board: occasion.board, reason, outcomes, place };
}

function remember({ options, amounts }: Shown, board: CandidateBoard, reason: Reason): void {
  const isListed =
    reason.kind === 'survey' || (reason.kind === 'tries' && options.has(reason.cage));
  const cage = isListed ? reason.cage : 'sifting' in reason && reason.sifting?.cage;
  if (cage) options.set(cage, optionsOn(board, cage));
  if (reason.kind !== 'tally') return;
  for (const estimate of reason.estimates) {
    for (const term of estimate.terms)
      if (term.share) amounts.add(keyOfAmount(reason.operation, estimate, term));
  }
}

export function outcomesOf(board: CandidateBoard, deduction: Deduction): CellOutcome[] {
  const after = board.copy();
  deduction.apply(after);
  return after.candidates.flatMap((left, cell) => {
    const removed = board.candidates[cell] & ~left;
    return removed === 0 ? [] : [{ cell, removed, left }];
  });
}

function enters(board: CandidateBoard, deduction: Deduction): boolean {
  const after = board.copy();
  deduction.apply(after);
  return after.emptyCells < board.emptyCells;
}

function singlesAmong(outcomes: readonly CellOutcome[]): CellDigit[] {
  return outcomes
    .filter(({ left }) => countDigits(left) === 1)
    .map(({ cell, left }) => ({ cell, digit: lowestDigit(left) }));
}

function lastPlacesOn(board: CandidateBoard): Deduction[] {
  const found: Deduction[] = [];
  onePlaceLeft.search(board, 0, (deduction) => found.push(deduction));
  return found;
}

/**
 * A line's last place for a digit is one idea, and one step, if a glance at their clues shuts the
 * digit out of the other cages. Returns the eliminations that the step then makes.
 */
function explainedInPassing(
  board: CandidateBoard,
  { points, conclusion }: Argument,
): CellOutcome[] | undefined {
  const { technique, places, reads } = conclusion;
  if (technique !== onePlaceLeft || !places || points.length === 0) return undefined;
  const [digit, removed] = [places.digit, only(places.digit)];
  const others = reads.filter((cell) => cell !== places.cell && board.allows({ cell, digit }));
  if (!others.every((cell) => listingWithout(board, cell, digit))) return undefined;
  return others.map((cell) => ({ cell, removed, left: board.candidates[cell] & ~removed }));
}
