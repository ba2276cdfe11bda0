import { countDigits, digitsIn, lowestDigit } from '../../puzzle/digitSet';
import { capitalised } from '../../puzzle/words';
import { lightestArgument, type Argument, type Point } from '../argument';
import type { Board } from '../board';
import { deadEndsOn } from '../deadEnds';
import type { CellDigit, Link, Step } from '../step';
import type { Deduction, Outcome, Technique } from '../technique';
import { oneDigitLeft } from '../techniques/oneDigitLeft';
import { Trail } from '../trail';
import { Narrator } from './narrator';
import { tellOutcomes } from './outcomes';

/** One deduction as it is shown: what it rules out, and the digit it enters. */
interface Move {
  readonly deduction: Deduction;
  readonly outcomes: readonly Outcome[];
  readonly place: readonly CellDigit[];
}

/** Words an argument for a digit, and makes its moves on the board. */
export function tellArgument(board: Board, { points, conclusion }: Argument): Step[] {
  return play(board, [...points, { deduction: conclusion, needed: [] }], (move) =>
    stepOf(board, move),
  );
}

/** Words the deductions that take a supposition, already on the board, to a dead end. */
export function tellChain(
  board: Board,
  deductions: readonly Deduction[],
  trial: Technique,
): Link[] {
  // The board may know other things than the one on which the chain was found.
  const trail = new Trail(board.copy());
  let ends = deadEndsOn(trail.board, trial);
  for (const deduction of deductions) {
    if (ends.length === 0 && trail.follow([deduction])) ends = deadEndsOn(trail.board, trial);
  }
  const before = trail.board.candidates;
  const { points, conclusion } = lightestArgument(
    trail,
    ends.map((deduction) => ({ deduction, before })),
  );
  const links = play(board, points, (move) => linkOf(board, move));
  const say = new Narrator(board);
  const text = sentences([`but then ${conclusion.tell(say, []).reasons[0]}`]);
  return [...links, { text, focus: say.focus, place: [] }];
}

function play<Told>(board: Board, points: readonly Point[], tell: (move: Move) => Told): Told[] {
  const lastDigits = points.flatMap(({ deduction }) =>
    deduction.technique === oneDigitLeft && deduction.places ? [deduction.places.cell] : [],
  );
  return points.flatMap((point) => {
    const move = moveOf(board, point, lastDigits);
    if (move.outcomes.length + move.place.length === 0) return [];
    const told = tell(move);
    for (const { cell, removed } of move.outcomes) board.remove(cell, removed);
    for (const { cell, digit } of move.place) board.place(cell, digit);
    return [told];
  });
}

/** A deduction that leaves one of the `lastDigits` cells one digit enters it in the same breath. */
function moveOf(board: Board, { deduction, needed }: Point, lastDigits: readonly number[]): Move {
  const after = board.copy();
  deduction.apply(after);
  const { places, technique } = deduction;
  if (places) {
    const isNew = board.digits[places.cell] !== after.digits[places.cell];
    return { deduction, outcomes: [], place: isNew ? [places] : [] };
  }
  const outcomes = needed.flatMap(({ cell, digits }): Outcome[] => {
    const [had, left] = [board.candidates[cell], after.candidates[cell]];
    const removed = had & digits & ~left;
    if (removed === 0) return [];
    // "Can only be 5 or 6" is easier to take in than a longer list of what it cannot be.
    return technique.narrows &&
      left !== 0 &&
      countDigits(left) <= countDigits(removed) + (had & ~removed & ~left ? 0 : 1)
      ? [{ cell, removed: had & ~left, left, byWhatIsLeft: true }]
      : [{ cell, removed, left: had & ~removed, byWhatIsLeft: false }];
  });
  const place = outcomes
    .filter(
      ({ cell, left, byWhatIsLeft }) =>
        byWhatIsLeft && countDigits(left) === 1 && lastDigits.includes(cell),
    )
    .map(({ cell, left }) => ({ cell, digit: lowestDigit(left) }));
  return { deduction, outcomes, place };
}

function stepOf(board: Board, { deduction, outcomes, place }: Move): Step {
  const say = new Narrator(board);
  const { look, reasons, conclusion, as, chain } = deduction.tell(say, outcomes);
  const { id, name } = as ?? deduction.technique;
  const shown = outcomes.length > 0 ? outcomes : place.map(outcomeOf);
  const text = sentences([...reasons, conclusion ?? `so ${tellOutcomes(say, shown)}`]);
  const remove = outcomes
    .filter(({ cell }) => !place.some((entry) => entry.cell === cell))
    .flatMap(({ cell, removed }) => digitsIn(removed).map((digit) => ({ cell, digit })));
  const { level } = deduction.technique;
  return {
    technique: id,
    name,
    level,
    look: `${look}.`,
    text,
    focus: say.focus,
    place,
    remove,
    ...(chain && { chain }),
  };
}

function linkOf(board: Board, move: Move): Link {
  const { brief } = move.deduction.tell(new Narrator(board), move.outcomes);
  if (!brief) {
    const { text, focus, place } = stepOf(board, move);
    return { text, focus, place };
  }
  const say = new Narrator(board);
  return { text: sentences([brief(say)]), focus: say.focus, place: move.place };
}

function outcomeOf({ cell, digit }: CellDigit): Outcome {
  return { cell, removed: 0, left: 1 << digit, byWhatIsLeft: true };
}

function sentences(parts: readonly string[]): string {
  return parts
    .filter((part) => part !== '')
    .map((part) => (part.endsWith('.') ? part : `${capitalised(part)}.`))
    .join(' ');
}
