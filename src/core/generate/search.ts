import { attempt, type SolvingAttempt } from '../deduce/grade';
import type { Technique } from '../deduce/technique';
import { techniquesUpTo } from '../deduce/tiers';
import { levelsApart, type Level } from '../puzzle/level';
import type { Puzzle } from '../puzzle/puzzle';
import { sizeName } from '../puzzle/words';
import type { Work } from '../puzzle/work';
import { SelfCheckError } from '../solver/selfCheckError';
import { solve } from '../solver/solve';
import { rulesOf } from './choices';
import { plainSeed } from './name';
import type { Request } from './request';
import { SeededRandom } from './seededRandom';
import { randomSquare } from './square';
import { styleOf, type Style } from './style';
import { symmetricShapes } from './symmetricShapes';
import { countLeftOver, WorkingClues } from './workingClues';
import { WorkingPuzzle } from './workingPuzzle';

/** What the search steers the cages towards. */
export interface Aim {
  /** They must finish the puzzle. */
  readonly techniques: readonly Technique[];
  /** An attempt is cut short once the puzzle looks easier than this. */
  readonly least?: Level;
  readonly mostStarts: number;
  /** Whether the last of the techniques must be needed. */
  readonly needsLast?: boolean;
}

const MOST_STARTS = 400;
const CHANGES_PER_START = 60;
/** A start is one-sided if, but for this few changes, it is always too easy or always stuck. */
const FEW_CHANGES = 8;
const STARTS_BEFORE_FREE_SEARCH = 2;
/** More trials make a puzzle tedious, and its hints too long to read. */
const MOST_TRIALS = 3;
const MOST_LEFT_OVER_PER_CELL = 4.3;
/** What an attempt costs beside the techniques' own work, for each row of the grid. */
const WORK_PER_ROW = 2000;

export function aimAtLevel(level: Level): Aim {
  const techniques = techniquesUpTo(level).map(sparingTrials);
  return { techniques, least: level, mostStarts: MOST_STARTS };
}

/** A trial is slow where many candidates are left, and seldom finishes the puzzle from there. */
function sparingTrials(technique: Technique): Technique {
  if (technique.level !== 'extreme') return technique;
  return {
    ...technique,
    search(board, since, report) {
      if (countLeftOver(board) <= MOST_LEFT_OVER_PER_CELL * board.digits.length)
        technique.search(board, since, report);
    },
  };
}

/** Puzzles that meet the aim, each proved to have one solution, for as long as the work lasts. */
export function* searchPuzzles(
  request: Request,
  aim: Aim,
  work: Work,
): Generator<{ puzzle: Puzzle; made: SolvingAttempt }> {
  const { size, level, seed } = request;
  const random = new SeededRandom(`${size} ${level} ${plainSeed(seed)}`);
  const style = styleOf(request);
  let { givens } = style;
  let oneSidedStarts = 0;
  for (let starts = 0; starts < aim.mostStarts && work.left > 0; starts++) {
    const searchesFreely = oneSidedStarts >= STARTS_BEFORE_FREE_SEARCH;
    const working = start(request, { ...style, givens, searchesFreely }, random, work);
    work.left -= WORK_PER_ROW * size;
    if (!working) {
      if (request.symmetry && request.givens === undefined) givens = (givens + 1) % size ** 2;
      continue;
    }
    const { made, timesStuck } = steer(working, level, aim, work);
    if (made && isProvedUnique(working.puzzle, made, request)) {
      yield { puzzle: working.finished, made };
      continue;
    }
    if (Math.min(timesStuck, CHANGES_PER_START - timesStuck) < FEW_CHANGES) oneSidedStarts++;
    // Few operators, or small cages, can need more givens or fewer than the level's usual number.
    if (request.givens === undefined)
      givens = timesStuck > CHANGES_PER_START / 2 ? givens + 1 : Math.max(0, givens - 1);
  }
}

/** Changes a puzzle until it meets the aim. `made` is absent if it never did. */
function steer(
  working: WorkingPuzzle | WorkingClues,
  level: Level,
  aim: Aim,
  work: Work,
): { made?: SolvingAttempt; timesStuck: number } {
  let timesStuck = 0;
  for (let changes = 0; changes < CHANGES_PER_START && work.left > 0; changes++) {
    const made = attemptAt(working.puzzle, aim.techniques, work, aim.least);
    if (made.isStuck) {
      timesStuck++;
      working.makeEasier(made.board);
    } else if (made.level === level && (made.usedLast || !aim.needsLast))
      return { made, timesStuck };
    else working.makeHarder(made.firstDigits, levelsApart(made.level, level));
  }
  return { timesStuck };
}

/** A random puzzle to work on. Returns nothing if it does not have the cages asked for. */
function start(
  request: Request,
  style: Style,
  random: SeededRandom,
  work: Work,
): WorkingPuzzle | WorkingClues | undefined {
  const { size, symmetry } = request;
  const rules = rulesOf(size, request);
  const isAllowed = (givens: number): boolean => givens === (request.givens ?? givens);
  if (!symmetry) {
    const working = new WorkingPuzzle(rules, style, random, work);
    return isAllowed(working.givens) && working.largeCages <= style.mostLargeCages
      ? working
      : undefined;
  }
  const open = symmetricShapes(size, symmetry, style, random);
  if (!open || !isAllowed(open.filter(({ length }) => length === 1).length)) return undefined;
  return WorkingClues.start(
    { ...rules, cages: [], open },
    randomSquare(rules, random),
    style,
    random,
  );
}

/** Runs the techniques on a puzzle, and charges for that and for the change that will follow. */
export function attemptAt(
  puzzle: Puzzle,
  techniques: readonly Technique[],
  work: Work,
  least?: Level,
): SolvingAttempt {
  const made = attempt(puzzle, techniques, { mostTrials: MOST_TRIALS, least });
  work.left -= made.work + WORK_PER_ROW * puzzle.size;
  return made;
}

/**
 * Returns false if the solver's budget ends first. The techniques can finish only a puzzle with one
 * solution, so any other answer is a bug, and throws.
 */
export function isProvedUnique(
  puzzle: Puzzle,
  { board }: SolvingAttempt,
  { level, seed }: Pick<Request, 'level' | 'seed'>,
): boolean {
  const { solutions, solution } = solve(puzzle);
  if (solutions === 'unknown') return false;
  if (solutions === 'unique' && solution?.every((digit, cell) => digit === board.digits[cell]))
    return true;
  throw new SelfCheckError(
    `The ${level} ${sizeName(puzzle.size)} of seed "${seed}" is withheld, because the solver does not confirm that it has just the one solution. Try another seed.`,
  );
}
