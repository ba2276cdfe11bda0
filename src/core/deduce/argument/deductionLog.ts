import type { DigitSet } from '../../puzzle/digitSet';
import type { Cell } from '../../puzzle/puzzle';
import type { CandidateBoard } from '../board/candidateBoard';
import { effortOf, type Deduction, type Technique } from '../technique';

export interface Removal {
  readonly cell: Cell;
  readonly digits: DigitSet;
}

/** A deduction, with the candidates that it was made from and those that it was first to remove. */
export interface LogEntry {
  readonly deduction: Deduction;
  readonly before: readonly DigitSet[];
  readonly removals: readonly Removal[];
}

/**
 * Applies deductions to a copy of a board in rounds, and records what each removes. All the
 * deductions of a round start from the same candidates, so each elimination is reached in the
 * fewest rounds.
 */
export class DeductionLog {
  readonly entries: LogEntry[] = [];
  readonly board: CandidateBoard;
  private readonly searchedAt = new Map<Technique, number>();

  /** `since` is the clock's reading when the techniques last had nothing to find. */
  constructor(
    readonly start: CandidateBoard,
    private readonly since = 0,
  ) {
    // Bring the cages' options up to date once, so that each copy need not filter them again.
    for (const cage of start.layout.cages) start.optionsOf(cage);
    this.board = start.copy();
  }

  /** Returns what the techniques have newly found, easiest first. */
  search(techniques: readonly Technique[]): Deduction[] {
    const found: Deduction[] = [];
    for (const technique of techniques) {
      const since = this.searchedAt.get(technique) ?? this.since;
      if (since === this.board.clock) continue;
      this.searchedAt.set(technique, this.board.clock);
      this.board.work.left -= this.board.digits.length;
      technique.search(this.board, since, (deduction) => found.push(deduction));
    }
    return found.sort((a, b) => effortOf(a) - effortOf(b));
  }

  /** Makes one round of deductions, and says whether that changed anything. */
  follow(deductions: readonly Deduction[]): boolean {
    const { board } = this;
    const [before, count] = [board.copy(), this.entries.length];
    for (const deduction of deductions) {
      if (board.broken) break;
      const after = before.copy();
      deduction.apply(after);
      if (after.clock === before.clock) continue;
      const { places } = deduction;
      // Two digits of one round may clash under a supposition; the first then shows the dead end.
      if (places && (board.digits[places.cell] !== 0 || !board.allows(places))) continue;
      const removals = removalsBetween(board.candidates, after.candidates);
      if (places) board.place(places.cell, places.digit);
      else if (removals.length === 0) continue;
      for (const { cell, digits } of removals) board.remove(cell, digits);
      this.entries.push({ deduction, before: before.candidates, removals });
    }
    return this.entries.length > count;
  }
}

function removalsBetween(before: readonly DigitSet[], after: readonly DigitSet[]): Removal[] {
  const removals: Removal[] = [];
  for (let cell = 0; cell < before.length; cell++) {
    const digits = before[cell] & ~after[cell];
    if (digits !== 0) removals.push({ cell, digits });
  }
  return removals;
}
