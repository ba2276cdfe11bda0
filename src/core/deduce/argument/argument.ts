import { countDigits, digitsIn, only, type DigitSet } from '../../puzzle/digitSet';
import type { Board } from '../board/candidateBoard';
import { effortOf, type Deduction } from '../technique';
import { Trail, type Footprint, type Removal } from './deductionLog';

/** A deduction, with those of its eliminations that the rest of the argument needs. */
export interface Point {
  readonly deduction: Deduction;
  readonly needed: readonly Removal[];
}

/** Points that lead, in order, to a conclusion: a digit, or the dead end of a trial. */
export interface Argument {
  readonly points: readonly Point[];
  readonly conclusion: Deduction;
  readonly effort: number;
}

/** A deduction to argue for, and the candidates from which it was found. */
export interface Goal {
  readonly deduction: Deduction;
  readonly before: readonly DigitSet[];
}

/** How many of the lightest arguments are worth trying to shorten. */
const SHORTLIST = 3;
const EFFORT_A_CANDIDATE = 0.05;

/** The lightest argument for any of the goals that the trail holds. */
export function lightestArgument(trail: Trail, goals: readonly Goal[]): Argument {
  const byEffort = (a: Argument, b: Argument): number => a.effort - b.effort;
  return goals
    .map((goal) => traceBack(trail, goal))
    .sort(byEffort)
    .slice(0, SHORTLIST)
    .map((argument) => shortened(trail.start, argument))
    .sort(byEffort)[0];
}

function isDrawn(board: Board, { places }: Deduction): boolean {
  return places ? board.digits[places.cell] !== 0 : board.broken;
}

/** Drops each point that the others can do without, the heaviest first. */
function shortened(start: Board, argument: Argument): Argument {
  const { points, conclusion } = argument;
  let kept = points.map(({ deduction }) => deduction);
  for (const point of kept.toSorted((a, b) => effortOf(b) - effortOf(a))) {
    if (start.work.left <= 0) break;
    const rest = kept.filter((other) => other !== point);
    const board = start.copy();
    for (const deduction of rest) deduction.apply(board);
    if (isSupported(start, board.candidates, conclusion)) kept = rest;
  }
  if (kept.length === points.length) return argument;
  const trail = new Trail(start);
  for (const deduction of kept) trail.follow([deduction]);
  const before = trail.board.candidates;
  return isSupported(start, before, conclusion)
    ? traceBack(trail, { deduction: conclusion, before })
    : argument;
}

function isSupported(
  start: Board,
  candidates: readonly DigitSet[],
  conclusion: Deduction,
): boolean {
  const board = start.copy(candidates);
  conclusion.apply(board);
  return isDrawn(board, conclusion);
}

/** Goes back along the trail, keeping only what the goal, or a point already kept, rests on. */
function traceBack({ start, footprints }: Trail, goal: Goal): Argument {
  const needed = start.candidates.map(() => 0);
  const conclusion = goal.deduction;
  addPremises(start, footprints, goal, needed, (board) => isDrawn(board, conclusion));
  const points: Point[] = [];
  let effort = effortOf(conclusion);
  for (const footprint of footprints.toReversed()) {
    const wanted = footprint.removals
      .filter(({ cell, digits }) => digits & needed[cell])
      .map(({ cell, digits }) => ({ cell, digits: digits & needed[cell] }));
    if (wanted.length === 0) continue;
    const { deduction } = footprint;
    addPremises(start, footprints, footprint, needed, (board) =>
      wanted.every(({ cell, digits }) => (board.candidates[cell] & digits) === 0),
    );
    points.push({ deduction, needed: wanted });
    effort += effortOf(deduction);
    for (const { digits } of wanted) effort += EFFORT_A_CANDIDATE * countDigits(digits);
  }
  return { points: points.reverse(), conclusion, effort };
}

/**
 * Adds to `needed` the earlier eliminations without which a deduction fails. It gives candidates
 * back, the hardest won first, for as long as the deduction still works.
 */
function addPremises(
  start: Board,
  footprints: readonly Footprint[],
  { deduction, before }: Goal,
  needed: DigitSet[],
  works: (board: Board) => boolean,
): void {
  let candidates = start.candidates.slice();
  for (const cell of deduction.reads) candidates[cell] = before[cell];
  const worksWith = (sets: readonly DigitSet[]): boolean => {
    const board = start.copy(sets);
    deduction.apply(board);
    return works(board);
  };
  // Without some earlier point, a trial may reach its dead end in cells that its chain never read.
  if (!worksWith(candidates)) candidates = before.slice();
  const doubtful = (cell: number): DigitSet =>
    start.candidates[cell] & ~candidates[cell] & ~needed[cell];
  const givesBack = (removals: readonly Removal[]): boolean => {
    if (start.work.left <= 0) return false;
    const looser = candidates.slice();
    for (const { cell, digits } of removals) looser[cell] |= digits & doubtful(cell);
    if (!worksWith(looser)) return false;
    candidates = looser;
    return true;
  };
  const isDoubtful = ({ cell, digits }: Removal): boolean => (digits & doubtful(cell)) !== 0;
  const isUsed = ({ removals }: Footprint): boolean =>
    removals.some(({ cell, digits }) => digits & needed[cell]);

  const sources = footprints.filter(({ removals }) => removals.some(isDoubtful)).reverse();
  // A point that the argument has anyway costs nothing more.
  for (const source of sources) if (!isUsed(source)) givesBack(source.removals);
  for (const { removals } of sources) {
    for (const removal of removals) {
      if (!isDoubtful(removal) || givesBack([removal])) continue;
      const { cell } = removal;
      const digits = digitsIn(removal.digits & doubtful(cell));
      if (digits.length > 1) for (const digit of digits) givesBack([{ cell, digits: only(digit) }]);
    }
  }
  for (let cell = 0; cell < needed.length; cell++) needed[cell] |= doubtful(cell);
}
