import type { CandidateBoard } from '../board/candidateBoard';
import type { CageOptions } from '../cages/cageOptions';
import type { ShapedCage } from '../cages/shapedCage';
import { removedBy } from '../reasons/options';
import { fitOf } from '../reasons/survey';
import type { Deduction, Named, Technique } from '../technique';

/** A cage has few enough options to write out, and each cell takes its digit from one of them. */
export const cageDigits: Technique = {
  id: 'cage-digits',
  name: 'Cage digits',
  level: 'easy',
  effort: 1,
  search(board, since, report) {
    const cages = board.cagesChanged(since);
    for (let at = 0; at < cages.length; at++) {
      const cage = cages[at];
      const options = board.optionsOf(cage);
      if (options?.fillings.length === 0) board.broken = true;
      else if (options?.areFew && rulesOutAny(board, cage, options)) {
        report(fitting(board, cage));
      }
    }
  },
};

/** The same reasoning, where it matters which digit goes in which cell. */
const cageArrangement: Named = { id: 'cage-arrangement', name: 'Cage arrangement' };

export function rulesOutAny(
  board: CandidateBoard,
  { cells }: ShapedCage,
  { possible }: CageOptions,
): boolean {
  for (let position = 0; position < cells.length; position++) {
    if (board.candidates[cells[position]] !== possible[position]) return true;
  }
  return false;
}

/** Leaves a cage's cells only the digits that its options give them. */
export function fitting(foundOn: CandidateBoard, cage: ShapedCage): Deduction {
  const emptyCells = foundOn.countEmpty(cage.cells);
  return {
    technique: cageDigits,
    effort: emptyCells <= 2 ? emptyCells / 2 : emptyCells - 1,
    reads: cage.cells,
    apply(board) {
      const options = board.optionsOf(cage);
      if (!options?.areFew) return;
      for (let position = 0; position < cage.cells.length; position++) {
        board.remove(cage.cells[position], ~options.possible[position]);
      }
    },
    reason: (occasion) => fitOf(occasion, cage),
    named({ board, outcomes }) {
      const possible = board.optionsOf(cage)?.possible ?? [];
      const open = possible.filter((_, at) => board.digits[cage.cells[at]] === 0);
      const isArranged = open.length > 1 && open.some((set) => set & removedBy(outcomes));
      return isArranged ? cageArrangement : cageDigits;
    },
  };
}
