import { signOf } from '../puzzle/operators';
import { ascending, type Cage, type Puzzle } from '../puzzle/puzzle';

/** The rules in brief, leaving out what these puzzles do not need. */
export function rulesFor(puzzles: readonly Puzzle[]): string {
  const sizes = ascending(new Set(puzzles.map(({ size }) => size)));
  const cages = puzzles.flatMap((puzzle) => puzzle.cages);
  const digits = sizes.length === 1 ? `1 to ${sizes[0]}` : "1 to the grid's size";
  const leads = (cage: Cage): boolean => cage.operator === 'subtract' || cage.operator === 'divide';
  const signs = [...new Set(cages.filter(leads).map(({ operator }) => signOf(operator)))]
    .sort()
    .reverse();
  return [
    `Fill the grid with the digits ${digits}, once in each row and once in each column.`,
    'The digits in each heavily outlined cage must make its target, using the sign shown.',
    signs.length > 0 && `For ${signs.join(' and ')}, start from the largest digit.`,
    cages.some(({ operator }) => operator === 'given') && 'A cage of one cell shows its digit.',
    'A digit may repeat in a cage, but never in a row or a column.',
  ]
    .filter(Boolean)
    .join(' ');
}
