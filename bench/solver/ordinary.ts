// Ordinary puzzles, fresh from Keen's generator, beside Keen's solver.
import { generateIds, KEEN_LEVELS, puzzleOfId, timeSolving, timeStartUp } from '../keen';
import type { KeenLevel } from '../keen';
import { sum } from '../measure';
import { printTable, ratio, type Row } from '../table';
import { millisecondsIn, nodesIn, timeOurs } from './timing';

const SIZES = [4, 6, 8, 9];
const LEVELS = Object.keys(KEEN_LEVELS) as KeenLevel[];
const PUZZLES_A_LEVEL = 10;
const ROUNDS = 200;

export function run(): void {
  const samples = SIZES.flatMap((size) =>
    LEVELS.flatMap((level) =>
      generateIds(size, level, PUZZLES_A_LEVEL, process.env.SEED).map((id) => ({
        size,
        level,
        id,
      })),
    ),
  );
  const ours = timeOurs(
    samples.map(({ id }) => puzzleOfId(id)),
    ROUNDS,
  );
  const wrong = samples.find((_, index) => ours[index].solutions !== 'unique');
  if (wrong) throw new Error(`${wrong.id} has one solution, and we say otherwise`);
  const startUp = timeStartUp();
  const keens = samples.map(({ id }) => timeSolving(id, startUp));

  function rowOf(name: string, belongs: (sample: (typeof samples)[number]) => boolean): Row {
    const among = (values: number[]): number[] => values.filter((_, at) => belongs(samples[at]));
    const [their, our, nodes] = [keens, millisecondsIn(ours), nodesIn(ours)].map(among).map(sum);
    return [name, among(keens).length, their, our, nodes, ratio(their, our)];
  }
  printTable(
    "Keen's puzzles: solve and prove unique, total, warm",
    ['Puzzles', 'Count', 'Keen ms', 'Our ms', 'Our nodes', 'Ratio'],
    [
      ...SIZES.map((size) => rowOf(`${size}×${size}`, (sample) => sample.size === size)),
      ...LEVELS.map((level) => rowOf(level, (sample) => sample.level === level)),
      rowOf('all', () => true),
    ],
  );
}
