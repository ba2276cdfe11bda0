// One of two digits is true, and each leads to the same eliminations.
import { digitsIn, only, setOf } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import type { CandidateBoard } from '../board/candidateBoard';
import type { ShapedCage } from '../cages/shapedCage';
import { clashPlainly, type Forcing } from '../patterns/forcings';
import type { CellDigit } from '../step';
import { arrangementOf, type Arrangement } from './arrangement';
import { optionsAmong, setIn, type CageOption, type CellOutcome } from './options';

export interface Dilemma {
  readonly kind: 'dilemma';
  /** The line in which the two are a digit's last places. Absent for a cell's last two digits. */
  readonly line: GridLine | undefined;
  readonly branches: readonly [Branch, Branch];
}

export interface Branch {
  readonly start: CellDigit;
  readonly links: readonly BranchLink[];
  /** It rules out one of its own digits, so it cannot be the true one. */
  readonly isImpossible: boolean;
  /** What its last digit rules out by standing in the same cell or line. */
  readonly plain: readonly CellOutcome[];
  /** The rest, which it rules out through its cage. */
  readonly effect?: CageEffect;
}

export interface BranchLink {
  readonly before: CellDigit;
  readonly forcing: Forcing;
  /** Present if the link runs through a cage. */
  readonly effect?: CageEffect;
}

/** The options that one digit leaves to its cage, and the candidates that go with the others. */
export interface CageEffect {
  readonly cage: ShapedCage;
  readonly entry: CellDigit;
  readonly options: readonly CageOption[];
  readonly arrangement?: Arrangement;
  readonly outcomes: readonly CellOutcome[];
}

export function branchOf(
  board: CandidateBoard,
  start: CellDigit,
  forcings: readonly Forcing[],
  outcomes: readonly CellOutcome[],
): Branch {
  const { size } = board.layout;
  const outcomeOf = (cell: number, removed: number): CellOutcome => ({
    cell,
    removed,
    left: board.candidates[cell] & ~removed,
  });
  const links = forcings.map((forcing, index): BranchLink => {
    const before = forcings[index - 1]?.then ?? start;
    const { then } = forcing;
    if ('ifNot' in forcing && clashPlainly(before, forcing.ifNot, size)) return { before, forcing };
    const lost =
      'ifNot' in forcing
        ? outcomeOf(forcing.ifNot.cell, only(forcing.ifNot.digit))
        : outcomeOf(then.cell, board.candidates[then.cell] & ~only(then.digit));
    return { before, forcing, effect: effectOf(board, before, [lost]) };
  });
  const end = forcings.at(-1)?.then ?? start;
  const [plain, byCage] = [true, false].map((isPlain) =>
    outcomes.flatMap(({ cell, removed }) => {
      const digits = digitsIn(removed).filter(
        (digit) => clashPlainly(end, { cell, digit }, size) === isPlain,
      );
      return digits.length > 0 ? [outcomeOf(cell, setOf(digits))] : [];
    }),
  );
  const isImpossible = [start, ...forcings.map(({ then }) => then)].some(({ cell, digit }) =>
    outcomes.some((outcome) => outcome.cell === cell && outcome.removed & only(digit)),
  );
  return { start, links, isImpossible, plain, effect: byCage[0] && effectOf(board, end, byCage) };
}

function effectOf(
  board: CandidateBoard,
  entry: CellDigit,
  outcomes: readonly CellOutcome[],
): CageEffect {
  const cage = board.cageAt(entry.cell);
  const fillings = board
    .optionsOf(cage)
    ?.fillings.filter((filling) => setIn(cage, filling, entry.cell) === only(entry.digit));
  const options = optionsAmong(cage, fillings ?? []);
  const tried = board.copy();
  tried.place(entry.cell, entry.digit);
  return {
    cage,
    entry,
    options,
    outcomes,
    arrangement: arrangementOf(tried, cage, options, outcomes),
  };
}
