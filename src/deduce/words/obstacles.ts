import { allDigits, digitsIn, lowestDigit, only, setOf } from '../../puzzle/digitSet';
import type { Cell, Digit } from '../../puzzle/puzzle';
import type { Board } from '../board';
import type { Filling } from '../filling';
import type { GridLine } from '../lines';
import type { ShapedCage } from '../shapedCage';
import { allOf, anyOf, clauses, grouped, one, type Narrator } from './narrator';
import { tellCandidates } from './outcomes';

/** Why a digit cannot stand in some cells: a line has it, or else it was ruled out earlier. */
interface Obstacle {
  readonly digit: Digit;
  readonly cells: readonly Cell[];
  readonly line?: GridLine;
}

/** The fewest facts that rule out all these fillings: "row 3 already has a 4". */
export function tellObstacles(say: Narrator, cage: ShapedCage, dead: readonly Filling[]): string {
  const blocks = ({ cells, digit }: Obstacle, filling: Filling): boolean =>
    cells.some((cell) => filling.inCell[cage.cells.indexOf(cell)] === only(digit));
  const obstacles = obstaclesIn(say.board, cage);
  const chosen: Obstacle[] = [];
  for (let rest = dead; rest.length > 0;) {
    const counts = obstacles.map((obstacle) => rest.filter((way) => blocks(obstacle, way)).length);
    const most = Math.max(0, ...counts);
    if (most === 0) break;
    const best = obstacles[counts.indexOf(most)];
    chosen.push(best);
    rest = rest.filter((filling) => !blocks(best, filling));
  }
  return clauses(
    grouped(chosen, ({ line, cells }) => line ?? cells[0]).map((group) => tellGroup(say, group)),
  );
}

function obstaclesIn(board: Board, cage: ShapedCage): Obstacle[] {
  const entered = cage.segments.flatMap(({ line, cells }) =>
    line.cells
      .filter((cell) => board.digits[cell] !== 0 && !cells.includes(cell))
      .map((cell) => ({ line, cells, digit: board.digits[cell] })),
  );
  const ruledOut = board.emptyAmong(cage.cells).flatMap((cell) =>
    digitsIn(allDigits(cage.size) & ~board.candidates[cell]).map((digit) => ({
      digit,
      cells: [cell],
    })),
  );
  return [...entered, ...ruledOut];
}

function tellGroup(say: Narrator, group: readonly Obstacle[]): string {
  const { line, cells } = group[0];
  const digits = setOf(group.map(({ digit }) => digit));
  if (line) {
    const had = group.length === 1 ? one(lowestDigit(digits)) : allOf(digits);
    return `${say.line(line)} already has ${had}`;
  }
  if (digitsIn(say.board.candidates[cells[0]]).length < group.length) {
    return tellCandidates(say, cells, allDigits(say.board.layout.size));
  }
  return `${say.cell(cells[0])} cannot be ${anyOf(digits)}`;
}
