import { grade } from '../deduce/grade';
import { generate } from '../generate/generate';
import { plainSeed } from '../generate/name';
import type { Request } from '../generate/request';
import { printPuzzle } from '../language/print';
import type { Puzzle } from '../puzzle/puzzle';
import { solve } from '../solver/solve';
import type { Exercise } from './worksheet';

/** After this many repeats in a row, the size has no more puzzles worth waiting for. */
const MOST_REPEATS = 200;

export function exerciseOf(puzzle: Puzzle): Exercise {
  const { solutions, solution } = solve(puzzle);
  const flaw = solutions === 'unique' ? undefined : solutions;
  return { puzzle, solution, flaw, ...(solution && grade(puzzle)) };
}

/** Throws if there is no further puzzle. */
export function nextExercise(request: Request, earlier: readonly string[]): Exercise {
  const made = nextOfSet(request, earlier);
  if ('problem' in made) throw new Error(made.problem);
  return exerciseOf(made.puzzle);
}

/** The next puzzle of a set, unlike each of `earlier`. Each has a seed that repeats it alone. */
export function nextOfSet(
  request: Request,
  earlier: readonly string[],
): { puzzle: Puzzle; seed: string } | { problem: string } {
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    const seed = seedInSet(request.seed, earlier.length, repeats);
    const made = generate({ ...request, seed });
    if ('problem' in made) return made;
    if (!earlier.includes(printPuzzle(made.puzzle))) return { puzzle: made.puzzle, seed };
  }
  return {
    problem: `Only ${earlier.length} different puzzles of this kind were found. Ask for fewer, or a larger size.`,
  };
}

/** The seed of a set's puzzle, counted from 0, after some tries that repeated an earlier one. */
export function seedInSet(seed: string, index: number, repeats = 0): string {
  const ending = `${index === 0 ? '' : `-${index + 1}`}${repeats === 0 ? '' : `.${repeats}`}`;
  return ending ? plainSeed(seed) + ending : seed;
}
