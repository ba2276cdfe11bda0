import type { Cage, Puzzle, Shapes } from '../puzzle/puzzle';
import { isMistyped } from './diagnostic';
import { lineOfCell, type Draft } from './draft';
import { withClue } from './drawing';
import { rewrite } from './rewrite';

/** The draft's cages, if they cover the grid and nothing is wrong but open clues. */
export function shapesOf({ rules, cageLines, diagnostics }: Draft): Shapes | undefined {
  if (!rules || diagnostics.some(isMistyped)) return undefined;
  return {
    ...rules,
    cages: cageLines.flatMap(({ cage }) => cage ?? []),
    open: cageLines.filter(({ isOpen }) => isOpen).map(({ cells }) => cells),
  };
}

/** The text with the clues of a puzzle of the same shapes. Comments and layout stay. */
export function withCluesOf(draft: Draft, { cages }: Puzzle): string {
  const isWritten = ({ cells, operator, target }: Cage): boolean => {
    const { cage } = lineOfCell(draft, cells[0]);
    return cage?.operator === operator && cage.target === target;
  };
  return rewrite(
    draft,
    cages
      .filter((cage) => !isWritten(cage))
      .map((cage) => withClue(lineOfCell(draft, cage.cells[0]), cage)),
  );
}
