import { gradeOf } from '../deduce/grade';
import type { Grade } from '../deduce/step';
import type { Puzzle } from '../puzzle/puzzle';
import { hasClassicDigits } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';
import { isLargeGrid, rulesOf } from './choices';
import { whyNot, type Request } from './request';
import { aimAtLevel, searchPuzzles } from './search';
import { generateUsing } from './usingTechnique';

export type Generated =
  { readonly puzzle: Puzzle; readonly grade: Grade } | { readonly problem: string };

/**
 * A few seconds. Only the classic kinds are few enough for what is on offer to have been
 * measured, so the search for any other kind stops here.
 */
const MOST_WORK = 80_000_000;

/** Makes a puzzle of exactly the level asked for, which the solver has proved to have one solution. */
export function generate(request: Request): Generated {
  const problem = whyNot(request);
  if (problem !== undefined) return { problem };
  const { size, level, technique, hiddenOperators, symmetry } = request;
  if (technique) return generateUsing(technique, request);
  const isClassic =
    hasClassicDigits(rulesOf(size, request)) && !hiddenOperators && !symmetry && !isLargeGrid(size);
  const work = { left: isClassic ? Infinity : MOST_WORK };
  for (const { puzzle, made } of searchPuzzles(request, aimAtLevel(level), work))
    return { puzzle, grade: gradeOf(made) };
  return {
    problem: `No ${level} ${sizeName(size)} turned up with these choices. Try another seed or level, or allow more.`,
  };
}
