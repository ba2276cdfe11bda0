import { countDigits, digitsIn, lowestDigit, only } from '../../puzzle/digitSet';
import { listOf } from '../../puzzle/words';
import type { Board } from '../board';
import type { Options } from '../options';
import type { ShapedCage } from '../shapedCage';
import type { Deduction, Named, Outcome, Technique, Telling } from '../technique';
import {
  combinationsAmong,
  enteredIn,
  fillingsByClue,
  goesAgainst,
  spellOut,
  tellOptions,
} from '../words/cageOptions';
import { anyOf, Narrator, one } from '../words/narrator';
import { tellObstacles } from '../words/obstacles';
import { deniedBy, tellOutcomes } from '../words/outcomes';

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
      else if (options && rulesOutAny(board, cage, options) && options.areFew) report(fit(cage));
    }
  },
};

/** The same reasoning, where it matters which digit goes in which cell. */
const cageArrangement: Named = { id: 'cage-arrangement', name: 'Cage arrangement' };

export function rulesOutAny(board: Board, { cells }: ShapedCage, { possible }: Options): boolean {
  for (let position = 0; position < cells.length; position++) {
    if (board.candidates[cells[position]] !== possible[position]) return true;
  }
  return false;
}

function fit(cage: ShapedCage): Deduction {
  return {
    technique: cageDigits,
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

function tellFit(say: Narrator, cage: ShapedCage, outcomes: readonly Outcome[]): Telling {
  const { board } = say;
  const live = board.optionsOf(cage)?.fillings ?? [];
  const used = live.reduce((set, { inCell }) => inCell.reduce((a, b) => a | b, set), 0);
  const isArranged =
    board.emptyAmong(cage.cells).length > 1 && outcomes.some(({ removed }) => removed & used);
  const reasons =
    tellLastCell(say, cage) ??
    tellMissingPartner(say, cage, outcomes) ??
    tellOptions(say, cage, goesAgainst(cage, outcomes));
  const repeats = combinationsAmong(live).every((digits) => new Set(digits).size < digits.length);
  if (isArranged && repeats) reasons.push('equal digits cannot share a row or a column');
  return {
    look: `Look at ${new Narrator(board).cage(cage)}`,
    reasons,
    as: isArranged ? cageArrangement : undefined,
    brief: (voice) => `in ${voice.cage(cage)}, ${tellOutcomes(voice, outcomes)}`,
  };
}

/** "The 12× cage already has 3, and 3 × 4 = 12" */
function tellLastCell(say: Narrator, cage: ShapedCage): string[] | undefined {
  const { board } = say;
  if (board.emptyAmong(cage.cells).length !== 1 || cage.cells.length === 1) return undefined;
  const byClue = fillingsByClue(board, cage);
  if (byClue?.length !== 1) return undefined;
  const entered = listOf(enteredIn(board, cage));
  return [
    `${say.cage(cage)} already has ${entered}, and ${spellOut(cage, byClue)} = ${cage.target}`,
  ];
}

/** "In the 1− cage, a 5 would need 4 or 6 beside it", "But row 2 already has 4 and 6" */
function tellMissingPartner(
  say: Narrator,
  cage: ShapedCage,
  outcomes: readonly Outcome[],
): string[] | undefined {
  const open = say.board.emptyAmong(cage.cells);
  const denied = deniedBy(outcomes[0]);
  const isOneDigit = outcomes.every((outcome) => deniedBy(outcome) === denied);
  if (open.length !== 2 || !isOneDigit || denied < 0 || countDigits(denied) > 1) return undefined;
  const dead = fillingsByClue(say.board, cage)?.filter(goesAgainst(cage, outcomes)) ?? [];
  if (dead.length === 0) return undefined;

  const digit = lowestDigit(denied);
  const partners = dead.reduce((set, { inCell }) => {
    const [first, second] = open.map((cell) => inCell[cage.cells.indexOf(cell)]);
    return set | (first === only(digit) ? second : first);
  }, 0);
  const where = outcomes.length === 1 ? ` in ${say.cell(outcomes[0].cell)}` : '';
  const needs = digitsIn(partners).length === 1 ? one(lowestDigit(partners)) : anyOf(partners);
  const other = cage.cells.length === 2 ? 'the other cell' : 'the other empty cell';
  return [
    `in ${say.cage(cage)}, ${one(digit)}${where} would need ${needs} in ${other}`,
    `but ${tellObstacles(say, cage, dead)}`,
  ];
}
