import { upTo } from '../puzzle/grid';
import type { Cage, Cell, Clue, Puzzle } from '../puzzle/puzzle';
import { hasClassicDigits, valueOf, valuesOf, type Digits, type Rules } from '../puzzle/rules';
import { OPEN_CLUE, writeSign } from './signs';

/** The standard form, which other programs for this format read too. */
export function printPuzzle(puzzle: Puzzle): string {
  const head = hasClassicDigits(puzzle) ? [] : [printDigits(puzzle)];
  return [...head, ...puzzle.cages.map(printCage), ''].join('\n');
}

/** A grid with no cages yet. */
export function printBlank(rules: Rules): string {
  return `${hasClassicDigits(rules) ? printSize(rules.size) : printDigits(rules)}\n`;
}

export function printDigits({ values }: Rules): string {
  return `digits ${values.join(',')}`;
}

export function printCage(cage: Cage): string {
  return `${printClue(cage)} ${printCells(cage.cells)}`;
}

export function printOpenCage(cells: readonly Cell[]): string {
  return `${OPEN_CLUE} ${printCells(cells)}`;
}

export function printClue(clue: Clue): string {
  return `${clue.target}${writeSign(clue.operator)}`;
}

export function printCells(cells: readonly Cell[]): string {
  return cells.map((cell) => cell + 1).join(',');
}

export function printSize(size: number): string {
  return `# size ${size}`;
}

/** Rows joined by slashes: "12/21". Where a digit is above 9, commas part the digits. */
export function printSolution(digits: Digits, rules: Rules): string {
  const { size } = rules;
  const comma = valueOf(rules, size) > 9 ? ',' : '';
  return upTo(size)
    .map((row) => valuesOf(rules, digits.slice(row * size, (row + 1) * size)).join(comma))
    .join('/');
}
