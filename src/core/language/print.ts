import { upTo } from '../puzzle/grid';
import type { Cage, Cell, Clue, Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import { writeSign } from './signs';

/** The standard form, which other programs for this format read too. */
export function printPuzzle(puzzle: Puzzle): string {
  return puzzle.cages.map((cage) => `${printCage(cage)}\n`).join('');
}

export function printCage(cage: Cage): string {
  return `${printClue(cage)} ${printCells(cage.cells)}`;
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

/** Rows joined by slashes: "12/21". */
export function printSolution(digits: Digits, size: number): string {
  return upTo(size)
    .map((row) => digits.slice(row * size, (row + 1) * size).join(''))
    .join('/');
}
