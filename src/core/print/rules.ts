import { operatorsOf, type Operator } from '../puzzle/operators';
import { hasHiddenSigns, type Puzzle } from '../puzzle/puzzle';
import { hasClassicDigits, valueOf, type Rules } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { signIn, STANDARD_NOTATION, type Notation } from './languages';
import { ENGLISH } from './words/english';
import type { Words } from './words/words';

/** The rules in brief, a sentence each, leaving out what these puzzles do not need. */
export function rulesFor(
  puzzles: readonly Puzzle[],
  words: Words = ENGLISH,
  notation: Notation = STANDARD_NOTATION,
): string[] {
  const { rules } = words;
  const listed = (operators: readonly Operator[], conjunction: string): string =>
    listOf(
      operators.map((operator) => signIn(notation, operator)),
      conjunction,
    );
  const hiddenIn = (cells: number): string => listed(operatorsOf('hidden', cells), words.or);
  const cages = puzzles.flatMap((puzzle) => puzzle.cages);
  const used = operatorsIn(puzzles);
  const leading = (['subtract', 'divide'] as const).filter((operator) => used.has(operator));
  const withZero = puzzles.filter((puzzle) => valueOf(puzzle, 1) === 0);
  const isHiding = hasHiddenSigns({ cages });
  return [
    fillingRule(puzzles, words),
    isHiding ? rules.target : rules.targetAndSign,
    isHiding && rules.hidden(hiddenIn(2), hiddenIn(3)),
    leading.length > 0 && rules.largestFirst(listed(leading, words.and)),
    operatorsIn(withZero).has('divide') && rules.zero,
    cages.some(({ operator }) => operator === 'given') && rules.given,
    rules.repeat,
  ].filter((sentence) => sentence !== false);
}

/** Those that the cages of several cells show, or may hide. */
export function operatorsIn(puzzles: readonly Puzzle[]): Set<Operator> {
  return new Set(
    puzzles
      .flatMap((puzzle) => puzzle.cages)
      .filter(({ operator }) => operator !== 'given')
      .flatMap(({ operator, cells }) => operatorsOf(operator, cells.length)),
  );
}

/** What a grid that stands alone must say of itself to be solved. Absent for the digits 1 to N. */
export function digitsCaptionOf(rules: Rules, words: Words = ENGLISH): string | undefined {
  return hasClassicDigits(rules) ? undefined : words.digits(digitsIn(rules, words));
}

function digitsIn({ size, values }: Rules, words: Words): string {
  const [first, last] = [values[0], values[size - 1]];
  return last - first === size - 1 ? words.range(first, last) : listOf(values, words.and);
}

function fillingRule(puzzles: readonly Puzzle[], words: Words): string {
  const [first, ...others] = new Set(puzzles.map((puzzle) => digitsIn(puzzle, words)));
  if (others.length === 0) return words.rules.fill(first);
  return puzzles.every(hasClassicDigits) ? words.rules.fillBySize : words.rules.fillAsNamed;
}
