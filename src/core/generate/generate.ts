import { attempt, gradeOf } from '../deduce/grade';
import { ladderTo } from '../deduce/tiers';
import type { Grade } from '../deduce/step';
import type { Digits, Puzzle } from '../puzzle/puzzle';
import { sizeName } from '../puzzle/words';
import { SelfCheckError } from '../solver/selfCheckError';
import { solve } from '../solver/solve';
import { Dice } from './seededRandom';
import { Draft } from './workingPuzzle';
import { whyNot, type Request } from './request';
import { styleOf } from './style';

export type Generated =
  { readonly puzzle: Puzzle; readonly grade: Grade } | { readonly problem: string };

const MOST_DRAFTS = 400;
const CHANGES_A_DRAFT = 60;
/** More make a slog, and hints too long to read. */
const MOST_TRIALS = 3;

/** Makes a puzzle of exactly the level asked for, which the solver has proved to have one solution. */
export function generate(request: Request): Generated {
  const problem = whyNot(request);
  if (problem !== undefined) return { problem };
  const { size, level, seed } = request;
  const dice = new Dice(`${size} ${level} ${seed}`);
  const [style, ladder] = [styleOf(request), ladderTo(level)];
  let { givens } = style;
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const draft = new Draft(size, { ...style, givens }, dice);
    if (draft.givens !== givens && request.givens !== undefined) continue;
    if (draft.largeCages > style.mostLargeCages) continue;
    let stuck = 0;
    for (let changes = 0; changes < CHANGES_A_DRAFT; changes++) {
      const { puzzle } = draft;
      const made = attempt(puzzle, ladder, MOST_TRIALS);
      if (made.board.emptyCells > 0) {
        stuck++;
        draft.tighten(made.board);
      } else if (made.level !== level) draft.loosen(made.foothold);
      else if (isProvedUnique(puzzle, made.board.digits, request))
        return { puzzle, grade: gradeOf(made) };
      else break;
    }
    // Few operators, or small cages, can need more givens or fewer than the level's usual number.
    if (request.givens === undefined) {
      givens = stuck > CHANGES_A_DRAFT / 2 ? givens + 1 : Math.max(0, givens - 1);
    }
  }
  return {
    problem: `No ${level} ${sizeName(size)} turned up with these choices. Try another seed, or allow more.`,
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
