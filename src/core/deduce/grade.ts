import { LEVELS, type Level } from '../puzzle/level';
import type { Digits, Puzzle } from '../puzzle/puzzle';
import { Board } from './board/candidateBoard';
import { climb } from './applyTechniques';
import { ladderTo } from './tiers';
import type { Layout } from './board/cageLayout';
import { Oracle } from './hints/solverQueries';
import type { Grade } from './step';
import type { Technique } from './technique';

const WORK = 3_000_000;
/** Each cell that the ladder leaves empty counts as one trial. */
const EFFORT_BEYOND = 20;
/** The share of the cells that counts as a foothold. */
const FOOTHOLD = 1 / 4;
const FULL_LADDER = ladderTo('extreme');

/** How far a ladder gets with a puzzle. */
export interface Attempt {
  readonly board: Board;
  /** That of the hardest technique that some digit needed. */
  readonly level: Level;
  /** The efforts of the techniques that had to be called in when the easy ones were stuck. */
  readonly effort: number;
  /** The first digits to be found. The rest of a puzzle mostly follows from them. */
  readonly foothold: Digits;
}

/** With several solutions, or none, it grades the way to the last digit that can be deduced. */
export function grade(puzzle: Puzzle): Grade {
  const made = attempt(puzzle, FULL_LADDER);
  const { emptyCells, broken } = made.board;
  if (emptyCells === 0 || broken) return gradeOf(made);
  const { solutions } = new Oracle(puzzle).solve();
  if (solutions === 'multiple' || solutions === 'none') return gradeOf(made);
  return gradeOf({ ...made, level: 'extreme', effort: made.effort + EFFORT_BEYOND * emptyCells });
}

export function attempt(
  puzzle: Puzzle,
  ladder: readonly Technique[],
  mostTrials?: number,
): Attempt {
  const board = Board.of(puzzle, { left: WORK });
  let [hardest, spent] = [0, 0];
  let [needed, effort, empty] = [0, 0, board.emptyCells];
  let foothold: Digits | undefined;
  climb(board, ladder, {
    mostTrials,
    onPass(technique) {
      if (board.emptyCells <= (1 - FOOTHOLD) * board.digits.length)
        foothold ??= board.digits.slice();
      hardest = Math.max(hardest, LEVELS.indexOf(technique.level));
      if (technique.level !== 'easy') spent += technique.effort;
      // An elimination that leads to no digit was not needed.
      if (board.emptyCells < empty) [needed, effort, empty] = [hardest, spent, board.emptyCells];
    },
  });
  return { board, level: LEVELS[needed], effort, foothold: foothold ?? board.digits };
}

/** The score is the arithmetic that the cages ask for, plus the effort of getting unstuck. */
export function gradeOf({ board, level, effort }: Attempt): Grade {
  return { level, score: Math.round(10 * (arithmeticOf(board.layout) + effort)) / 10 };
}

/** The bits it takes to say which filling each cage has. */
export function arithmeticOf({ cages, opening, size }: Layout): number {
  return cages.reduce((bits, { cells }, index) => {
    // In a cage too large to list, the target settles about one cell.
    const fillings = opening[index]?.fillings.length ?? size ** (cells.length - 1);
    return bits + Math.log2(Math.max(1, fillings));
  }, 0);
}
