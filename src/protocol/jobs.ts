import { suggestGuess } from '../core/cows/strategy';
import { grade } from '../core/deduce/grade';
import { generate } from '../core/generate/generate';
import { makeLesson } from '../core/learn/lesson';
import { makeDrill } from '../core/learn/makeDrill';
import { exerciseOf, nextExercise, nextOfSet } from '../core/print/exercises';
import { surveySolution } from '../core/setter/hardestStep';
import { examine, judge, locateFault } from '../core/setter/judge';
import { findGradedRepairs } from '../core/setter/repair';
import { suggestClues } from '../core/setter/suggest';
import { helpJobs } from './helpJobs';

/** All the work that may take long. The host imports only its type. */
export const jobs = {
  ...helpJobs,
  grade,
  generate,
  makeLesson,
  makeDrill,
  judge,
  locateFault,
  examine,
  findGradedRepairs,
  suggestClues,
  surveySolution,
  exerciseOf,
  nextExercise,
  nextOfSet,
  suggestGuess,
};
export type Jobs = typeof jobs;
