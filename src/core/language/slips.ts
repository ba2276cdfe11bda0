import { isImpossible } from '../puzzle/combinations';
import { neighboursOf, piecesOf } from '../puzzle/grid';
import { ascending, type Cell } from '../puzzle/puzzle';
import type { Rules } from '../puzzle/rules';
import type { CageLine, ListedCell } from './draft';

/** How much each thing counts against a reading of the text. Only their order matters. */
const COSTS = { broken: 8, impossible: 4, leavesCellFree: 2, distantNumber: 1 };
/** A larger cage can reach almost any target, and takes long to check. */
const MOST_CELLS_CHECKED = 8;

/** The grid, and its cells that no line lists. */
export interface Vacancies extends Rules {
  readonly missing: readonly Cell[];
}

/** What may have been meant by a wrong cell. */
export interface Correction {
  /** Absent if no cell was meant at all. */
  readonly cell?: Cell;
  readonly cost: number;
}

/** A cell as one line lists it. */
export interface CellUse {
  readonly line: CageLine;
  readonly listed: ListedCell;
}

/** Of two lines that list one cell, whether the earlier is the likelier slip. */
export function isEarlierWrong(earlier: CellUse, later: CellUse, vacancies: Vacancies): boolean {
  const costOfBlaming = (wrong: CellUse, right: CellUse): number =>
    correctionsOf(wrong.line, wrong.listed, vacancies)[0].cost +
    costOfCage(right.line, cellsBut(right.line, undefined, vacancies.size), vacancies);
  return costOfBlaming(earlier, later) < costOfBlaming(later, earlier);
}

/**
 * The free cells that would join the cage in place of a wrong one, and dropping it; likeliest first.
 * `wrong` is absent where the slip is not a number.
 */
export function correctionsOf(
  line: CageLine,
  wrong: ListedCell | undefined,
  { missing, ...rules }: Vacancies,
): Correction[] {
  const { size } = rules;
  const rest = cellsBut(line, wrong, size);
  const joining = missing.filter((cell) => piecesOf([...rest, cell], size).length === 1);
  const retyped = joining.map((cell) => ({
    cell,
    cost:
      costOfCage(line, [...rest, cell], rules) +
      (wrong && isNear(wrong.cell, cell, size) ? 0 : COSTS.distantNumber),
  }));
  const dropped = {
    cost: costOfCage(line, rest, rules) + (missing.length > 0 ? COSTS.leavesCellFree : 0),
  };
  return [...retyped, dropped].sort((a, b) => a.cost - b.cost);
}

function cellsBut({ listed }: CageLine, wrong: ListedCell | undefined, size: number): Cell[] {
  const cells = listed.filter((use) => use !== wrong).map(({ cell }) => cell);
  return [...new Set(cells)].filter((cell) => cell >= 0 && cell < size * size);
}

function costOfCage(line: CageLine, cells: readonly Cell[], rules: Rules): number {
  if (piecesOf(cells, rules.size).length !== 1) return COSTS.broken;
  const isLoneWithSign = cells.length === 1 && line.operator !== undefined;
  return isLoneWithSign || isOutOfReach(line, cells, rules) ? COSTS.impossible : 0;
}

/** Whether a quick check shows that these cells cannot make the line's clue. */
export function isOutOfReach(line: CageLine, cells: readonly Cell[], rules: Rules): boolean {
  const operator = cells.length === 1 ? 'given' : line.operator;
  if (line.target === undefined || !operator) return false;
  if (cells.length === 0 || cells.length > MOST_CELLS_CHECKED) return false;
  return isImpossible({ target: line.target, operator, cells: ascending(cells) }, rules);
}

/** A miscount by one, or by a row. */
function isNear(typed: Cell, meant: Cell, size: number): boolean {
  return Math.abs(typed - meant) === 1 || neighboursOf(meant, size).includes(typed);
}
