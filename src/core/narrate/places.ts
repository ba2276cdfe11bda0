import type { CandidateBoard } from '../deduce/board/candidateBoard';
import type { Filling } from '../deduce/cages/filling';
import { digitsIn, hasDigit, only, type DigitSet } from '../puzzle/digitSet';
import { lineSetOf, type GridLine } from '../puzzle/lines';
import type { Cell } from '../puzzle/puzzle';
import type { Digit } from '../puzzle/rules';
import { listOf } from '../puzzle/words';
import { combinationsAmong, fillingsByClue, MOST_IN_BRACKETS, spellOut } from './cageOptions';
import { clauses, grouped, spelled, type Narrator } from './narrator';

/** Why the empty cells of a line that cannot take a digit cannot: one sentence, or none. */
export function tellBlockedPlaces(say: Narrator, line: GridLine, digit: Digit): string[] {
  const { candidates, digits, layout } = say.board;
  const across = line.kind === 'row' ? layout.columnAt : layout.rowAt;
  const blocked = say.board
    .emptyAmong(line.cells)
    .filter((cell) => !hasDigit(candidates[cell], digit));
  const holders = (cell: Cell): Cell[] => across[cell].cells.filter((at) => digits[at] === digit);
  const crossed = blocked.filter((cell) => holders(cell).length > 0);
  const caged = blocked.filter(
    (cell) => !crossed.includes(cell) && optionsWithout(say.board, cell, digit),
  );
  const ruledOut = blocked.filter((cell) => !crossed.includes(cell) && !caged.includes(cell));

  const facts: string[] = [];
  if (crossed.length > 0) {
    say.point(crossed.flatMap(holders));
    const lines = say.lines(crossed.map((cell) => across[cell]));
    facts.push(`${lines} already ${crossed.length > 1 ? 'have' : 'has'} one`);
  }
  if (caged.length > 0) {
    const closed = grouped(caged, (cell) => say.board.cageAt(cell)).map(([cell]) => {
      const cage = say.board.cageAt(cell);
      return { cage, options: spellOut(cage, optionsWithout(say.board, cell, digit) ?? []) };
    });
    // "The two two-cell 3 cages" would be hard to read, so hidden signs are not grouped.
    const cages = grouped(closed, ({ cage, options }) =>
      cage.operator === 'hidden' ? cage : options,
    ).map((alike) => {
      const [{ cage, options }] = alike;
      if (alike.length === 1) return `${say.cageIn(cage, lineSetOf([line]))} (${options})`;
      const [label] = alike.map((twin) => say.label(twin.cage));
      return `the ${spelled(alike.length)} ${label} cages (${options})`;
    });
    facts.push(`it cannot go in ${listOf(cages, 'or')}`);
  }
  if (ruledOut.length > 0) facts.push(`it has been ruled out in ${say.along(line, ruledOut)}`);
  return facts.length > 0 ? [clauses(facts)] : [];
}

/** Whether that sentence shows, by the clue alone, why a cell cannot take some digits. */
export function isPlainFromClue(board: CandidateBoard, cell: Cell, digits: DigitSet): boolean {
  return digitsIn(digits).every((digit) => optionsWithout(board, cell, digit) !== undefined);
}

/** The options of a cell's cage, if they are very few and none has a place for the digit. */
function optionsWithout(board: CandidateBoard, cell: Cell, digit: Digit): Filling[] | undefined {
  const cage = board.cageAt(cell);
  const fillings = fillingsByClue(board, cage);
  if (!fillings?.length || cage.cells.length === 1) return undefined;
  if (fillings.some(({ inCell }) => inCell.includes(only(digit)))) return undefined;
  return combinationsAmong(fillings).length <= MOST_IN_BRACKETS ? fillings : undefined;
}
