// Puzzles that the solver has never met, checked against CP-SAT. SEED and COUNT choose them.
import { upTo } from '../../src/core/puzzle/grid';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { sum } from '../measure';
import { printTable, ratio, type Row } from '../table';
import { askCpSat } from './cpsat';
import { FAMILIES, freshPuzzle } from './families';
import { checkVerdicts, millisecondsIn, nodesIn, timeOurs, type Timed } from './timing';

const SEED = Number(process.env.SEED ?? 1);
const COUNT = Number(process.env.COUNT ?? 4);
const PATIENCE_SECONDS = 3;

export function run(): void {
  if (!Number.isInteger(SEED) || !Number.isInteger(COUNT) || COUNT < 1)
    throw new Error('SEED and COUNT must be whole numbers, and COUNT at least 1.');
  const samples = Object.keys(FAMILIES).flatMap((family) =>
    upTo(COUNT).map((index) => {
      const [size, seed] = [9 - (index % 2), SEED * COUNT + index];
      const name = `${family}, size ${size}, seed ${seed}`;
      return { family, name, puzzle: freshPuzzle(family, size, seed) };
    }),
  );
  const puzzles = samples.map(({ puzzle }) => puzzle);
  const ours = timeOurs(puzzles, 1);
  const theirs = askAtEitherSetting(puzzles);

  const rows = Object.keys(FAMILIES).map((family) => {
    const belongs = (_: Timed, at: number): boolean => samples[at].family === family;
    return rowOf(family, ours.filter(belongs), theirs.filter(belongs));
  });
  printTable(
    `Fresh puzzles, 8×8 and 9×9: ${COUNT} a family from seed ${SEED}. CP-SAT stops at ${PATIENCE_SECONDS} s`,
    ['Family', 'CP-SAT answered', 'We answered', 'CP-SAT ms', 'Our ms', 'Our nodes', 'Ratio'],
    [...rows, rowOf('all', ours, theirs)],
  );
  checkVerdicts(
    samples.map(({ name }) => name),
    ours,
    theirs,
  );
}

/** What CP-SAT leaves open without its linear relaxation, it tries again with it, on a new clock. */
function askAtEitherSetting(puzzles: readonly Puzzle[]): Timed[] {
  const plain = askCpSat(puzzles, { linear: false, seconds: PATIENCE_SECONDS });
  const open = puzzles.filter((_, at) => plain[at].solutions === 'unknown');
  const linear = askCpSat(open, { linear: true, seconds: PATIENCE_SECONDS });
  return plain.map((answer, at) => linear[open.indexOf(puzzles[at])] ?? answer);
}

function rowOf(name: string, ours: readonly Timed[], theirs: readonly Timed[]): Row {
  const answered = [theirs, ours].map(
    (answers) => answers.filter(({ solutions }) => solutions !== 'unknown').length,
  );
  const [their, our] = [theirs, ours].map(millisecondsIn).map(sum);
  return [name, ...answered, their, our, sum(nodesIn(ours)), ratio(their, our)];
}
