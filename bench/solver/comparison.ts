// Families of puzzles, solved by us and by CP-SAT. SEED and COUNT choose the fresh ones.
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { sum } from '../measure';
import { printTable, ratio, type Row } from '../table';
import { askCpSat } from './cpsat';
import { checkVerdicts, millisecondsIn, timeOurs, type Timed } from './timing';

export const SEED = Number(process.env.SEED ?? 1);
export const COUNT = Number(process.env.COUNT ?? 4);
if (!Number.isInteger(SEED) || !Number.isInteger(COUNT) || COUNT < 1)
  throw new Error('SEED and COUNT must be whole numbers, and COUNT at least 1.');

/** The first round warms the solver up, and the median leaves it out. */
const ROUNDS = 3;

export interface Sample {
  readonly family: string;
  readonly name: string;
  readonly puzzle: Puzzle;
}

/** Prints a row for each family. Throws if a verdict differs, or if only CP-SAT answers. */
export function compareFamilies(title: string, samples: readonly Sample[], seconds: number): void {
  const puzzles = samples.map(({ puzzle }) => puzzle);
  const ours = timeOurs(puzzles, ROUNDS);
  const theirs = askAtEitherSetting(puzzles, seconds);
  const rows = [...new Set(samples.map(({ family }) => family))].map((family) => {
    const belongs = (_: Timed, at: number): boolean => samples[at].family === family;
    return rowOf(family, ours.filter(belongs), theirs.filter(belongs));
  });
  printTable(
    `${title}, warm. CP-SAT stops at ${seconds} s`,
    ['Family', 'CP-SAT answered', 'We answered', 'CP-SAT ms', 'Our ms', 'Our slowest', 'Ratio'],
    [...rows, rowOf('all', ours, theirs)],
  );
  checkVerdicts(
    samples.map(({ name }) => name),
    ours,
    theirs,
  );
}

/** What CP-SAT leaves open without its linear relaxation, it tries again with it, on a new clock. */
function askAtEitherSetting(puzzles: readonly Puzzle[], seconds: number): Timed[] {
  const plain = askCpSat(puzzles, { linear: false, seconds });
  const open = puzzles.filter((_, at) => plain[at].solutions === 'unknown');
  const linear = askCpSat(open, { linear: true, seconds });
  return plain.map((answer, at) => linear[open.indexOf(puzzles[at])] ?? answer);
}

function rowOf(name: string, ours: readonly Timed[], theirs: readonly Timed[]): Row {
  const answered = [theirs, ours].map(
    (answers) => answers.filter(({ solutions }) => solutions !== 'unknown').length,
  );
  const [their, our] = [theirs, ours].map(millisecondsIn).map(sum);
  return [name, ...answered, their, our, Math.max(...millisecondsIn(ours)), ratio(their, our)];
}
