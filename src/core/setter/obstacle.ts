import { allLines, cellsOfLine } from '../puzzle/grid';
import type { Cell, Puzzle, Shapes } from '../puzzle/puzzle';
import { listOf } from '../puzzle/words';
import { findAmbiguity } from './ambiguity';
import type { Budget } from './budget';
import { nameOf } from './change';
import { findConflict } from './conflict';

/** Why no clues are suggested. */
export interface Obstacle {
  readonly title: string;
  readonly reason: string;
  /** Where to look on the grid. */
  readonly cells: readonly Cell[];
  /** Otherwise another try may succeed. */
  readonly isProved?: boolean;
}

const IMPOSSIBLE = 'These shapes allow no puzzle with one solution';
const NOT_FOUND = 'No clues were found';

/** Two parallel lines that no wall parts can swap their digits, whatever the clues are. */
export function swappableLines({ size, cages, open }: Shapes): Obstacle | undefined {
  const shapes = [...cages.map(({ cells }) => cells), ...open];
  const lines = allLines(size).map((line) => {
    const cells = cellsOfLine(line, size);
    const crossed = cells.map((cell) => shapes.findIndex((shape) => shape.includes(cell)));
    return { ...line, cells, key: `${line.kind} ${crossed.join()}` };
  });
  for (const line of lines) {
    const twin = lines.find((other) => other !== line && other.key === line.key);
    if (!twin) continue;
    const across = line.kind === 'row' ? 'column' : 'row';
    const reason =
      `The digits of ${line.kind}s ${line.index + 1} and ${twin.index + 1} can always swap, ` +
      `because in every ${across} their two cells share a cage. Put a wall between two of them.`;
    return { title: IMPOSSIBLE, reason, cells: [...line.cells, ...twin.cells], isProved: true };
  }
  return undefined;
}

/** For written clues that have no solution. */
export function conflictingClues(shapes: Shapes, budget: Budget): Obstacle {
  const cages = findConflict(shapes, budget).cages.map((index) => shapes.cages[index]);
  const clues = listOf(cages.map(nameOf));
  const reason =
    cages.length === 1
      ? `The clue ${clues} cannot hold. Change it, or leave it open.`
      : `The clues ${clues} cannot ${cages.length === 2 ? 'both' : 'all'} hold. Change one, or leave it open.`;
  const cells = cages.flatMap((cage) => cage.cells);
  return { title: 'The written clues allow no solution', reason, cells, isProved: true };
}

/** For a search whose best try had several solutions. It proves nothing about other tries. */
export function lastingAmbiguity(best: Puzzle, budget: Budget): Obstacle {
  const { cells } = findAmbiguity(best, budget);
  const reason =
    `The best try still had several solutions, which differ in cells ${listOf(cells.map((cell) => cell + 1))}. ` +
    'Split a cage there, or leave more clues open.';
  return { title: NOT_FOUND, reason, cells };
}

export function notFound(reason: string): Obstacle {
  return { title: NOT_FOUND, reason, cells: [] };
}
