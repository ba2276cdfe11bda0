import { tellStep } from '../narrate/step';
import { allDigits, type DigitSet } from '../puzzle/digitSet';
import { allCells, placeOf } from '../puzzle/grid';
import type { Puzzle } from '../puzzle/puzzle';
import { valuesOf, type Digits } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import type { Answer } from '../solver/solve';
import { inferDigit, inferRuledOut } from './argument/inferences';
import { argueNextDigit } from './argument/nextDigit';
import { CandidateBoard } from './board/candidateBoard';
import { grade } from './grade';
import { SolverQueries } from './hints/solverQueries';
import { StepChecker } from './hints/stepChecker';
import { keyOfHint, keysOfWalkthrough } from './keySteps';
import type { Shown } from './reasons/options';
import type { Inference } from './reasons/reason';
import type { CellDigit, Explanation, Step, Walkthrough } from './step';
import type { Deduction } from './technique';
import { rankOf } from './techniqueIds';
import { PLAIN_TIERS, techniquesUpTo, TIERS } from './tiers';

const WORK_PER_DIGIT = 60_000_000;
const WORK_PER_WALKTHROUGH = 4 * WORK_PER_DIGIT;
/** With several solutions a hard search may be for nothing, and a choice is as good an answer. */
const WORK_BEFORE_A_CHOICE = 2_000_000;
/** In characters. Large cages can make a trial so long that it explains nothing. */
const LONGEST_STEP = 10_000;

/** An explanation under way. */
interface Explaining {
  readonly board: CandidateBoard;
  readonly answer: Answer;
  readonly checker: StepChecker;
  readonly shown: Shown;
  /** Picks the key steps among those that lead to one digit. */
  readonly keysOf: (inferences: readonly Inference[]) => readonly Inference[];
}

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
  const cells = queries.wrongMarks(digits, marks, answer);
  if (cells.length > 0) return { kind: 'wrong-marks', cells };

  const board = CandidateBoard.of(puzzle, { left: 0 }, digits);
  const shown = nothingShown(puzzle);
  queries.trustedMarks(digits, marks, answer).forEach((set, cell) => {
    if (set === 0) return;
    board.remove(cell, ~set);
    shown.marks[cell] = set;
  });
  const checker = new StepChecker(puzzle, answer, digits);
  const explaining: Explaining = { board, answer, checker, shown, keysOf: keyOfHint };
  const steps = stepsToNextDigit(explaining, workFor(answer));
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
  const shown = nothingShown(puzzle);
  const explaining: Explaining = { board, answer, checker, shown, keysOf: keysOfWalkthrough };
  for (let left = WORK_PER_WALKTHROUGH; board.emptyCells > 0;) {
    const allowed = Math.min(left, workFor(answer));
    const next = stepsToNextDigit(explaining, allowed);
    if (!next) return ending(answer.solutions === 'multiple' ? 'choice' : 'beyond');
    steps.push(...next);
    left -= allowed - board.work.left;
  }
  return ending('solved');
}

/** The plainest easy step that rules a digit out of its cell, if there is one. `digits` must be right. */
export function explainRuledOut(
  puzzle: Puzzle,
  digits: Digits,
  entry: CellDigit,
): Step | undefined {
  const board = CandidateBoard.of(puzzle, { left: WORK_PER_DIGIT }, digits);
  const deductions: Deduction[] = [];
  for (const technique of techniquesUpTo('easy'))
    technique.search(board.copy(), 0, (deduction) => deductions.push(deduction));
  const inference = deductions
    .flatMap((deduction) => inferRuledOut(board, deduction, entry, nothingShown(puzzle)) ?? [])
    .sort((a, b) => rankOf(a.id) - rankOf(b.id))
    .at(0);
  if (!inference) return undefined;
  const step = tellStep(inference, true);
  const checker = new StepChecker(puzzle, new SolverQueries(puzzle).solve(digits), digits);
  return checker.confirms([step]) ? step : undefined;
}

/** Returns only steps that the solver has confirmed, and applies them to the board. */
function stepsToNextDigit(
  { board, answer, checker, shown, keysOf }: Explaining,
  work: number,
): Step[] | undefined {
  board.work.left = work;
  const argument = argueNextDigit(board, answer.solutions === 'multiple' ? PLAIN_TIERS : TIERS);
  const inferences = argument && inferDigit(board, argument, shown);
  if (!inferences) return undefined;
  const keys = keysOf(inferences);
  const steps = inferences.map((inference) => tellStep(inference, keys.includes(inference)));
  if (!checker.confirms(steps)) return undefined;
  return steps.some(({ text }) => text.length > LONGEST_STEP) ? undefined : steps;
}

function nothingShown({ size }: Puzzle): Shown {
  const marks = allCells(size).map(() => allDigits(size));
  return { options: new Map(), marks, amounts: new Set() };
}

function workFor({ solutions }: Answer): number {
  return solutions === 'multiple' ? WORK_BEFORE_A_CHOICE : WORK_PER_DIGIT;
}
