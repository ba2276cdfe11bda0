import { tellArgument } from '../narrate/argument';
import type { DigitSet } from '../puzzle/digitSet';
import { placeOf } from '../puzzle/grid';
import type { Puzzle } from '../puzzle/puzzle';
import { valuesOf, type Digits } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import type { Answer } from '../solver/solve';
import { argueNextDigit } from './argument/nextDigit';
import { CandidateBoard } from './board/candidateBoard';
import { grade } from './grade';
import { SolverQueries } from './hints/solverQueries';
import { StepChecker } from './hints/stepChecker';
import type { Explanation, Step, Walkthrough } from './step';
import { PLAIN_TIERS, TIERS } from './tiers';

const WORK_PER_DIGIT = 60_000_000;
const WORK_PER_WALKTHROUGH = 4 * WORK_PER_DIGIT;
/** With several solutions a hard search may be for nothing, and a choice is as good an answer. */
const WORK_BEFORE_A_CHOICE = 2_000_000;
/** In characters. Large cages can make a trial so long that it explains nothing. */
const LONGEST_STEP = 5000;

/** The easiest way to one more digit. `marks` holds a set for each cell, and 0 for none. */
export function explainNext(
  puzzle: Puzzle,
  digits: Digits,
  marks: readonly DigitSet[],
): Explanation {
  const queries = new SolverQueries(puzzle);
  const answer = queries.solve(digits);
  if (answer.solutions === 'none') {
    const cells = queries.wrongEntries(digits);
    if (cells === 'none') return { kind: 'no-solution' };
    return cells === 'unknown' ? { kind: 'beyond' } : { kind: 'wrong', cells };
  }
  if (!digits.includes(0)) return { kind: 'solved' };

  const board = CandidateBoard.of(puzzle, { left: 0 }, digits);
  queries
    .trustedMarks(digits, marks, answer)
    .forEach((set, cell) => set !== 0 && board.remove(cell, ~set));
  const checker = new StepChecker(puzzle, answer, digits);
  const steps = stepsToNextDigit(board, answer, checker, workFor(answer));
  if (steps) return { kind: 'steps', steps };
  if (!answer.solution || !answer.other) return { kind: 'beyond' };

  const choice = queries.choice(digits, board.candidates, [answer.solution, answer.other]);
  const text =
    `This puzzle has more than one solution, and here you have a free choice: ` +
    `${placeOf(choice.cell, puzzle.size)} can be ${listOf(valuesOf(puzzle, choice.digits), 'or')}.`;
  return { kind: 'choice', ...choice, text };
}

/** The whole solution from an empty grid. An elimination, once shown, is taken as known. */
export function explainAll(puzzle: Puzzle): Walkthrough {
  const answer = new SolverQueries(puzzle).solve();
  const steps: Step[] = [];
  const ending = (end: Walkthrough['end']): Walkthrough => ({ ...grade(puzzle), steps, end });
  if (answer.solutions === 'none') return ending('no-solution');

  const board = CandidateBoard.of(puzzle, { left: 0 });
  const checker = new StepChecker(puzzle, answer);
  for (let left = WORK_PER_WALKTHROUGH; board.emptyCells > 0;) {
    const allowed = Math.min(left, workFor(answer));
    const next = stepsToNextDigit(board, answer, checker, allowed);
    if (!next) return ending(answer.solutions === 'multiple' ? 'choice' : 'beyond');
    steps.push(...next);
    left -= allowed - board.work.left;
  }
  return ending('solved');
}

/** Returns only steps that the solver has confirmed, and applies them to the board. */
function stepsToNextDigit(
  board: CandidateBoard,
  { solutions }: Answer,
  checker: StepChecker,
  work: number,
): Step[] | undefined {
  board.work.left = work;
  const argument = argueNextDigit(board, solutions === 'multiple' ? PLAIN_TIERS : TIERS);
  const steps = argument && tellArgument(board, argument);
  if (!steps || !checker.confirms(steps)) return undefined;
  return steps.some(({ text }) => text.length > LONGEST_STEP) ? undefined : steps;
}

function workFor({ solutions }: Answer): number {
  return solutions === 'multiple' ? WORK_BEFORE_A_CHOICE : WORK_PER_DIGIT;
}
