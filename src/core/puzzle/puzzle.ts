import { signOf, type Sign } from './operators';
import { describeDigits, hasClassicDigits, type Rules } from './rules';

/** A cell's place, row by row from 0. Files and messages count from 1. */
export type Cell = number;

export interface Clue {
  /** A whole 12×12 grid multiplies to over 10^100, so a double would not be exact. */
  readonly target: bigint;
  /** `given` is the clue of a one-cell cage, and of no other. */
  readonly operator: Sign;
}

export interface Cage extends Clue {
  /** In ascending order, joined edge to edge. */
  readonly cells: readonly Cell[];
}

export interface Puzzle extends Rules {
  /** In order of their first cells. */
  readonly cages: readonly Cage[];
}

/** A puzzle in the making. `cages` are those that have a clue. */
export interface Shapes extends Puzzle {
  /** The cells of each cage whose clue is left open. */
  readonly open: readonly (readonly Cell[])[];
}

/** Puts cages and cells in order, so that nothing downstream depends on how they were listed. */
export function makePuzzle({ size, values }: Rules, cages: readonly Cage[]): Puzzle {
  const ordered = cages.map((cage) => ({ ...cage, cells: ascending(cage.cells) }));
  return { size, values, cages: ordered.sort((a, b) => a.cells[0] - b.cells[0]) };
}

export function ascending(numbers: Iterable<number>): number[] {
  return [...numbers].sort((a, b) => a - b);
}

export function labelOf(clue: Clue): string {
  return `${clue.target}${signOf(clue.operator)}`;
}

export function hasHiddenSigns({ cages }: Pick<Puzzle, 'cages'>): boolean {
  return cages.some(({ operator }) => operator === 'hidden');
}

/** "hidden signs, digits 0 to 3". Absent for a classic puzzle of any size. */
export function describeVariant(puzzle: Puzzle): string | undefined {
  const traits = [
    ...(hasHiddenSigns(puzzle) ? ['hidden signs'] : []),
    ...(hasClassicDigits(puzzle) ? [] : [`digits ${describeDigits(puzzle)}`]),
  ];
  return traits.length > 0 ? traits.join(', ') : undefined;
}
