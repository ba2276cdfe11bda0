// What a setter waits for after spoiling one target of a 9×9, beside Keen's solve of the sound puzzle.
// Then how Suggest Clues fares on the shapes of published puzzles.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from '../src/core/language/parse';
import { printPuzzle } from '../src/core/language/print';
import { isImpossible } from '../src/core/puzzle/combinations';
import { LEVELS } from '../src/core/puzzle/level';
import type { Puzzle } from '../src/core/puzzle/puzzle';
import { judge, locateFault } from '../src/core/setter/judge';
import { findGradedRepairs } from '../src/core/setter/repair';
import { suggestClues } from '../src/core/setter/suggest';
import {
  generateIds,
  KEEN_LEVELS,
  puzzleOfId,
  timeSolving,
  timeStartUp,
  type KeenLevel,
} from './keen';
import { freshSeed, median, processorTimeOf } from './measure';
import { readPuzzles } from './solver/stressSet';
import { figure, printTable } from './table';

const PUZZLES_A_LEVEL = 20;
const STAGES = ['verdict', 'conflict', 'first fix'];

/** One target is moved to the nearest that its cage can still reach, so that only a search finds the fault. */
function spoil(puzzle: Puzzle, first: number): string {
  for (let index = first; ; index++) {
    const at = index % puzzle.cages.length;
    const cage = puzzle.cages[at];
    const slip = [1n, -1n, 2n, -2n, 4n, -4n]
      .map((error) => ({ ...cage, target: cage.target + error }))
      .find((spoilt) => spoilt.target > 0n && !isImpossible(spoilt, puzzle));
    const spoilt = { ...puzzle, cages: puzzle.cages.with(at, slip ?? cage) };
    if (judge(spoilt).solutions === 'none') return printPuzzle(spoilt);
  }
}

/** The milliseconds from the text to the end of each stage. */
function timeStages(text: string): number[] {
  const start = performance.now();
  const { puzzle } = parse(text);
  if (!puzzle) throw new Error(`This does not parse:\n${text}`);
  const verdict = judge(puzzle);
  const judged = performance.now();
  locateFault(puzzle, verdict);
  const located = performance.now();
  if (findGradedRepairs(puzzle).length === 0) throw new Error(`No repair was found for:\n${text}`);
  return [judged, located, performance.now()].map((end) => end - start);
}

export function run(): void {
  const seed = freshSeed();
  printRepairs(seed);
  printSuggestions(seed);
}

function printRepairs(seed: string): void {
  const ids = (Object.keys(KEEN_LEVELS) as KeenLevel[]).flatMap((level) =>
    generateIds(9, level, PUZZLES_A_LEVEL, seed),
  );
  const times = ids.map((id, index) => spoil(puzzleOfId(id), 7 * index)).map(timeStages);
  const startUp = timeStartUp();
  const keen = median(ids.map((id) => timeSolving(id, startUp)));
  printTable(
    `From an edit, on ${ids.length} spoilt 9×9 puzzles, seed ${seed}; Keen's median solve is ${figure(keen)} ms`,
    ['To the', 'Median ms', 'Slowest ms', "Median, in Keen's solves"],
    STAGES.map((stage, at) => {
      const stageTimes = times.map((stages) => stages[at]);
      return [stage, median(stageTimes), Math.max(...stageTimes), median(stageTimes) / keen];
    }),
  );
}

function printSuggestions(seed: string): void {
  const outside = process.env.OUTSIDE_PUZZLES;
  const folder = outside && path.join(outside, 'public/graded');
  if (!folder || !fs.existsSync(folder)) {
    console.log('\nOUTSIDE_PUZZLES has no folder `public/graded`, so Suggest Clues is left out.');
    return;
  }
  const layouts = readPuzzles(folder)
    .filter(({ puzzle }) => puzzle.size === 7)
    .map(({ puzzle }) => ({ ...puzzle, cages: [], open: puzzle.cages.map(({ cells }) => cells) }));
  printTable(
    `Suggest Clues for the shapes of ${layouts.length} published 7×7s, in processor time, seed ${seed}`,
    ['Level', 'Reached', 'Median ms', 'Slowest ms'],
    LEVELS.map((level) => {
      let reached = 0;
      const times = layouts.map((shapes, index) =>
        processorTimeOf(() => {
          const found = suggestClues(shapes, { level, seed: `${seed} ${index}` });
          if ('level' in found && found.level === level) reached++;
        }),
      );
      return [level, reached, median(times), Math.max(...times)];
    }),
  );
}
