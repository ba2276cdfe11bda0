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
  readonly mostStarts: number;
  isHardEnough(made: SolvingAttempt, puzzle: Puzzle): boolean;
}

const MOST_STARTS = 400;
const CHANGES_PER_START = 60;
/** More trials make a puzzle tedious, and its hints too long to read. */
const MOST_TRIALS = 3;
const MOST_LEFT_OVER_PER_CELL = 4;
/** What a change of the cages costs beside the techniques' own work, for each row of the grid. */
const WORK_PER_ROW = 2000;

export function aimAtLevel(level: Level): Aim {
  const isHardEnough = (made: SolvingAttempt): boolean => made.level === level;
  return {
    techniques: techniquesUpTo(level).map(sparingTrials),
    mostStarts: MOST_STARTS,
    isHardEnough,
  };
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
  for (let starts = 0; starts < aim.mostStarts && work.left > 0; starts++) {
    const working = start(request, { ...style, givens }, random);
    work.left -= WORK_PER_ROW * size;
    if (!working) {
      if (request.symmetry && request.givens === undefined) givens = (givens + 1) % size ** 2;
      continue;
    }
    let [stuck, isFound] = [0, false];
    for (let changes = 0; changes < CHANGES_PER_START && work.left > 0; changes++) {
      const { puzzle } = working;
      const made = attemptAt(puzzle, aim.techniques, work);
      if (made.board.emptyCells > 0) {
        stuck++;
        working.makeEasier(made.board);
      } else if (!aim.isHardEnough(made, puzzle))
        working.makeHarder(made.firstDigits, levelsApart(made.level, level));
      else {
        isFound = isProvedUnique(puzzle, made, request);
        if (isFound) yield { puzzle: working.finished, made };
        break;
      }
    }
    // Few operators, or small cages, can need more givens or fewer than the level's usual number.
    if (request.givens === undefined && !isFound) {
      givens = stuck > CHANGES_PER_START / 2 ? givens + 1 : Math.max(0, givens - 1);
    }
  }
}

/** A random puzzle to work on. Returns nothing if it does not have the cages asked for. */
function start(
  request: Request,
  style: Style,
  random: SeededRandom,
): WorkingPuzzle | WorkingClues | undefined {
  const { size, symmetry } = request;
  const rules = rulesOf(size, request);
  const isAllowed = (givens: number): boolean => givens === (request.givens ?? givens);
  if (!symmetry) {
    const working = new WorkingPuzzle(rules, style, random);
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
): SolvingAttempt {
  const made = attempt(puzzle, techniques, MOST_TRIALS);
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
