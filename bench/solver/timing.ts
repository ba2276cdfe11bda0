import { isSolved } from '../../src/core/puzzle/mistakes';
import type { Puzzle } from '../../src/core/puzzle/puzzle';
import { solve, type Answer } from '../../src/core/solver/solve';
import { median, processorTimeOf } from '../measure';

/** One solver's answer to one puzzle, and what it cost. */
export interface Timed {
  readonly solutions: Answer['solutions'];
  readonly milliseconds: number;
  readonly nodes: number;
}

/**
 * Our median processor time for each puzzle. Every round goes through all the puzzles, so that the
 * processor cannot learn one search by heart.
 */
export function timeOurs(puzzles: readonly Puzzle[], rounds: number): Timed[] {
  const times = puzzles.map((): number[] => []);
  const answers: Answer[] = [];
  for (let round = 0; round < rounds; round++) {
    puzzles.forEach((puzzle, index) => {
      times[index].push(processorTimeOf(() => (answers[index] = solve(puzzle))));
    });
  }
  return answers.map(({ solutions, solution, other, nodes }, index) => {
    if ([solution, other].some((digits) => digits && !isSolved(puzzles[index], digits)))
      throw new Error(`Puzzle ${index + 1} got a solution that breaks the rules`);
    return { solutions, nodes, milliseconds: median(times[index]) };
  });
}

export function millisecondsIn(answers: readonly Timed[]): number[] {
  return answers.map(({ milliseconds }) => milliseconds);
}

export function nodesIn(answers: readonly Timed[]): number[] {
  return answers.map(({ nodes }) => nodes);
}

/** Throws unless we give every verdict that the peer gives. */
export function checkVerdicts(
  names: readonly string[],
  ours: readonly Timed[],
  theirs: readonly Timed[],
): void {
  const faults = names.flatMap((name, index) => {
    const [our, their] = [ours[index].solutions, theirs[index].solutions];
    return their === 'unknown' || our === their ? [] : `${name}: we say ${our}, the peer ${their}`;
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
