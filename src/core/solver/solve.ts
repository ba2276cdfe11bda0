import type { Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import { Search, type SolveOptions } from './search';

/** Work is counted in units of roughly 10 ns, so this is 10 to 20 seconds of search. */
export const DEFAULT_BUDGET = 1_000_000_000;

export interface Answer {
  /** `unknown` means that the budget ran out, perhaps after one solution was found. */
  solutions: 'none' | 'unique' | 'multiple' | 'unknown';
  solution?: Digits;
  /** A second solution, when there are several. */
  other?: Digits;
  /** The guesses made. */
  nodes: number;
  work: number;
}

export interface Finding {
  outcome: 'found' | 'none' | 'unknown';
  solution?: Digits;
  nodes: number;
  work: number;
}

const VERDICTS = ['none', 'unique', 'multiple'] as const;
const search = new Search();

/** Whether a puzzle has no solution, one or several. Its cages need not cover the grid. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Answer {
  const { found, complete, nodes, work } = search.run(
    puzzle,
    options,
    options.budget ?? DEFAULT_BUDGET,
    2,
  );
  const solutions = complete ? VERDICTS[found.length] : 'unknown';
  return { solutions, solution: found.at(0), other: found.at(1), nodes, work };
}

/** Like `solve`, but stops at the first solution. */
export function findSolution(puzzle: Puzzle, options: SolveOptions = {}): Finding {
  const { found, complete, nodes, work } = search.run(
    puzzle,
    options,
    options.budget ?? DEFAULT_BUDGET,
    1,
  );
  const outcome = found.length > 0 ? 'found' : complete ? 'none' : 'unknown';
  return { outcome, solution: found.at(0), nodes, work };
}
