import type { CandidateBoard } from '../deduce/board/candidateBoard';
import type { Filling } from '../deduce/cages/filling';
import type { ShapedCage } from '../deduce/cages/shapedCage';
import { allDigits, countDigits, digitsIn, only, setOf, type DigitSet } from '../puzzle/digitSet';
import type { GridLine } from '../puzzle/lines';
import type { Cell } from '../puzzle/puzzle';
import type { Digit } from '../puzzle/rules';
import { clauses, grouped, type Narrator } from './narrator';
import { tellCandidates } from './outcomes';

/** Why a digit cannot stand in some cells: a line has it, or else it was ruled out earlier. */
interface Obstacle {
  readonly digit: Digit;
  readonly cells: readonly Cell[];
  readonly line?: GridLine;
}

/** Digits in some or all of a cage's cells. */
type Placing = Pick<Filling, 'inCell'>;

/** The fewest facts that rule out all these fillings: "row 3 already has a 4". */
export function tellObstacles(
  say: Narrator,
  cage: ShapedCage,
  excluded: readonly Filling[],
): string {
  return tellChosen(say, obstaclesTo(say.board, cage, excluded));
}

/** The same for one digit in some of a cage's cells. */
export function tellObstaclesTo(
  say: Narrator,
  cage: ShapedCage,
  cells: readonly Cell[],
  digit: Digit,
): string {
  const placings = cells.map((cell) => ({
    inCell: cage.cells.map((at) => (at === cell ? only(digit) : 0)),
  }));
  return tellChosen(say, obstaclesTo(say.board, cage, placings));
}

function tellChosen(say: Narrator, obstacles: readonly Obstacle[]): string {
  const facts = grouped(obstacles, ({ line, cells }) => line ?? cells[0]).map((group) => ({
    ...group[0],
    digits: setOf(group.map(({ digit }) => digit)),
  }));
  const alike = grouped(facts, ({ line, digits }) => `${line?.kind} ${digits}`);
  return clauses(alike.map((group) => tellAlike(say, group, group[0].digits)));
}

/** The fillings that a reader still thinks possible, having been told of those facts. */
export function remainingAfter(
  board: CandidateBoard,
  cage: ShapedCage,
  excluded: readonly Filling[],
  fillings: readonly Filling[],
): Filling[] {
  const told = obstaclesTo(board, cage, excluded);
  return fillings.filter((filling) => !told.some((obstacle) => blocks(cage, obstacle, filling)));
}

function obstaclesTo(
  board: CandidateBoard,
  cage: ShapedCage,
  excluded: readonly Placing[],
): Obstacle[] {
  const obstacles = obstaclesIn(board, cage);
  const chosen: Obstacle[] = [];
  for (let rest = excluded; rest.length > 0;) {
    const counts = obstacles.map(
      (obstacle) => rest.filter((filling) => blocks(cage, obstacle, filling)).length,
    );
    const most = Math.max(0, ...counts);
    if (most === 0) break;
    const best = obstacles[counts.indexOf(most)];
    chosen.push(best);
    rest = rest.filter((filling) => !blocks(cage, best, filling));
  }
  return chosen;
}

function blocks(cage: ShapedCage, { cells, digit }: Obstacle, { inCell }: Placing): boolean {
  return cells.some((cell) => inCell[cage.cells.indexOf(cell)] === only(digit));
}

function obstaclesIn(board: CandidateBoard, cage: ShapedCage): Obstacle[] {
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

/** Rows, or columns, or cells, that are all in the way of the same digits. */
function tellAlike(say: Narrator, group: readonly Obstacle[], digits: DigitSet): string {
  const lines = group.flatMap(({ line }) => line ?? []).sort((a, b) => a.id - b.id);
  if (lines.length > 0) {
    return `${say.lines(lines)} ${lines.length > 1 ? 'already have' : 'already has'} ${say.some(digits)}`;
  }
  const cells = group.flatMap((obstacle) => obstacle.cells);
  if (cells.every((cell) => countDigits(say.board.candidates[cell]) < countDigits(digits))) {
    return tellCandidates(say, cells, allDigits(say.board.layout.size));
  }
  return `${say.cells(cells)} cannot be ${say.anyOf(digits)}`;
}
