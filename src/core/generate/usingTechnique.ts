import { explainAll } from '../deduce/explain';
import { searchesBefore, searchFor } from '../deduce/searches';
import type { Grade } from '../deduce/step';
import { rankOf, TECHNIQUES, type TechniqueId } from '../deduce/techniqueIds';
import type { Puzzle } from '../puzzle/puzzle';
import { sizeName } from '../puzzle/words';
import type { Request } from './request';
import { aimAtLevel, searchPuzzles, type Aim } from './search';
import { sizesFor } from './techniqueSizes';

/** About twenty seconds. At its usual size, the rarest technique needs a few of them. */
const MOST_WORK = 800_000_000;
/** Once a puzzle uses the technique, the search for one with fewer harder steps has these bounds. */
const WORK_TO_IMPROVE = 15_000_000;
const MOST_COMPARED = 16;
const WORK_TO_EXPLAIN_A_CELL = 10_000;

/** A puzzle whose explanation uses the technique, with as few harder steps as can be found. */
export function generateUsing(
  technique: TechniqueId,
  request: Request,
): { puzzle: Puzzle; grade: Grade } | { problem: string } {
  const { size, level } = request;
  const work = { left: MOST_WORK };
  let best: { puzzle: Puzzle; grade: Grade; harder: number } | undefined;
  let compared = 0;
  for (const { puzzle } of searchPuzzles(request, aimAt(technique, request), work)) {
    const { steps, end, ...grade } = explainAll(puzzle);
    work.left -= WORK_TO_EXPLAIN_A_CELL * size * size;
    if (end !== 'solved' || grade.level !== level) continue;
    if (!steps.some((step) => step.technique === technique)) continue;
    const harder = steps.filter((step) => rankOf(step.technique) > rankOf(technique)).length;
    if (!best || harder < best.harder) best = { puzzle, grade, harder };
    if (harder === 0 || ++compared === MOST_COMPARED) break;
    work.left = Math.min(work.left, WORK_TO_IMPROVE);
  }
  if (best) return { puzzle: best.puzzle, grade: best.grade };
  const usual = `${sizeName(sizesFor(technique).usual)} ${TECHNIQUES[technique].level}`;
  return {
    problem: `No ${level} ${sizeName(size)} that uses ${technique} turned up. Try another seed, or a plain ${usual}, where it is likeliest.`,
  };
}

/** Few puzzles of a level use its rarer techniques, so the search aims at those that need it. */
function aimAt(technique: TechniqueId, { level }: Request): Aim {
  if (level === 'easy' || level !== TECHNIQUES[technique].level)
    return { ...aimAtLevel(level), mostStarts: Infinity };
  const techniques = [...searchesBefore(technique), searchFor(technique)];
  return { techniques, needsLast: true, mostStarts: Infinity };
}
