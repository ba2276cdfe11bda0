import { explainAll } from '../deduce/explain';
import { rankOf } from '../deduce/techniqueIds';
import { allCells, cellsOfLine } from '../puzzle/grid';
import type { Cell, Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import { solve } from '../solver/solve';

/** What a setter sees who asks for the solution. */
export interface SolutionSurvey {
  readonly solution: Digits;
  readonly hardest: HardestStep;
}

export interface HardestStep {
  /** Its technique's name. Absent where the explanation ends before the puzzle does. */
  readonly name?: string;
  /** The cells whose digits are found before it. */
  readonly known: readonly Cell[];
  /** The cells that it tells something about. */
  readonly changed: readonly Cell[];
  /** The cells that it reasons from. */
  readonly read: readonly Cell[];
}

/** For a puzzle with one solution. Of equally hard steps it takes the first. */
export function surveySolution(puzzle: Puzzle): SolutionSurvey | undefined {
  const { solution } = solve(puzzle);
  return solution && { solution, hardest: findHardestStep(puzzle) };
}

function findHardestStep(puzzle: Puzzle): HardestStep {
  const { steps, end } = explainAll(puzzle);
  const knownBefore = (count: number): Cell[] =>
    steps.slice(0, count).flatMap(({ place }) => place.map(({ cell }) => cell));
  if (end !== 'solved') {
    const known = knownBefore(steps.length);
    return {
      known,
      changed: [],
      read: allCells(puzzle.size).filter((cell) => !known.includes(cell)),
    };
  }
  const ranks = steps.map(({ technique }) => rankOf(technique));
  const index = ranks.indexOf(Math.max(...ranks));
  const { name, place, remove, focus } = steps[index];
  return {
    name,
    known: knownBefore(index),
    changed: [...new Set((place.length > 0 ? place : remove).map(({ cell }) => cell))],
    read: [
      ...focus.cells,
      ...focus.cages.flatMap((cage) => puzzle.cages[cage].cells),
      ...focus.lines.flatMap((line) => cellsOfLine(line, puzzle.size)),
    ],
  };
}
