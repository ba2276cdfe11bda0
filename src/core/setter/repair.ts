import type { Puzzle } from '../puzzle/puzzle';
import { Budget } from './budget';
import type { Repair } from './change';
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
