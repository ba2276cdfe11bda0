import { operatorsOf, signOf } from '../puzzle/operators';
import { hasHiddenSigns, type Puzzle } from '../puzzle/puzzle';
import { describeDigits, hasClassicDigits, valueOf } from '../puzzle/rules';

/** The rules in brief, a sentence each, leaving out what these puzzles do not need. */
export function rulesFor(puzzles: readonly Puzzle[]): string[] {
  const cages = puzzles.flatMap((puzzle) => puzzle.cages);
  const usedBy = (some: readonly Puzzle[]): Set<string> =>
    new Set(
      some
        .flatMap((puzzle) => puzzle.cages)
        .flatMap(({ operator, cells }) => operatorsOf(operator, cells.length)),
    );
  const used = usedBy(puzzles);
  const leading = (['subtract', 'divide'] as const).filter((operator) => used.has(operator));
  const dividesZero = usedBy(puzzles.filter((puzzle) => valueOf(puzzle, 1) === 0)).has('divide');
  const isHiding = hasHiddenSigns({ cages });
  return [
    `Fill the grid with ${digitsOf(puzzles)}, once in each row and once in each column.`,
    `The digits in each heavily outlined cage must make its target${isHiding ? '' : ', using the sign shown'}.`,
    isHiding &&
      'Where no sign is shown, two cells may use +, −, × or ÷, and more cells use + or ×.',
    leading.length > 0 && `For ${leading.map(signOf).join(' and ')}, start from the largest digit.`,
    dividesZero && 'A 0 can be divided, which makes 0, but cannot divide.',
    cages.some(({ operator }) => operator === 'given') && 'A cage of one cell shows its digit.',
    'A digit may repeat in a cage, but never in a row or a column.',
  ].filter((sentence) => sentence !== false);
}

/** What a grid that stands alone must say of itself to be solved. Absent for the digits 1 to N. */
export function digitsCaptionOf(puzzle: Puzzle): string | undefined {
  return hasClassicDigits(puzzle) ? undefined : `Digits ${describeDigits(puzzle)}`;
}

function digitsOf(puzzles: readonly Puzzle[]): string {
  const [first, ...others] = new Set(puzzles.map(describeDigits));
  if (others.length === 0) return `the digits ${first}`;
  const usual = "1 to the grid's size";
  return puzzles.every(hasClassicDigits)
    ? `the digits ${usual}`
    : `the digits named below it, or else ${usual}`;
}
