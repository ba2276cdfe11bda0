import { generate } from '../src/core/generate/generate';
import type { Request } from '../src/core/generate/request';
import type { Puzzle } from '../src/core/puzzle/puzzle';

/** For a request that must succeed. */
export function generated(request: Request): Puzzle {
  const made = generate(request);
  if ('problem' in made) throw new Error(made.problem);
  return made.puzzle;
}
