import { attempt, type Attempt } from '../deduce/grade';
import type { Technique } from '../deduce/technique';
import { techniquesUpTo } from '../deduce/tiers';
import type { Level } from '../puzzle/level';
import type { Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';
import type { Work } from '../puzzle/work';
import { SelfCheckError } from '../solver/selfCheckError';
import { solve } from '../solver/solve';
import { rulesOf } from './choices';
import { plainSeed } from './name';
import type { Request } from './request';
import { SeededRandom } from './seededRandom';
import { styleOf } from './style';
import { WorkingPuzzle } from './workingPuzzle';

/** What the search steers the cages towards. */
export interface Aim {
  /** They must finish the puzzle. */
  readonly techniques: readonly Technique[];
  readonly mostStarts: number;
  isHardEnough(made: Attempt, puzzle: Puzzle): boolean;
}

const MOST_STARTS = 400;
const CHANGES_PER_START = 60;
/** More trials make a puzzle tedious, and its hints too long to read. */
const MOST_TRIALS = 3;
/** What a change of the cages costs beside the techniques' own work, for each row of the grid. */
const WORK_PER_ROW = 2000;

export function aimAtLevel(level: Level): Aim {
  const isHardEnough = (made: Attempt): boolean => made.level === level;
  return { techniques: techniquesUpTo(level), mostStarts: MOST_STARTS, isHardEnough };
}

/** Puzzles that meet the aim, each proved to have one solution, for as long as the work lasts. */
export function* searchPuzzles(
  request: Request,
  aim: Aim,
  work: Work,
): Generator<{ puzzle: Puzzle; made: Attempt }> {
  const { size, level, seed } = request;
  const random = new SeededRandom(`${size} ${level} ${plainSeed(seed)}`);
  const style = styleOf(request);
  const rules = rulesOf(size, request);
  let { givens } = style;
  for (let starts = 0; starts < aim.mostStarts && work.left > 0; starts++) {
    const working = new WorkingPuzzle(rules, { ...style, givens }, random);
    if (working.givens !== givens && request.givens !== undefined) continue;
    if (working.largeCages > style.mostLargeCages) continue;
    let [stuck, isFound] = [0, false];
    for (let changes = 0; changes < CHANGES_PER_START && work.left > 0; changes++) {
      const { puzzle } = working;
      const made = attempt(puzzle, aim.techniques, MOST_TRIALS);
      work.left -= made.work + WORK_PER_ROW * size;
      if (made.board.emptyCells > 0) {
        stuck++;
        working.makeEasier(made.board);
      } else if (!aim.isHardEnough(made, puzzle)) working.makeHarder(made.firstDigits);
      else {
        isFound = isProvedUnique(puzzle, made.board.digits, request);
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

/**
 * Returns false if the solver's budget ends first. The techniques can finish only a puzzle with one
 * solution, so any other answer is a bug, and throws.
 */
function isProvedUnique(puzzle: Puzzle, deduced: Digits, { size, level, seed }: Request): boolean {
  const { solutions, solution } = solve(puzzle);
  if (solutions === 'unknown') return false;
  if (solutions === 'unique' && solution?.every((digit, cell) => digit === deduced[cell]))
    return true;
  throw new SelfCheckError(
    `The ${level} ${sizeName(size)} of seed "${seed}" is withheld, because the solver does not confirm that it has just the one solution. Try another seed.`,
  );
}
