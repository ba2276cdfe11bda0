import { countDigits, digitsIn, lowestDigit, only } from '../../puzzle/digitSet';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import type { CageOptions } from '../cages/cageOptions';
import type { ShapedCage } from '../cages/shapedCage';
import type { Deduction, Named, CellOutcome, Technique, Telling } from '../technique';
import {
  combinationsAmong,
  tellLastDigits,
  enteredIn,
  fillingsByClue,
  goesAgainst,
  MOST_TO_STRIKE_OUT,
  spellOut,
  tellEntered,
  tellFitBriefly,
  tellOptions,
  workingsOf,
} from '../../narrate/cageOptions';
import { Narrator } from '../../narrate/narrator';
import { tellObstacles } from '../../narrate/obstacles';
import { deniedBy } from '../../narrate/outcomes';
import { tellZero } from '../../narrate/zero';

/** A cage has few enough options to write out, and each cell takes its digit from one of them. */
export const cageDigits: Technique = {
  id: 'cage-digits',
  name: 'Cage digits',
  level: 'easy',
  effort: 1,
  narrows: true,
  search(board, since, report) {
    for (const cage of board.cagesChanged(since)) {
      const options = board.optionsOf(cage);
      if (options?.fillings.length === 0) board.broken = true;
      else if (options && rulesOutAny(board, cage, options) && options.areFew) {
        report(fit(cage, board.countEmpty(cage.cells)));
      }
    }
  },
};

/** The same reasoning, where it matters which digit goes in which cell. */
const cageArrangement: Named = { id: 'cage-arrangement', name: 'Cage arrangement' };

export function rulesOutAny(
  board: CandidateBoard,
  { cells }: ShapedCage,
  { possible }: CageOptions,
): boolean {
  for (let position = 0; position < cells.length; position++) {
    if (board.candidates[cells[position]] !== possible[position]) return true;
  }
  return false;
}

function fit(cage: ShapedCage, emptyCells: number): Deduction {
  return {
    technique: cageDigits,
    effort: emptyCells <= 2 ? emptyCells / 2 : emptyCells - 1,
    reads: cage.cells,
    apply(board) {
      const options = board.optionsOf(cage);
      if (!options?.areFew) return;
      for (let position = 0; position < cage.cells.length; position++) {
        board.remove(cage.cells[position], ~options.possible[position]);
      }
    },
    tell: (say, outcomes) => tellFit(say, cage, outcomes),
  };
}

export function tellFit(
  say: Narrator,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
): Telling {
  const { board } = say;
  const live = board.optionsOf(cage)?.fillings ?? [];
  const used = live.reduce((set, { inCell }) => inCell.reduce((a, b) => a | b, set), 0);
  const isArranged =
    board.emptyAmong(cage.cells).length > 1 && outcomes.some(({ removed }) => removed & used);
  const unwanted = goesAgainst(cage, outcomes);
  const excluded = fillingsByClue(board, cage)?.filter(unwanted) ?? [];
  const lastCell = tellLastCell(say, cage, outcomes, excluded);
  const aboutZero = lastCell ? undefined : tellZero(say, cage, outcomes);
  const options =
    lastCell?.reasons ??
    aboutZero ??
    tellSupposing(say, cage, outcomes, excluded) ??
    tellOptions(say, cage, unwanted);
  // With nothing around the cage in the way, only its own shape can be.
  const repeats = combinationsAmong(live).some((digits) => new Set(digits).size < digits.length);
  const reasons =
    isArranged && repeats && !aboutZero && excluded.length === 0
      ? [...options, 'equal digits cannot share a row or a column']
      : options;
  return {
    look: `Look at ${new Narrator(board).cage(cage)}`,
    reasons,
    conclusion: lastCell?.conclusion ?? tellWholeCage(say, cage, outcomes),
    as: isArranged ? cageArrangement : undefined,
    brief: (narrator) => tellFitBriefly(narrator, cage, outcomes),
  };
}

/** "So neither of its cells can be 3" */
function tellWholeCage(
  say: Narrator,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
): string | undefined {
  const open = say.board.emptyAmong(cage.cells);
  const [first] = outcomes;
  const isAlike = outcomes.every((outcome) => deniedBy(outcome) === deniedBy(first));
  if (open.length < 2 || outcomes.length < open.length || !isAlike) return undefined;
  if (first.byWhatIsLeft && countDigits(first.left) === 1) return undefined;
  say.point(open);
  const cells = open.length < cage.cells.length ? 'its empty cells' : 'its cells';
  const isInLine = cage.runs.some((run) => open.every((cell) => run.cells.includes(cell)));
  if (first.byWhatIsLeft && isInLine && countDigits(first.left) === open.length) {
    return `so ${cells} hold ${say.allOf(first.left)}, in some order`;
  }
  if (first.byWhatIsLeft) return `so ${cells} can only be ${say.anyOf(first.left)}`;
  return `so ${open.length > 2 ? 'none' : 'neither'} of ${cells} can be ${say.anyOf(first.removed)}`;
}

/** "The 12× cage already has 3, and 3 × 4 = 12" */
function tellLastCell(
  say: Narrator,
  cage: ShapedCage,
  [{ cell }]: readonly CellOutcome[],
  excluded: readonly Filling[],
): Pick<Telling, 'reasons' | 'conclusion'> | undefined {
  const { board } = say;
  if (board.emptyAmong(cage.cells).length !== 1 || cage.cells.length === 1) return undefined;
  const byClue = fillingsByClue(board, cage);
  if (!byClue?.length || (byClue.length > 1 && excluded.length > 0)) return undefined;
  const has = tellEntered(say, cage);
  if (byClue.length === 1) {
    return { reasons: [`${has}, and ${workingsOf(cage, byClue)[0]} = ${cage.target}`] };
  }
  return {
    reasons: [],
    conclusion: `${has}, so ${say.cell(cell)} must be ${tellLastDigits(say, cell, cage, byClue)}`,
  };
}

/** "A 5 in one cell of the 1− cage would need 4 or 6 in the other", "But row 2 already has 4 and 6" */
function tellSupposing(
  say: Narrator,
  cage: ShapedCage,
  outcomes: readonly CellOutcome[],
  excluded: readonly Filling[],
): string[] | undefined {
  const open = say.board.emptyAmong(cage.cells);
  const denied = deniedBy(outcomes[0]);
  const isOneDigit = outcomes.every((outcome) => deniedBy(outcome) === denied);
  if (open.length < 2 || !isOneDigit || denied < 0 || countDigits(denied) > 1) return undefined;
  if (excluded.length === 0 || combinationsAmong(excluded).length > MOST_TO_STRIKE_OUT)
    return undefined;

  const digit = lowestDigit(denied);
  const places = outcomes.map(({ cell }) => cell);
  const where = places.length < open.length ? ` in ${say.cells(places, 'or')}` : '';
  if (open.length > 2) {
    const another = where === '' && enteredIn(say.board, cage).includes(say.value(digit));
    return [
      `with ${another ? `another ${say.value(digit)}` : say.one(digit)}${where}, ${say.cage(cage)} would have to be ${spellOut(cage, excluded)}`,
      `that cannot be arranged, because ${tellObstacles(say, cage, excluded)}`,
    ];
  }
  const partners = excluded.reduce((set, { inCell }) => {
    const [first, second] = open.map((cell) => inCell[cage.cells.indexOf(cell)]);
    return set | (first === only(digit) ? second : first);
  }, 0);
  const needs =
    digitsIn(partners).length === 1 ? say.one(lowestDigit(partners)) : say.anyOf(partners);
  const how = cage.operator === 'hidden' ? ` (${spellOut(cage, excluded)})` : '';
  const kind = cage.cells.length === 2 ? 'cell' : 'empty cell';
  return [
    where === ''
      ? `${say.one(digit)} in one ${kind} of ${say.cage(cage)} would need ${needs} in the other${how}`
      : `${say.one(digit)}${where} would need ${needs} in the other ${kind} of ${say.cage(cage, [])}${how}`,
    `but ${tellObstacles(say, cage, excluded)}`,
  ];
}
