import { grade } from '../deduce/grade';
import type { Puzzle } from '../puzzle/puzzle';
import { findAmbiguity } from './ambiguity';
import { Budget } from './budget';
import { findConflict } from './conflict';
import type { Verdict } from './verdict';

/** `effort` is how many times the usual work it may spend. */
export function judge(puzzle: Puzzle, effort = 1): Verdict {
  const { solutions } = new Budget(effort).solve(puzzle);
  const isPlayable = solutions === 'unique' || solutions === 'multiple';
  return isPlayable ? { solutions, grade: grade(puzzle) } : { solutions };
}

/** The verdict, with where the puzzle fails. */
export function locateFault(puzzle: Puzzle, verdict: Verdict, effort = 1): Verdict {
  const budget = new Budget(effort);
  if (verdict.solutions === 'none') return { ...verdict, conflict: findConflict(puzzle, budget) };
  if (verdict.solutions !== 'multiple') return verdict;
  return { ...verdict, ambiguity: findAmbiguity(puzzle, budget) };
}

export function examine(puzzle: Puzzle, effort = 1): Verdict {
  return locateFault(puzzle, judge(puzzle, effort), effort);
}
