import { attempt, gradeOf } from '../deduce/grade';
import type { Grade } from '../deduce/step';
import { techniquesUpTo } from '../deduce/tiers';
import type { Puzzle } from '../puzzle/puzzle';
import { hasClassicDigits, type Digits } from '../puzzle/rules';
import { sizeName } from '../puzzle/words';
import { SelfCheckError } from '../solver/selfCheckError';
import { solve } from '../solver/solve';
import { isLargeGrid, rulesOf } from './choices';
import { plainSeed } from './name';
import { whyNot, type Request } from './request';
import { SeededRandom } from './seededRandom';
import { styleOf } from './style';
import { WorkingPuzzle } from './workingPuzzle';

export type Generated =
  { readonly puzzle: Puzzle; readonly grade: Grade } | { readonly problem: string };

const MOST_STARTS = 400;
const CHANGES_PER_START = 60;
/** More trials make a puzzle tedious, and its hints too long to read. */
const MOST_TRIALS = 3;
/**
 * A few seconds. Only the classic kinds are few enough for what is on offer to have been
 * measured, so the search for any other kind stops here.
 */
const MOST_WORK = 100_000_000;
/** What a change of the cages costs beside the techniques' own work, for each row of the grid. */
const WORK_PER_ROW = 2000;

/** Makes a puzzle of exactly the level asked for, which the solver has proved to have one solution. */
export function generate(request: Request): Generated {
  const problem = whyNot(request);
  if (problem !== undefined) return { problem };
  const { size, level, seed } = request;
  const random = new SeededRandom(`${size} ${level} ${plainSeed(seed)}`);
  const [style, techniques] = [styleOf(request), techniquesUpTo(level)];
  const rules = rulesOf(size, request);
  let { givens } = style;
  const isClassic = hasClassicDigits(rules) && !request.hiddenOperators && !isLargeGrid(size);
  let workLeft = isClassic ? Infinity : MOST_WORK;
  for (let starts = 0; starts < MOST_STARTS && workLeft > 0; starts++) {
    const working = new WorkingPuzzle(rules, { ...style, givens }, random);
    if (working.givens !== givens && request.givens !== undefined) continue;
    if (working.largeCages > style.mostLargeCages) continue;
    let stuck = 0;
    for (let changes = 0; changes < CHANGES_PER_START && workLeft > 0; changes++) {
      const { puzzle } = working;
      const made = attempt(puzzle, techniques, MOST_TRIALS);
      workLeft -= made.work + WORK_PER_ROW * size;
      if (made.board.emptyCells > 0) {
        stuck++;
        working.makeEasier(made.board);
      } else if (made.level !== level) working.makeHarder(made.firstDigits);
      else if (isProvedUnique(puzzle, made.board.digits, request))
        return { puzzle: working.finished, grade: gradeOf(made) };
      else break;
    }
    // Few operators, or small cages, can need more givens or fewer than the level's usual number.
    if (request.givens === undefined) {
      givens = stuck > CHANGES_PER_START / 2 ? givens + 1 : Math.max(0, givens - 1);
    }
  }
  return {
    problem: `No ${level} ${sizeName(size)} turned up with these choices. Try another seed or level, or allow more.`,
  };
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
