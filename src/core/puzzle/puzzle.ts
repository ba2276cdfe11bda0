export const MIN_SIZE = 2;
export const MAX_SIZE = 9;

/** A cell's place, row by row from 0. Files and messages count from 1. */
export type Cell = number;

/** 1 to the grid's size; 0 stands for an empty cell. */
export type Digit = number;

/** One digit for each cell of the grid. */
export type Digits = readonly Digit[];

export const OPERATORS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operator = (typeof OPERATORS)[number];

export interface Clue {
  /** A whole 9×9 grid multiplies to about 10^50, so a double would not be exact. */
  readonly target: bigint;
  /** `given` is the clue of a one-cell cage, and of no other. */
  readonly operator: Operator | 'given';
}

export interface Cage extends Clue {
  /** In ascending order, joined edge to edge. */
  readonly cells: readonly Cell[];
}

export interface Puzzle {
  readonly size: number;
  /** In order of their first cells. */
  readonly cages: readonly Cage[];
}

/** Puts cages and cells in order, so that nothing downstream depends on how they were listed. */
export function makePuzzle(size: number, cages: readonly Cage[]): Puzzle {
  const ordered = cages.map((cage) => ({ ...cage, cells: ascending(cage.cells) }));
  return { size, cages: ordered.sort((a, b) => a.cells[0] - b.cells[0]) };
}

export function ascending(numbers: Iterable<number>): number[] {
  return [...numbers].sort((a, b) => a - b);
}

const SIGNS = { add: '+', subtract: '−', multiply: '×', divide: '÷', given: '' } as const;

/** The sign shown on screen and on paper. */
export function signOf(operator: Clue['operator']): string {
  return SIGNS[operator];
}

export function labelOf(clue: Clue): string {
  return `${clue.target}${signOf(clue.operator)}`;
}
