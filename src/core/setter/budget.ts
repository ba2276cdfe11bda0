import type { Puzzle } from '../puzzle/puzzle';
import type { SolveOptions } from '../solver/search';
import { DEFAULT_BUDGET, findSolution, solve, type Answer, type Finding } from '../solver/solve';

/** A few seconds, since a setter is waiting. */
const USUAL_WORK = DEFAULT_BUDGET / 5;
/** What one question may cost before the others have had their turn. */
export const GLANCE = DEFAULT_BUDGET / 10_000;

/** One allowance of work, shared by many questions to the solver. */
export class Budget {
  private left: number;

  /** `effort` is how many times the usual work may be spent. */
  constructor(effort: number) {
    this.left = USUAL_WORK * effort;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  solve(puzzle: Puzzle, options: SolveOptions = {}): Answer {
    return this.pay(solve(puzzle, this.within(options)));
  }

  find(puzzle: Puzzle, options: SolveOptions = {}): Finding {
    return this.pay(findSolution(puzzle, this.within(options)));
  }

  /**
   * Puts a question about each item, and returns the items that stay undecided. Hard ones wait,
   * with a growing limit, since the easy answers often make them easy too.
   */
  settle<T>(items: readonly T[], decides: (item: T, limit: number) => boolean): T[] {
    let open = [...items];
    for (let limit = GLANCE; open.length > 0 && !this.isSpent; limit *= 8) {
      open = open.filter((item) => this.isSpent || !decides(item, limit));
    }
    return open;
  }

  private within(options: SolveOptions): SolveOptions {
    return { ...options, budget: Math.max(0, Math.min(options.budget ?? Infinity, this.left)) };
  }

  private pay<T extends { work: number }>(answer: T): T {
    this.left -= Math.max(1, answer.work);
    return answer;
  }
}
