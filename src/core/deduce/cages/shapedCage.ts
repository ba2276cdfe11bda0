import { isImpossible } from '../../puzzle/combinations';
import type { LineSet } from '../../puzzle/grid';
import { lineSetOf, linesOf, segmentsOf, type Segment } from '../../puzzle/lines';
import { operatorsOf, type Operator } from '../../puzzle/operators';
import type { Cage, Cell, Clue } from '../../puzzle/puzzle';
import type { Band } from '../board/geometry';
import { zeroOf, type RuleTables } from '../board/ruleTables';

/** How some cells lie across the lines. */
export interface Shape {
  readonly size: number;
  /** Its rows from the top, then its columns from the left. */
  readonly segments: readonly Segment[];
  /** The index of its first column among the segments. */
  readonly columnsFrom: number;
  /** The segments of two cells or more. */
  readonly runs: readonly Segment[];
  readonly lineSet: LineSet;
  /** For each of its cells, the index of the segment that holds it. */
  readonly rowSegments: readonly number[];
  readonly columnSegments: readonly number[];
  /** The same for all shapes that differ only in where they lie. */
  readonly pattern: string;
}

export interface ShapedCage extends Cage, Shape {
  readonly rules: RuleTables;
  /** Those that it may use. A hidden sign leaves out any that is known not to reach the target. */
  readonly operators: readonly Operator[];
}

const MOST_CACHED_SHAPES = 10_000;
const shapes = new Map<string, Shape>();
const MOST_CACHED_SIGNS = 10_000;
const hiddenSigns = new Map<string, readonly Operator[]>();

export function shapeCage(cage: Cage, rules: RuleTables): ShapedCage {
  const { operator, target, cells } = cage;
  const { size } = rules;
  const key = String.fromCharCode(size, ...cells);
  let shape = shapes.get(key);
  if (!shape) {
    if (shapes.size === MOST_CACHED_SHAPES) shapes.clear();
    shapes.set(key, (shape = shapeOf(cells, size)));
  }
  const { segments, columnsFrom, runs, lineSet, rowSegments, columnSegments, pattern } = shape;
  return {
    operator,
    target,
    cells,
    size,
    segments,
    columnsFrom,
    runs,
    lineSet,
    rowSegments,
    columnSegments,
    pattern,
    rules,
    operators: operatorsInReach(cage, rules, pattern),
  };
}

/** The same for all cages that have the same fillings, wherever they lie. */
export function keyOf({ target, operator }: Clue, rules: RuleTables, pattern: string): string {
  return `${target} ${operator} ${rules.key}${pattern}`;
}

/** Whether the cage is a product or a quotient of 0. */
export function needsZero(cage: ShapedCage): boolean {
  return cage.target === 0n && isSettledByZero(cage);
}

/** Whether the cage is a product or a quotient that a 0 would spoil. */
export function barsZero(cage: ShapedCage): boolean {
  return cage.target !== 0n && isSettledByZero(cage);
}

function isSettledByZero({ rules, operators }: ShapedCage): boolean {
  return zeroOf(rules) !== 0 && operators.length > 0 && operators.every(multipliesDigits);
}

/** Whether an operator works on the product of its digits, rather than on their sum. */
export function multipliesDigits(operator: Operator): boolean {
  return { add: false, subtract: false, multiply: true, divide: true }[operator];
}

function operatorsInReach(cage: Cage, rules: RuleTables, pattern: string): readonly Operator[] {
  const all = operatorsOf(cage.operator, cage.cells.length);
  if (all.length === 1) return all;
  const key = keyOf(cage, rules, pattern);
  let inReach = hiddenSigns.get(key);
  if (!inReach) {
    if (hiddenSigns.size === MOST_CACHED_SIGNS) hiddenSigns.clear();
    inReach = all.filter((operator) => !isImpossible({ ...cage, operator }, rules));
    hiddenSigns.set(key, inReach);
  }
  return inReach;
}

/**
 * Which of the cage's segments lie in a band, wherever the cage lies. Its rows are side by side, and
 * so are its columns, so their bits need only be shifted.
 */
export function segmentsWithin(
  { size, lineSet, segments, columnsFrom }: Shape,
  band: Band,
): number {
  const crossed = lineSet & band.lineSet;
  return crossed < 1 << size
    ? crossed >> segments[0].line.id
    : (crossed >> segments[columnsFrom].line.id) << columnsFrom;
}

function shapeOf(cells: readonly Cell[], size: number): Shape {
  const { rowAt, columnAt } = linesOf(size);
  const segments = segmentsOf(cells, size);
  const crossed = segments.map(({ line }) => line);
  const lineSet = lineSetOf(crossed);
  const rowSegments = cells.map((cell) => crossed.indexOf(rowAt[cell]));
  const columnSegments = cells.map((cell) => crossed.indexOf(columnAt[cell]));
  return {
    size,
    segments,
    columnsFrom: Math.min(...columnSegments),
    runs: segments.filter((segment) => segment.cells.length > 1),
    lineSet,
    rowSegments,
    columnSegments,
    pattern: String.fromCharCode(size, ...rowSegments, ...columnSegments),
  };
}
