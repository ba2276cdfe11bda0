import { attempt, gradeOf } from '../deduce/grade';
import { ladderTo } from '../deduce/ladder';
import type { Grade } from '../deduce/step';
import type { Puzzle } from '../puzzle/puzzle';
import { sizeName } from '../puzzle/words';
import { Dice } from './dice';
import { Draft } from './draft';
import { whyNot, type Request } from './request';
import { styleOf } from './style';

export type Generated =
  { readonly puzzle: Puzzle; readonly grade: Grade } | { readonly problem: string };

const MOST_DRAFTS = 400;
const CHANGES_A_DRAFT = 60;
/** More make a slog, and hints too long to read. */
const MOST_TRIALS = 3;

/**
 * A puzzle of exactly the level asked for. The techniques remove only digits that no solution has,
 * so a puzzle that they finish has one solution, and no search is needed to prove it.
 */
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
      else return { puzzle, grade: gradeOf(made) };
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
