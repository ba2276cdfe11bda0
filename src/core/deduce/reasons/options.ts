// A cage's options as a person lists them: sets of digits, whatever their order.
import { allDigits, lowestDigit, only, type DigitSet } from '../../puzzle/digitSet';
import type { GridLine } from '../../puzzle/lines';
import { ascending, type Cell } from '../../puzzle/puzzle';
import type { Digits } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { Filling } from '../cages/filling';
import { listFillings } from '../cages/listFillings';
import type { ShapedCage } from '../cages/shapedCage';

/** What a step shows about one cell. */
export interface CellOutcome {
  readonly cell: Cell;
  readonly removed: DigitSet;
  readonly left: DigitSet;
}

/** The fillings that have the same digits inside some lines, and the same outside them. */
export interface CageOption {
  /** In ascending order. Where no lines are in question, all the digits are inside. */
  readonly inside: Digits;
  readonly outside: Digits;
  readonly fillings: readonly Filling[];
}

export interface Listing {
  readonly cage: ShapedCage;
  readonly options: readonly CageOption[];
  /** Whether the reader knows them from its clue and own digits, from an earlier step, or not yet. */
  readonly source: 'clue' | 'earlier' | 'candidates';
}

/** What the reader has been shown, so that it is not proved again. */
export interface Shown {
  /** Each cage's options when they were last listed. */
  readonly options: Map<ShapedCage, readonly CageOption[]>;
  /** Each cell's candidates when they were last pencilled in. */
  readonly marks: DigitSet[];
  /** What parts of cages were found to come to. */
  readonly amounts: Set<string>;
}

/** What a deduction's reason is worked out from. */
export interface Occasion {
  readonly board: CandidateBoard;
  readonly outcomes: readonly CellOutcome[];
  readonly shown: Shown;
}

/** What a cage can put in some lines. */
export interface Share extends Listing {
  readonly lines: readonly GridLine[];
  /** Its cells in those lines. */
  readonly cells: readonly Cell[];
  /** Each set of digits that those cells can hold. */
  readonly parts: readonly Digits[];
}

export function shareOf(
  { board, shown }: Occasion,
  cage: ShapedCage,
  lines: readonly GridLine[],
): Share {
  const options = optionsOn(board, cage);
  const byClue = new Set(fillingsByClue(board, cage)?.map(({ combination }) => combination));
  const isKnown = shown.options.get(cage)?.length === options.length;
  const source = byClue.size === options.length ? 'clue' : isKnown ? 'earlier' : 'candidates';
  const cells = cage.cells.filter((cell) => lines.some((line) => line.cells.includes(cell)));
  const split = optionsOn(board, cage, cells);
  const parts = grouped(split, ({ inside }) => inside.join()).map(([{ inside }]) => inside);
  return { cage, options, source, lines, cells, parts };
}

/** The options that a cage's candidates allow. */
export function optionsOn(
  board: CandidateBoard,
  cage: ShapedCage,
  cells?: readonly Cell[],
): CageOption[] {
  return optionsAmong(cage, board.optionsOf(cage)?.fillings ?? [], cells);
}

/** In ascending order. `cells` are those that count as inside. */
export function optionsAmong(
  cage: ShapedCage,
  fillings: readonly Filling[],
  cells = cage.cells,
): CageOption[] {
  const isInside = cage.cells.map((cell) => cells.includes(cell));
  const side = ({ inCell }: Filling, inside: boolean): Digits =>
    ascending(inCell.filter((_, at) => isInside[at] === inside).map(lowestDigit));
  const keyOf = (filling: Filling): number | string =>
    cells.length === cage.cells.length
      ? filling.combination
      : `${filling.combination} ${side(filling, true).join()}`;
  const compare = (a: Digits, b: Digits): number =>
    a.reduce((order, digit, at) => order || digit - b[at], 0);
  return grouped(fillings, keyOf)
    .map((same) => ({ inside: side(same[0], true), outside: side(same[0], false), fillings: same }))
    .sort((a, b) => compare(a.inside, b.inside) || compare(a.outside, b.outside));
}

/** The fillings that the clue and the cage's own entries allow, whatever stands around it. */
export function fillingsByClue(board: CandidateBoard, cage: ShapedCage): Filling[] | undefined {
  const allowed = cage.cells.map((cell) =>
    board.digits[cell] === 0 ? allDigits(cage.size) : only(board.digits[cell]),
  );
  return listFillings(cage, allowed, { left: 0 });
}

export function setIn(cage: ShapedCage, { inCell }: Pick<Filling, 'inCell'>, cell: Cell): DigitSet {
  return inCell[cage.cells.indexOf(cell)];
}

export function removedBy(outcomes: readonly CellOutcome[]): DigitSet {
  return outcomes.reduce((set, { removed }) => set | removed, 0);
}

export function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Item[][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
