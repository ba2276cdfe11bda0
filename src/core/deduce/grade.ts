import { LEVELS, type Level } from '../puzzle/level';
import type { Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import { applyTechniques } from './applyTechniques';
import type { CageLayout } from './board/cageLayout';
import { CandidateBoard } from './board/candidateBoard';
import { SolverQueries } from './hints/solverQueries';
import type { Grade } from './step';
import type { Technique } from './technique';
import { techniquesUpTo } from './tiers';

const WORK = 3_000_000;
/** Each cell that the techniques leave empty counts as one trial. */
const EFFORT_BEYOND = 20;
/** A puzzle seldom needs its hardest technique once this many digits are found, and this share. */
const PAST_THE_HARDEST = { digits: 20, share: 1 / 4 };
const ALL_TECHNIQUES = techniquesUpTo('extreme');

/** How far some techniques get with a puzzle. */
export interface SolvingAttempt {
  readonly board: CandidateBoard;
  /** The level of the hardest technique that some digit needed. */
  readonly level: Level;
  /** The total effort of the harder techniques, used where the easy ones were stuck. */
  readonly effort: number;
  /** The givens, and a line's worth of the first digits to be found. The rest of a puzzle mostly follows from them. */
  readonly firstDigits: Digits;
  /** Whether cells are left empty, unless that is because the puzzle was below the least level. */
  readonly isStuck: boolean;
  /** Whether the last of the techniques removed anything. */
  readonly usedLast: boolean;
  /** How much work it took. */
  readonly work: number;
}

/** With several solutions, or none, it grades the way to the last digit that can be deduced. */
export function grade(puzzle: Puzzle): Grade {
  const made = attempt(puzzle, ALL_TECHNIQUES);
  const { emptyCells, broken } = made.board;
  if (emptyCells === 0 || broken) return gradeOf(made);
  const { solutions } = new SolverQueries(puzzle).solve();
  if (solutions === 'multiple' || solutions === 'none') return gradeOf(made);
  return gradeOf({ ...made, level: 'extreme', effort: made.effort + EFFORT_BEYOND * emptyCells });
}

export interface Limits {
  readonly mostTrials?: number;
  /** It stops once it has filled much of the grid with techniques below this level. */
  readonly least?: Level;
}

export function attempt(
  puzzle: Puzzle,
  techniques: readonly Technique[],
  { mostTrials, least = 'easy' }: Limits = {},
): SolvingAttempt {
  const board = CandidateBoard.of(puzzle, { left: WORK });
  let [hardest, spent] = [0, 0];
  let [needed, effort, empty] = [0, 0, board.emptyCells];
  const leastNeeded = LEVELS.indexOf(least);
  const toFind = empty - puzzle.cages.filter(({ cells }) => cells.length === 1).length;
  const enough = Math.max(PAST_THE_HARDEST.digits, PAST_THE_HARDEST.share * toFind);
  let isTooEasy = false;
  let usedLast = false;
  let firstDigits: Digits | undefined;
  applyTechniques(board, techniques, {
    mostTrials,
    onPass(technique) {
      const found = toFind - board.emptyCells;
      if (found >= puzzle.size) firstDigits ??= board.digits.slice();
      if (technique.level !== 'easy') {
        usedLast ||= technique === techniques.at(-1);
        hardest = Math.max(hardest, LEVELS.indexOf(technique.level));
        spent += technique.effort;
      }
      // An elimination that leads to no digit was not needed.
      if (board.emptyCells === empty) return true;
      needed = hardest;
      effort = spent;
      empty = board.emptyCells;
      isTooEasy = needed < leastNeeded && found >= enough;
      return !isTooEasy;
    },
  });
  const work = WORK - board.work.left;
  firstDigits ??= board.digits;
  const isStuck = board.emptyCells > 0 && !isTooEasy;
  return { board, level: LEVELS[needed], effort, firstDigits, isStuck, usedLast, work };
}

/** The score is the arithmetic that the cages ask for, plus the effort of getting unstuck. */
export function gradeOf({ board, level, effort }: SolvingAttempt): Grade {
  return { level, score: Math.round(10 * (arithmeticOf(board.layout) + effort)) / 10 };
}

/** The bits it takes to say which filling each cage has. */
export function arithmeticOf({ cages, opening, size }: CageLayout): number {
  return cages.reduce((bits, { cells }, index) => {
    // In a cage too large to list, the target settles about one cell.
    const fillings = opening[index]?.fillings.length ?? size ** (cells.length - 1);
    return bits + Math.log2(Math.max(1, fillings));
  }, 0);
}
