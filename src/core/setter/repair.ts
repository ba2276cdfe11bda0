import { grade } from '../deduce/grade';
import { levelsApart, type Level } from '../puzzle/level';
import type { Puzzle } from '../puzzle/puzzle';
import type { Answer } from '../solver/solve';
import { findAmbiguity } from './ambiguity';
import { Budget } from './budget';
import { changed, type GradedRepair, type Repair } from './change';
import { rebuild } from './rebuild';
import { reclue } from './reclue';
import { relabellings } from './relabel';

/** The search for changes that keep the level ends after this many that do not. */
const MOST_PASSED_OVER = 12;

/** The smallest repairs found, best first; none if the puzzle needs none or the work ran out. */
export function findGradedRepairs(puzzle: Puzzle, effort = 1, most = 3): GradedRepair[] {
  const answer = new Budget(effort).solve(puzzle);
  if (answer.solutions === 'unique' || answer.solutions === 'unknown') return [];
  // A puzzle with no solution has no level to keep. There the likeliest typo comes first.
  const level = answer.solutions === 'multiple' ? grade(puzzle).level : undefined;
  const drift = (found: GradedRepair): number => (level ? levelsApart(found.level, level) : 0);
  const repairs: GradedRepair[] = [];
  for (const change of relabellings(puzzle, answer, new Budget(effort))) {
    repairs.push(graded(puzzle, [change]));
    const keeping = repairs.filter((found) => drift(found) === 0).length;
    if (keeping === most || repairs.length - keeping === MOST_PASSED_OVER) break;
  }
  if (repairs.length === 0) repairs.push(...largerRepairs(puzzle, answer, level, effort));
  return repairs
    .sort(
      (a, b) =>
        countNewCages(a) - countNewCages(b) ||
        Number(splitsCages(a)) - Number(splitsCages(b)) ||
        drift(a) - drift(b),
    )
    .slice(0, most);
}

/** One that may split off givens, and if it does, one that keeps the shapes. */
function largerRepairs(
  puzzle: Puzzle,
  { solutions }: Answer,
  level: Level | undefined,
  effort: number,
): GradedRepair[] {
  const rebuilt = rebuild(puzzle, new Budget(effort));
  if (!rebuilt) return [];
  const first = graded(puzzle, rebuilt);
  if (!splitsCages(first)) return [first];
  const faulty =
    solutions === 'multiple'
      ? findAmbiguity(puzzle, new Budget(effort)).cells
      : rebuilt.flatMap(({ cage }) => cage.cells);
  const reclued = reclue(puzzle, faulty, level ?? first.level, new Budget(effort));
  return reclued ? [first, graded(puzzle, reclued)] : [first];
}

function graded(puzzle: Puzzle, repair: Repair): GradedRepair {
  return { repair, level: grade(changed(puzzle, repair)).level };
}

function countNewCages({ repair }: GradedRepair): number {
  return repair.flatMap(({ into }) => into).length;
}

function splitsCages({ repair }: GradedRepair): boolean {
  return repair.some(({ into }) => into.length > 1);
}
