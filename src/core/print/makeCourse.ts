import { plainSeed } from '../generate/name';
import type { Request } from '../generate/request';
import { printPuzzle } from '../language/print';
import { sheetRequests, type Course } from './course';
import { inGroupsOf, type Exercise, type Sheet } from './worksheet';

/** Makes a puzzle that is unlike each of `earlier`. The shell chooses the thread, and shows progress. */
export type MakeExercise = (request: Request, earlier: readonly string[]) => Promise<Exercise>;

/** How often a puzzle that scores below an earlier stage's is made again. */
const MOST_RETRIES = 3;

/** The sheets of each pupil. No two puzzles are alike, and more pupils change nothing for the first. */
export async function makeCourse(
  course: Course,
  isBook: boolean,
  make: MakeExercise,
): Promise<Sheet[][]> {
  const requests = sheetRequests(course);
  const earlier: string[] = [];
  const pupils: Sheet[][] = [];
  while (pupils.length < course.pupils) {
    const exercises: Exercise[] = [];
    let leastScore = 0;
    for (const [sheet, request] of requests.entries()) {
      // A book's sections keep its levels apart.
      if (!isBook && request !== requests[sheet - 1])
        leastScore = Math.max(0, ...exercises.map(scoreOf));
      for (let count = 0; count < course.perSheet; count++) {
        const exercise = await makeAbove(leastScore, request, (asked) => make(asked, earlier));
        earlier.push(printPuzzle(exercise.puzzle));
        exercises.push(exercise);
      }
    }
    // A plain set keeps the order of its seeds, which `generate` has too.
    pupils.push(inGroupsOf(course.perSheet, course.sheets > 1 ? byScore(exercises) : exercises));
  }
  return pupils;
}

export function byScore(exercises: readonly Exercise[]): Exercise[] {
  return exercises.toSorted((a, b) => scoreOf(a) - scoreOf(b));
}

/** Stages overlap in score. Without this, the order by score would shuffle them together. */
async function makeAbove(
  leastScore: number,
  request: Request,
  make: (request: Request) => Promise<Exercise>,
): Promise<Exercise> {
  let best = await make(request);
  for (let retry = 1; retry <= MOST_RETRIES && scoreOf(best) < leastScore; retry++) {
    const other = await make({ ...request, seed: `${plainSeed(request.seed)}+${retry}` });
    if (scoreOf(other) > scoreOf(best)) best = other;
  }
  return best;
}

function scoreOf({ score = 0 }: Exercise): number {
  return score;
}
