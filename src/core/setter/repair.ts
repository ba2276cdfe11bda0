import { grade } from '../deduce/grade';
import type { Puzzle } from '../puzzle/puzzle';
import { Budget } from './budget';
import { changed, type GradedRepair, type Repair } from './change';
import { rebuild } from './rebuild';
import { relabellings } from './relabel';

/** The smallest repairs found, likeliest first; none if the puzzle needs none or the work ran out. */
export function findRepairs(puzzle: Puzzle, effort = 1, most = 3): Repair[] {
  const answer = new Budget(effort).solve(puzzle);
  if (answer.solutions === 'unique' || answer.solutions === 'unknown') return [];
  const repairs: Repair[] = [];
  for (const change of relabellings(puzzle, answer, new Budget(effort))) {
    if (repairs.push([change]) === most) break;
  }
  if (repairs.length > 0) return repairs;
  const rebuilt = rebuild(puzzle, new Budget(effort));
  return rebuilt ? [rebuilt] : [];
}

export function findGradedRepairs(puzzle: Puzzle, effort = 1, most = 3): GradedRepair[] {
  return findRepairs(puzzle, effort, most).map((repair) => ({
    repair,
    level: grade(changed(puzzle, repair)).level,
  }));
}
