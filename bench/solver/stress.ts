// The stress set beside CP-SAT.
import { median, sum } from '../measure';
import { printTable, ratio, type Row } from '../table';
import { askCpSat } from './cpsat';
import { readStressSet } from './stressSet';
import { checkVerdicts, millisecondsIn, nodesIn, timeOurs, type Timed } from './timing';

const ROUNDS = 9;
const PATIENCE_SECONDS = 10;

export function run(): void {
  const set = readStressSet();
  const names = set.map(({ name }) => name);
  const puzzles = set.map(({ puzzle }) => puzzle);
  const ours = timeOurs(puzzles, ROUNDS);
  const [plain, linear] = [false, true].map((linear) =>
    askCpSat(puzzles, { linear, seconds: PATIENCE_SECONDS }),
  );
  const better = plain.map((answer, at) =>
    answer.milliseconds < linear[at].milliseconds ? answer : linear[at],
  );

  function rowOf(solver: string, answers: readonly Timed[]): Row {
    const [times, ourTimes] = [answers, ours].map(millisecondsIn);
    const slowest = Math.max(...times);
    return [
      solver,
      answers.filter(({ solutions }) => solutions !== 'unknown').length,
      sum(nodesIn(answers)),
      median(times),
      sum(times),
      ratio(sum(times), sum(ourTimes)),
      slowest,
      ratio(slowest, Math.max(...ourTimes)),
      names[times.indexOf(slowest)],
    ];
  }
  printTable(
    `The stress set: ${set.length} puzzles, warm. CP-SAT stops at ${PATIENCE_SECONDS} s a puzzle`,
    [
      'Solver',
      'Answered',
      'Nodes',
      'Median ms',
      'Total ms',
      'Ratio',
      'Slowest ms',
      'Ratio',
      'Slowest',
    ],
    [
      rowOf('Ours', ours),
      rowOf('CP-SAT, LP off', plain),
      rowOf('CP-SAT, LP on', linear),
      rowOf('CP-SAT, the better for each', better),
    ],
  );
  for (const theirs of [plain, linear]) checkVerdicts(names, ours, theirs);
}
