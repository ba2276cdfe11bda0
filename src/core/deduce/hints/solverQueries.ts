// What only a search can say about a player's board: which entries are wrong, which marks can be
// trusted, and where there is a choice.
import { allDigits, countDigits, digitsIn, only, type DigitSet } from '../../puzzle/digitSet';
import { allCells } from '../../puzzle/grid';
import { findMistakes } from '../../puzzle/mistakes';
import { ascending, type Cell, type Puzzle } from '../../puzzle/puzzle';
import type { Digits } from '../../puzzle/rules';
import { DEFAULT_BUDGET, findSolution, solve, type Answer, type Finding } from '../../solver/solve';

/** Asks the solver about one puzzle, within one budget for all the questions. */
export class SolverQueries {
  constructor(
    private readonly puzzle: Puzzle,
    private budget = DEFAULT_BUDGET / 2,
  ) {}

  solve(entries?: Digits): Answer {
    return this.charge(solve(this.puzzle, { entries, budget: this.allowance }));
  }

  /**
   * Returns the entries to take back so that the rest fit a solution. Returns 'none' if the puzzle
   * has no solution, and 'unknown' if the budget ended first.
   */
  wrongEntries(entries: Digits): Cell[] | 'none' | 'unknown' {
    const any = this.solve();
    const mistaken = findMistakes(this.puzzle, entries).flatMap((mistake) =>
      mistake.kind === 'miss' ? mistake.cage.cells : mistake.cells,
    );
    if (any.solutions === 'none') return 'none';
    if (!any.solution) return mistaken.length > 0 ? ascending(new Set(mistaken)) : 'unknown';
    let { solution } = any;
    const filled = allCells(this.puzzle.size).filter((cell) => entries[cell] !== 0);
    if (any.solutions !== 'unique') {
      // Entries that visibly break a rule are the likeliest to be wrong, so they are tried last.
      const kept = entries.map(() => 0);
      for (const cell of filled.toSorted(
        (a, b) => Number(mistaken.includes(a)) - Number(mistaken.includes(b)),
      )) {
        kept[cell] = entries[cell];
        if (solution[cell] === kept[cell]) continue;
        const attempt = this.find(kept);
        if (attempt.solution) solution = attempt.solution;
        else kept[cell] = 0;
      }
    }
    return filled.filter((cell) => entries[cell] !== solution[cell]);
  }

  /** The empty cells whose marks leave out every digit that the cell has in a solution. */
  wrongMarks(entries: Digits, marks: readonly DigitSet[], answer: Answer): Cell[] {
    const { solutions, solution, other } = answer;
    if (!solution) return [];
    return allCells(this.puzzle.size).filter((cell) => {
      const set = marks[cell] ?? 0;
      if (entries[cell] !== 0 || set === 0) return false;
      if (set & (only(solution[cell]) | only((other ?? solution)[cell]))) return false;
      return solutions === 'unique' || this.find(entries, cell, set).outcome === 'none';
    });
  }

  /**
   * Returns the pencil marks that are safe to reason from. A cell whose marks omit a correct digit
   * gets none.
   */
  trustedMarks(entries: Digits, marks: readonly DigitSet[], answer: Answer): DigitSet[] {
    const seen = entries.map(() => 0);
    const note = (solution?: Digits): void =>
      solution?.forEach((digit, cell) => (seen[cell] |= only(digit)));
    note(answer.solution);
    note(answer.other);
    return entries.map((entry, cell) => {
      const set = marks[cell] ?? 0;
      if (entry !== 0 || set === 0 || seen[cell] === 0 || seen[cell] & ~set) return 0;
      if (answer.solutions === 'unique') return set;
      const outside = this.find(entries, cell, ~set);
      note(outside.solution);
      return outside.outcome === 'none' ? set : 0;
    });
  }

  /**
   * Picks the cell with the fewest candidates where two solutions differ, and lists the digits that
   * lead to a solution there.
   */
  choice(
    entries: Digits,
    candidates: readonly DigitSet[],
    [first, second]: readonly [Digits, Digits],
  ): { cell: Cell; digits: Digits } {
    const [cell] = allCells(this.puzzle.size)
      .filter((at) => first[at] !== second[at])
      .sort((a, b) => countDigits(candidates[a]) - countDigits(candidates[b]));
    const digits = digitsIn(candidates[cell]).filter(
      (digit) =>
        digit === first[cell] ||
        digit === second[cell] ||
        this.find(entries, cell, only(digit)).outcome === 'found',
    );
    return { cell, digits };
  }

  private find(entries: Digits, cell?: Cell, digits = 0): Finding {
    const all = allDigits(this.puzzle.size);
    const candidates = entries.map((_, at) => (at === cell ? digits & all : all));
    return this.charge(findSolution(this.puzzle, { entries, candidates, budget: this.allowance }));
  }

  /** A search may use half of what is left, so that a hard one leaves work for the others. */
  private get allowance(): number {
    return Math.max(1, Math.floor(this.budget / 2));
  }

  private charge<Result extends { work: number }>(result: Result): Result {
    this.budget -= result.work;
    return result;
  }
}
