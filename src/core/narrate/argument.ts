import { countDigits, digitsIn, lowestDigit, only, type DigitSet } from '../puzzle/digitSet';
import type { Cell } from '../puzzle/puzzle';
import { capitalised } from '../puzzle/words';
import { easiestArgument, type Argument, type ArgumentPoint } from '../deduce/argument/argument';
import type { CandidateBoard } from '../deduce/board/candidateBoard';
import { deadEndsOn } from '../deduce/argument/deadEnds';
import type { CellDigit, Link, Step } from '../deduce/step';
import type { Deduction, CellOutcome, Technique } from '../deduce/technique';
import { oneDigitLeft } from '../deduce/techniques/oneDigitLeft';
import { DeductionLog, type Removal } from '../deduce/argument/deductionLog';
import { Narrator } from './narrator';
import { tellOutcomes } from './outcomes';

interface ToldPoint extends ArgumentPoint {
  /** Earlier eliminations that its own words explain. */
  readonly inPassing?: readonly Removal[];
}

/** One deduction as it is shown: what it rules out, and the digit it enters. */
interface ShownDeduction {
  readonly deduction: Deduction;
  readonly outcomes: readonly CellOutcome[];
  readonly place: readonly CellDigit[];
  readonly struck?: readonly CellDigit[];
}

/** Words an argument for a digit, and makes its moves on the board. */
export function tellArgument(board: CandidateBoard, { points, conclusion }: Argument): Step[] {
  return tellInTurn(
    board,
    withoutCoveredPoints(board, [...points, { deduction: conclusion, needed: [] }]),
    stepOf,
  );
}

/** Leaves out each point whose eliminations are explained by every later point that uses them. */
function withoutCoveredPoints(
  board: CandidateBoard,
  points: readonly ArgumentPoint[],
): ToldPoint[] {
  const inPassing = points.map((): Removal[] => []);
  return points.flatMap((point, index) => {
    const readersOf = ({ cell }: Removal): ArgumentPoint[] =>
      points.slice(index + 1).filter(({ deduction }) => deduction.reads.includes(cell));
    const isCovered = (removal: Removal): boolean =>
      readersOf(removal).length > 0 &&
      readersOf(removal).every(({ deduction }) =>
        deduction.covers?.(board, removal.cell, removal.digits),
      );
    if (
      inPassing[index].length > 0 ||
      point.needed.length === 0 ||
      !point.needed.every(isCovered)
    ) {
      return [{ ...point, inPassing: inPassing[index] }];
    }
    for (const removal of point.needed)
      inPassing[points.indexOf(readersOf(removal)[0])].push(removal);
    return [];
  });
}

/** Words the deductions that take a supposition, already on the board, to a dead end. */
export function tellChain(
  board: CandidateBoard,
  deductions: readonly Deduction[],
  trial: Technique,
): Link[] {
  // The board may know other things than the one on which the chain was found.
  const log = new DeductionLog(board.copy());
  let ends = deadEndsOn(log.board, trial);
  for (const deduction of deductions) {
    if (ends.length === 0 && log.follow([deduction])) ends = deadEndsOn(log.board, trial);
  }
  const before = log.board.candidates;
  const { points, conclusion } = easiestArgument(
    log,
    ends.map((deduction) => ({ deduction, before })),
  );
  const links = tellInTurn(board, points, linkOf);
  const say = new Narrator(board);
  const text = sentences([`but then ${conclusion.tell(say, []).reasons[0]}`]);
  return [...links, { text, focus: say.focus, place: [] }];
}

function tellInTurn<Told>(
  board: CandidateBoard,
  points: readonly ToldPoint[],
  tell: (board: CandidateBoard, move: ShownDeduction) => Told,
): Told[] {
  const lastDigits = points.flatMap(({ deduction }) =>
    deduction.technique === oneDigitLeft && deduction.places ? [deduction.places.cell] : [],
  );
  // The cells whose candidates the reader has just been told in full.
  const spelledOut: Cell[] = [];
  return points.flatMap((point) => {
    const struck = point.inPassing?.flatMap(({ cell, digits }) =>
      entriesOf(cell, digits & board.candidates[cell]),
    );
    for (const { cell, digits } of point.inPassing ?? []) board.remove(cell, digits);
    const move = { ...moveOf(board, point, lastDigits, spelledOut), struck };
    if (move.outcomes.length + move.place.length === 0) return [];
    const told = tell(board, move);
    for (const { cell, byWhatIsLeft } of move.outcomes) if (byWhatIsLeft) spelledOut.push(cell);
    for (const { cell, removed } of move.outcomes) board.remove(cell, removed);
    for (const { cell, digit } of move.place) board.place(cell, digit);
    return [told];
  });
}

/**
 * Works out what a deduction shows. If it leaves one digit in a cell of `lastDigits`, it also
 * enters that digit.
 */
function moveOf(
  board: CandidateBoard,
  { deduction, needed }: ArgumentPoint,
  lastDigits: readonly Cell[],
  spelledOut: readonly Cell[],
): ShownDeduction {
  const after = board.copy();
  deduction.apply(after);
  const { places, technique } = deduction;
  if (places) {
    const isNew = board.digits[places.cell] !== after.digits[places.cell];
    return { deduction, outcomes: [], place: isNew ? [places] : [] };
  }
  const outcomes = needed.flatMap(({ cell, digits }): CellOutcome[] => {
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
        (byWhatIsLeft || spelledOut.includes(cell)) &&
        countDigits(left) === 1 &&
        lastDigits.includes(cell),
    )
    .map(({ cell, left }) => ({ cell, digit: lowestDigit(left) }));
  return { deduction, outcomes, place };
}

function stepOf(board: CandidateBoard, move: ShownDeduction): Step {
  const { deduction, outcomes, place, struck = [] } = move;
  const say = new Narrator(board);
  const { look, reasons, conclusion, as, chain } = deduction.tell(say, outcomes);
  const { id, name } = as ?? deduction.technique;
  const shown = outcomes.length > 0 ? outcomes : place.map(outcomeOf);
  const text = sentences([
    ...reasons,
    conclusion ?? `so ${tellOutcomes(say, shown)}`,
    ...tellWhatIsLeft(say, move),
  ]);
  const remove = outcomes
    .filter(
      ({ cell, byWhatIsLeft }) => !(byWhatIsLeft && place.some((entry) => entry.cell === cell)),
    )
    .flatMap(({ cell, removed }) => entriesOf(cell, removed));
  const { level } = deduction.technique;
  return {
    technique: id,
    name,
    level,
    look: `${look}.`,
    text,
    focus: say.focus,
    place,
    remove: [...struck, ...remove],
    ...(chain && { chain }),
  };
}

function linkOf(board: CandidateBoard, move: ShownDeduction): Link {
  const { brief } = move.deduction.tell(new Narrator(board), move.outcomes);
  if (!brief) {
    const { text, focus, place } = stepOf(board, move);
    return { text, focus, place };
  }
  const say = new Narrator(board);
  return {
    text: sentences([brief(say), ...tellWhatIsLeft(say, move)]),
    focus: say.focus,
    place: move.place,
  };
}

/** For a digit that is entered because the move took the last of the others. */
function tellWhatIsLeft(say: Narrator, { outcomes, place }: ShownDeduction): string[] {
  return place
    .filter((entry) =>
      outcomes.some(({ cell, byWhatIsLeft }) => cell === entry.cell && !byWhatIsLeft),
    )
    .map(
      ({ cell, digit }) =>
        `that leaves ${outcomes.length > 1 ? say.cell(cell) : 'it'} only ${say.value(digit)}`,
    );
}

function entriesOf(cell: Cell, digits: DigitSet): CellDigit[] {
  return digitsIn(digits).map((digit) => ({ cell, digit }));
}

function outcomeOf({ cell, digit }: CellDigit): CellOutcome {
  return { cell, removed: 0, left: only(digit), byWhatIsLeft: true };
}

function sentences(parts: readonly string[]): string {
  return parts
    .filter((part) => part !== '')
    .map((part) => (part.endsWith('.') ? part : `${capitalised(part)}.`))
    .join(' ');
}
