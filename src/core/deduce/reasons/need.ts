import { only } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import { fillingsByClue, grouped, optionsAmong, type CellOutcome, type Listing } from './options';

/** A line's need of a digit, and why some of its empty cells cannot meet it. */
export interface Need {
  readonly line: GridLine;
  readonly digit: Digit;
  /** The crossing lines that have the digit. */
  readonly crossed: readonly GridLine[];
  /** The cages whose clues have no use for it, with the candidates that this removes. */
  readonly closed: readonly (Listing & { readonly outcomes: readonly CellOutcome[] })[];
  /** The cells that lost it earlier. */
  readonly ruledOut: readonly Cell[];
}

/** This many options can be named in passing. */
const MOST_IN_PASSING = 3;
const LARGEST_IN_PASSING = 4;

/** `inPassing` are the eliminations that the step itself is to explain. */
export function needOf(
  board: CandidateBoard,
  line: GridLine,
  digit: Digit,
  inPassing: readonly CellOutcome[] = [],
): Need {
  const across = line.kind === 'row' ? board.layout.columnAt : board.layout.rowAt;
  const blocked = board.emptyAmong(line.cells).filter((cell) => !board.allows({ cell, digit }));
  const isCrossed = (cell: Cell): boolean =>
    across[cell].cells.some((other) => board.digits[other] === digit);
  const closed = grouped(inPassing, ({ cell }) => board.cageAt(cell)).flatMap((outcomes) => {
    const listing = listingWithout(board, outcomes[0].cell, digit);
    return listing ? [{ ...listing, outcomes }] : [];
  });
  const crossed = blocked.filter(isCrossed).map((cell) => across[cell]);
  return { line, digit, crossed, closed, ruledOut: blocked.filter((cell) => !isCrossed(cell)) };
}

/** The options of a cell's cage, if its clue gives very few and none has a place for the digit. */
export function listingWithout(
  board: CandidateBoard,
  cell: Cell,
  digit: Digit,
): Listing | undefined {
  const cage = board.cageAt(cell);
  if (cage.cells.length === 1 || cage.cells.length > LARGEST_IN_PASSING) return undefined;
  const fillings = fillingsByClue(board, cage);
  if (!fillings?.length || fillings.some(({ inCell }) => inCell.includes(only(digit))))
    return undefined;
  const options = optionsAmong(cage, fillings);
  return options.length <= MOST_IN_PASSING ? { cage, options, source: 'clue' } : undefined;
}
