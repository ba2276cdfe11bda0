import { findHint } from '../core/deduce/hints/hint';
import { nearestSolution } from '../core/deduce/hints/nearestSolution';
import { suggestGuess } from '../core/cows/strategy';
import { explainAll, explainNext } from '../core/deduce/explain';
import { grade } from '../core/deduce/grade';
import { reviewGame } from '../core/game/review';
import { generate } from '../core/generate/generate';
import { exerciseOf, nextOfSet } from '../core/print/exercises';
import { examine, judge, locateFault } from '../core/setter/judge';
import { findGradedRepairs } from '../core/setter/repair';
import { solve } from '../core/solver/solve';

/** All the work that may take long. The host imports only its type. */
export const jobs = {
  solve,
  nearestSolution,
  findHint,
  explainNext,
  explainAll,
  reviewGame,
  grade,
  generate,
  judge,
  locateFault,
  examine,
  findGradedRepairs,
  exerciseOf,
  nextOfSet,
  suggestGuess,
};
export type Jobs = typeof jobs;
