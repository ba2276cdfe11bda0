// Each use of a technique on a board, where a hint would choose just one.
import { infer, outcomesOf } from '../deduce/argument/inferences';
import type { CandidateBoard } from '../deduce/board/candidateBoard';
import type { Shown } from '../deduce/reasons/options';
import type { CellDigit, Step } from '../deduce/step';
import type { Deduction, Technique } from '../deduce/technique';
import { trial } from '../deduce/techniques/trial';
import { techniquesUpTo } from '../deduce/tiers';
import { tellStep } from '../narrate/step';
import { allDigits, countDigits, digitsIn, lowestDigit } from '../puzzle/digitSet';
import { showsCandidates, type Task } from './course';
import type { Use } from './drill';

/** A hint compares a few trials, but a drill must accept any. */
const EVERY_TRIAL = trial([techniquesUpTo('easy')], Infinity);

/** What one deduction does to a board. Putting that into words is slower, so `told` does it apart. */
export interface FoundUse extends Omit<Use, 'step'> {
  readonly deduction: Deduction;
}

export function findingsOn(board: CandidateBoard, search: Technique): FoundUse[] {
  const deductions: Deduction[] = [];
  const finder = search.id === EVERY_TRIAL.id ? EVERY_TRIAL : search;
  finder.search(board.copy(), 0, (deduction) => deductions.push(deduction));
  return deductions.flatMap((deduction) => findingOf(board, deduction) ?? []);
}

/**
 * A step enters one digit at most, so each digit that the task would take gets its own. Where the
 * task is to strike, a digit would hide what is struck.
 */
export function told(board: CandidateBoard, finding: FoundUse, task: Task): Use[] {
  const { deduction, places, strikes } = finding;
  const all = allDigits(board.layout.size);
  const outcomes = deduction.places ? [] : outcomesOf(board, deduction);
  function stepTo(place: CellDigit | undefined): Step {
    const marks = board.candidates.map((set) => (showsCandidates(task) ? set : all));
    const shown: Shown = { marks, options: new Map(), amounts: new Set() };
    return tellStep(infer(board.copy(), deduction, outcomes, place, shown), true);
  }
  if (task.move === 'strike' || places.length === 0)
    return [{ places, strikes, step: stepTo(deduction.places) }];
  return places.map((place) => ({ places: [place], strikes, step: stepTo(place) }));
}

function findingOf(board: CandidateBoard, deduction: Deduction): FoundUse | undefined {
  const placed = deduction.places;
  // What a new digit removes from its row and column is no part of the technique.
  const outcomes = outcomesOf(board, deduction).filter(
    ({ cell }) => !placed || placed.cell === cell,
  );
  if (!placed && outcomes.length === 0) return undefined;
  const settled = outcomes
    .filter(({ left }) => countDigits(left) === 1)
    .map(({ cell, left }): CellDigit => ({ cell, digit: lowestDigit(left) }));
  const strikes = outcomes.flatMap(({ cell, removed }) =>
    digitsIn(removed).map((digit) => ({ cell, digit })),
  );
  return { deduction, places: placed ? [placed] : settled, strikes };
}
