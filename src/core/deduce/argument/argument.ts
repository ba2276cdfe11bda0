// Cuts a log of deductions down to the few that one conclusion needs. A deduction checks its own
// premises, so replaying it on a board with more candidates shows which eliminations it relies on.
import { countDigits, digitsIn, only, type DigitSet } from '../../puzzle/digitSet';
import type { CandidateBoard } from '../board/candidateBoard';
import { effortOf, type Deduction } from '../technique';
import { DeductionLog, type LogEntry, type Removal } from './deductionLog';

/** A deduction, with those of its eliminations that the rest of the argument needs. */
export interface ArgumentPoint {
  readonly deduction: Deduction;
  readonly needed: readonly Removal[];
}

/** Points that lead, in order, to a conclusion: a digit, or the dead end of a trial. */
export interface Argument {
  readonly points: readonly ArgumentPoint[];
  readonly conclusion: Deduction;
  readonly effort: number;
}

/** A deduction to argue for, and the candidates from which it was found. */
export interface Goal {
  readonly deduction: Deduction;
  readonly before: readonly DigitSet[];
}

/** How many of the easiest arguments are worth trying to shorten. */
const SHORTLIST = 3;
const EFFORT_PER_CANDIDATE = 0.05;

/** Returns the argument of least effort that the log gives for any of the goals. */
export function easiestArgument(log: DeductionLog, goals: readonly Goal[]): Argument {
  const byEffort = (a: Argument, b: Argument): number => a.effort - b.effort;
  return goals
    .map((goal) => traceBack(log, goal))
    .sort(byEffort)
    .slice(0, SHORTLIST)
    .map((argument) => shortened(log.start, argument))
    .sort(byEffort)[0];
}

function isConcluded(board: CandidateBoard, { places }: Deduction): boolean {
  return places ? board.digits[places.cell] !== 0 : board.broken;
}

/** Drops each point that the conclusion does not need, trying the hardest first. */
function shortened(start: CandidateBoard, argument: Argument): Argument {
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
  const log = new DeductionLog(start);
  for (const deduction of kept) log.follow([deduction]);
  const before = log.board.candidates;
  return isSupported(start, before, conclusion)
    ? traceBack(log, { deduction: conclusion, before })
    : argument;
}

function isSupported(
  start: CandidateBoard,
  candidates: readonly DigitSet[],
  conclusion: Deduction,
): boolean {
  const board = start.copy(candidates);
  conclusion.apply(board);
  return isConcluded(board, conclusion);
}

/** Walks the log backwards, keeping only the deductions that the goal or a kept point relies on. */
function traceBack({ start, entries }: DeductionLog, goal: Goal): Argument {
  const needed = start.candidates.map(() => 0);
  const conclusion = goal.deduction;
  addPremises(start, entries, goal, needed, (board) => isConcluded(board, conclusion));
  const points: ArgumentPoint[] = [];
  let effort = effortOf(conclusion);
  for (const entry of entries.toReversed()) {
    const wanted = entry.removals
      .filter(({ cell, digits }) => digits & needed[cell])
      .map(({ cell, digits }) => ({ cell, digits: digits & needed[cell] }));
    if (wanted.length === 0) continue;
    const { deduction } = entry;
    addPremises(start, entries, entry, needed, (board) =>
      wanted.every(({ cell, digits }) => (board.candidates[cell] & digits) === 0),
    );
    points.push({ deduction, needed: wanted });
    effort += effortOf(deduction);
    for (const { digits } of wanted) effort += EFFORT_PER_CANDIDATE * countDigits(digits);
  }
  return { points: points.reverse(), conclusion, effort };
}

/**
 * Adds to `needed` the earlier eliminations without which a deduction fails. It finds them by
 * restoring candidates, the latest removed first, for as long as the deduction still works.
 */
function addPremises(
  start: CandidateBoard,
  entries: readonly LogEntry[],
  { deduction, before }: Goal,
  needed: DigitSet[],
  works: (board: CandidateBoard) => boolean,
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
  /** The digits that the cell has lost, and that no point of the argument accounts for yet. */
  const unexplained = (cell: number): DigitSet =>
    start.candidates[cell] & ~candidates[cell] & ~needed[cell];
  /** Puts these candidates back if the deduction still works with them. */
  const tryRestoring = (removals: readonly Removal[]): boolean => {
    if (start.work.left <= 0) return false;
    const looser = candidates.slice();
    for (const { cell, digits } of removals) looser[cell] |= digits & unexplained(cell);
    if (!worksWith(looser)) return false;
    candidates = looser;
    return true;
  };
  const isUnexplained = ({ cell, digits }: Removal): boolean => (digits & unexplained(cell)) !== 0;
  const isUsed = ({ removals }: LogEntry): boolean =>
    removals.some(({ cell, digits }) => digits & needed[cell]);

  const sources = entries.filter(({ removals }) => removals.some(isUnexplained)).reverse();
  // First try to do without whole deductions that the argument does not use yet.
  for (const source of sources) if (!isUsed(source)) tryRestoring(source.removals);
  for (const { removals } of sources) {
    for (const removal of removals) {
      if (!isUnexplained(removal) || tryRestoring([removal])) continue;
      const { cell } = removal;
      const digits = digitsIn(removal.digits & unexplained(cell));
      if (digits.length > 1)
        for (const digit of digits) tryRestoring([{ cell, digits: only(digit) }]);
    }
  }
  for (let cell = 0; cell < needed.length; cell++) needed[cell] |= unexplained(cell);
}
