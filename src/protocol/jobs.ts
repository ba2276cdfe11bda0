import { findHint } from '../assist/hint';
import { nearestSolution } from '../assist/nearestSolution';
import { suggestGuess } from '../cows/strategy';
import { explainAll, explainNext } from '../deduce/explain';
import { grade } from '../deduce/grade';
import { generate } from '../generate/generate';
import { exerciseOf, nextOfSet } from '../print/exercises';
import { examine, judge, locateFault } from '../setter/judge';
import { findRepairs } from '../setter/repair';
import { solve } from '../solver/solve';

/** All the work that may take long. The host imports only its type. */
export const jobs = {
  solve,
  nearestSolution,
  findHint,
  explainNext,
  explainAll,
  grade,
  generate,
  judge,
  locateFault,
  examine,
  findRepairs,
  exerciseOf,
  nextOfSet,
  suggestGuess,
};
export type Jobs = typeof jobs;
