import { describeVariant, type Puzzle } from './puzzle';

/** The largest grid that the solver and the techniques are sized for. */
export const ENGINE_SIZE = 9;

/** Refuses a puzzle that would otherwise get a wrong answer. */
export function requireClassic(puzzle: Puzzle): void {
  if (puzzle.size > ENGINE_SIZE || describeVariant(puzzle))
    throw new Error('This kind of puzzle cannot be solved or explained yet.');
}
