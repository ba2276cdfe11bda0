import type { Puzzle } from '../puzzle/puzzle';
import type { SolveOptions } from '../solver/search';
import { DEFAULT_BUDGET, findSolution, solve, type Answer, type Finding } from '../solver/solve';

/** For a whole verdict or repair. It is a few seconds, since a setter is waiting. */
const FULL_BUDGET = DEFAULT_BUDGET / 5;
/** For a first, quick search of each of many items. */
export const SMALL_BUDGET = DEFAULT_BUDGET / 10_000;
/** For one harder search, so that it cannot use up the work of all those after it. */
export const MEDIUM_BUDGET = 200 * SMALL_BUDGET;

/** One allowance of work, shared by many questions to the solver. */
export class Budget {
  private left: number;

  /** `effort` is how many times the usual work may be spent. */
  constructor(effort: number) {
    this.left = FULL_BUDGET * effort;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  solve(puzzle: Puzzle, options: SolveOptions = {}): Answer {
    return this.charge(solve(puzzle, this.within(options)));
  }

  find(puzzle: Puzzle, options: SolveOptions = {}): Finding {
    return this.charge(findSolution(puzzle, this.within(options)));
  }

  /**
   * Tries to decide each item, and returns those that stay undecided. Hard ones are retried with a
   * growing limit, since the easy answers often make them easy too.
   */
  settle<T>(items: readonly T[], decides: (item: T, limit: number) => boolean): T[] {
    let open = [...items];
    for (let limit = SMALL_BUDGET; open.length > 0 && !this.isSpent; limit *= 8) {
      open = open.filter((item) => this.isSpent || !decides(item, limit));
    }
    return open;
  }

  private within(options: SolveOptions): SolveOptions {
    return { ...options, budget: Math.max(0, Math.min(options.budget ?? Infinity, this.left)) };
  }

  private charge<T extends { work: number }>(answer: T): T {
    this.left -= Math.max(1, answer.work);
    return answer;
  }
}
