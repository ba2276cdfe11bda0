// Generates, solves and explains many puzzles in one process, to find faults that are rare or that
// depend on what came before.
import { randomInt } from 'node:crypto';
import { Option, program } from 'commander';
import { wholeNumber } from '../../src/cli/options';
import { SeededRandom } from '../../src/core/generate/seededRandom';
import { printPuzzle } from '../../src/core/language/print';
import { hasHiddenSigns, type Puzzle } from '../../src/core/puzzle/puzzle';
import { hasClassicDigits } from '../../src/core/puzzle/rules';
import { sizeName } from '../../src/core/puzzle/words';
import { solve } from '../../src/core/solver/solve';
import { CHECKS, conclusions } from './checks';
import { KINDS } from './kinds';

const REPORT_EVERY = 5000;

const {
  count,
  seed,
  from,
  kind: onlyKind,
} = program
  .name('npm run soak --')
  .option('--count <n>', 'how many puzzles', wholeNumber(1, 1e9), 100_000)
  .option('--seed <text>', 'the same seed gives the same run', randomInt(2 ** 32).toString(36))
  .option('--from <n>', 'the number of the first puzzle', wholeNumber(1, 1e9), 1)
  .addOption(
    new Option('--kind <name>', 'only puzzles of this kind').choices(KINDS.map(({ name }) => name)),
  )
  .parse()
  .opts<{ count: number; seed: string; from: number; kind?: string }>();
const kinds = KINDS.filter(({ name }) => !onlyKind || name === onlyKind);

/** How many puzzles there were of each kind, size, level and verdict. */
const counts = new Map<string, number>();
let failures = 0;

console.log(`Soaking ${count} puzzles with seed ${seed}.`);
for (let done = 1; done <= count; done++) {
  soak(from + done - 1);
  if (done % REPORT_EVERY === 0 || done === count) {
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(`${done} puzzles, ${failures} failed, ${seconds} s of processor time`);
  }
}
console.table(Object.fromEntries([...counts].sort()));
console.log(
  `Brute force reached ${conclusions.proved} conclusions, and gave up on ${conclusions.undecided}.`,
);
process.exitCode = failures > 0 ? 1 : 0;

function soak(number: number): void {
  const ownSeed = `${seed}-${number}`;
  const random = new SeededRandom(ownSeed);
  const kind = kinds[random.weighted(kinds.map(({ weight }) => weight))];
  let stage = 'generating';
  let puzzle: Puzzle | undefined;
  try {
    const sample = kind.make(random, ownSeed);
    puzzle = sample.puzzle;
    stage = 'solving';
    const answer = solve(puzzle);
    note(`kind: ${kind.name}`);
    note(`size: ${sizeName(puzzle.size)}`);
    note(`signs: ${hasHiddenSigns(puzzle) ? 'hidden' : 'shown'}`);
    note(
      `digits: ${hasClassicDigits(puzzle) ? 'from 1' : puzzle.values[0] === 0 ? 'with 0' : 'other'}`,
    );
    note(`solutions: ${answer.solutions}`);
    if (sample.level) note(`level: ${sample.level}`);
    for (const [name, check] of Object.entries(CHECKS)) {
      stage = name;
      check({ ...sample, answer }, random);
    }
  } catch (error) {
    failures++;
    const command = `npm run soak -- --seed ${JSON.stringify(seed)}${onlyKind ? ` --kind ${onlyKind}` : ''}`;
    console.error(`\nPuzzle ${number} (${kind.name}) failed in ${stage}: ${String(error)}`);
    if (puzzle) console.error(printPuzzle(puzzle).trimEnd());
    console.error(`Alone: ${command} --from ${number} --count 1`);
    console.error(`After those before it: ${command} --from ${from} --count ${number - from + 1}`);
  }
}

function note(label: string): void {
  counts.set(label, (counts.get(label) ?? 0) + 1);
}
