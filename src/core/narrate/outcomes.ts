import { countDigits, type DigitSet } from '../puzzle/digitSet';
import type { Cell } from '../puzzle/puzzle';
import type { CellOutcome } from '../deduce/technique';
import { clauses, grouped, type Narrator } from './narrator';

/** "row 2, column 3 is 5", "columns 1 and 2 of row 4 cannot be 6" */
export function tellOutcomes(say: Narrator, outcomes: readonly CellOutcome[]): string {
  const alike = grouped(outcomes, ({ byWhatIsLeft, left, removed }) =>
    byWhatIsLeft ? left : -removed,
  );
  return clauses(
    alike.map((group) => {
      const { byWhatIsLeft, left, removed } = group[0];
      const cells = say.cells(group.map(({ cell }) => cell));
      if (!byWhatIsLeft) return `${cells} cannot be ${say.anyOf(removed)}`;
      if (left === 0) return `no digit is left for ${cells}`;
      if (countDigits(left) > 1) return `${cells} can only be ${say.anyOf(left)}`;
      return `${cells} ${group.length > 1 ? 'are each' : 'is'} ${say.anyOf(left)}`;
    }),
  );
}

/** "row 2, column 3 can only be 2 or 4, and row 2, column 4 cannot be 9" */
export function tellCandidates(say: Narrator, cells: readonly Cell[], all: DigitSet): string {
  const outcomes = cells.map((cell) => {
    const left = say.board.candidates[cell];
    const removed = all & ~left;
    return { cell, left, removed, byWhatIsLeft: countDigits(left) <= countDigits(removed) + 1 };
  });
  return tellOutcomes(
    say,
    outcomes.filter(({ removed }) => removed !== 0),
  );
}

/** The digits that the wording of an outcome says the cell is not. */
export function deniedBy({ byWhatIsLeft, left, removed }: CellOutcome): DigitSet {
  return byWhatIsLeft ? ~left : removed;
}

export function removedBy(outcomes: readonly CellOutcome[]): DigitSet {
  return outcomes.reduce((set, { removed }) => set | removed, 0);
}
