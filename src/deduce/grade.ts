import { LEVELS } from '../puzzle/level';
import type { Puzzle } from '../puzzle/puzzle';
import { Board } from './board';
import { climb } from './climb';
import { ladderTo } from './ladder';
import { Oracle } from './oracle';
import type { Grade } from './step';
import type { Technique } from './technique';

const WORK = 3_000_000;
const FULL_LADDER = ladderTo('extreme');

/** How far a ladder gets with a puzzle, and the grade of that much. */
export interface Attempt extends Grade {
  readonly board: Board;
}

/** With several solutions, or none, it grades the way to the last digit that can be deduced. */
export function grade(puzzle: Puzzle): Grade {
  const { board, level, score } = attempt(puzzle, FULL_LADDER);
  if (board.emptyCells === 0 || board.broken) return { level, score };
  const { solutions } = new Oracle(puzzle).solve();
  if (solutions === 'multiple' || solutions === 'none') return { level, score };
  return { level: 'extreme', score: score + board.emptyCells };
}

export function attempt(puzzle: Puzzle, ladder: readonly Technique[]): Attempt {
  const board = Board.of(puzzle, { left: WORK });
  let [hardest, needed, score, empty] = [0, 0, 0, board.emptyCells];
  climb(board, ladder, {
    onPass({ level, effort }) {
      hardest = Math.max(hardest, LEVELS.indexOf(level));
      score += effort;
      // An elimination that leads to no digit was not needed.
      if (board.emptyCells < empty) [needed, empty] = [hardest, board.emptyCells];
      return false;
    },
  });
  return { board, level: LEVELS[needed], score };
}
