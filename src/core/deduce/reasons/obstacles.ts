import { allDigits, digitsIn, only } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import type { ShapedCage } from '../cages/shapedCage';
import { setIn } from './options';

/** Why a digit cannot stand in some cells: a line has it, or else it was ruled out earlier. */
export interface OptionObstacle {
  readonly digit: Digit;
  readonly cells: readonly Cell[];
  readonly line?: GridLine;
}

/** Digits in some or all of a cage's cells. */
type Placing = Pick<Filling, 'inCell'>;

/** A few facts that rule out all these fillings. */
export function obstaclesTo(
  board: CandidateBoard,
  cage: ShapedCage,
  excluded: readonly Placing[],
): OptionObstacle[] {
  const obstacles = obstaclesIn(board, cage);
  const chosen: OptionObstacle[] = [];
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

/** What keeps a digit out of those empty cells of a cage that cannot take it. */
export function obstaclesToDigit(
  board: CandidateBoard,
  cage: ShapedCage,
  digit: Digit,
): OptionObstacle[] {
  const closed = board.emptyAmong(cage.cells).filter((cell) => !board.allows({ cell, digit }));
  const placings = closed.map((cell) => ({
    inCell: cage.cells.map((at) => (at === cell ? only(digit) : 0)),
  }));
  return obstaclesTo(board, cage, placings);
}

export function blocks(
  cage: ShapedCage,
  { cells, digit }: OptionObstacle,
  placing: Placing,
): boolean {
  return cells.some((cell) => setIn(cage, placing, cell) === only(digit));
}

function obstaclesIn(board: CandidateBoard, cage: ShapedCage): OptionObstacle[] {
  const entered = cage.segments.flatMap(({ line, cells, outside }) =>
    outside
      .filter((cell) => board.digits[cell] !== 0)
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
