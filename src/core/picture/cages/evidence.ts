import { allCells, columnOf, upTo } from '../../puzzle/grid';
import type { Cell } from '../../puzzle/puzzle';
import { clamp, medianOf, totalOf } from '../pixels/averages';
import type { SharedSide } from './walls';

/** A cage's cells, in ascending order. */
export type Group = readonly Cell[];

/** What the picture says of each side and each cell, as log-odds. */
export interface Evidence {
  readonly size: number;
  readonly sides: readonly { readonly cells: readonly [Cell, Cell]; readonly odds: number }[];
  readonly clueOdds: readonly number[];
}

/** The log-odds that a side is a wall, when it measures the same as the usual wall. */
const USUAL_WALL = 6;
/** Below these log-odds a cell has no clue, however faint the others are. */
const LOWEST_CLUE_ODDS = -5;

/** Finds the measure and the threshold for walls that best give each cage one clue. */
export function weighSides(
  size: number,
  sides: readonly SharedSide[],
  seen: readonly number[],
): Evidence {
  const clueOdds = calibrated(seen);
  const splits = upTo(sides[0].measures.length).flatMap((measure) =>
    splitsOf(sides.map(({ measures }) => measures[measure])),
  );
  const costs = splits.map(({ values, threshold, separation }) => {
    const groups = groupsOf(
      size,
      sides.filter((_, side) => values[side] < threshold),
    );
    const groupOf = indexOf(groups);
    const looseWalls = sides.filter(
      ({ cells: [a, b] }, side) => values[side] > threshold && groupOf[a] === groupOf[b],
    );
    const clueCosts = groups.map((group) => anchorOf(group, size, clueOdds).cost);
    return totalOf(clueCosts) + 3 * looseWalls.length - separation * sides.length;
  });
  const best = splits.at(costs.indexOf(Math.min(...costs)));
  if (!best) return { size, clueOdds, sides: sides.map(({ cells }) => ({ cells, odds: 0 })) };

  const { values, threshold } = best;
  const wall = medianOf(values.filter((value) => value > threshold)) - threshold;
  const line = threshold - medianOf(values.filter((value) => value < threshold));
  const oddsOf = (excess: number): number =>
    USUAL_WALL * clamp(excess / (excess > 0 ? wall : line), -1.2, 1.2);
  return {
    size,
    clueOdds,
    sides: sides.map(({ cells }, side) => ({ cells, odds: oddsOf(values[side] - threshold) })),
  };
}

/** Small or faint clues all get low odds, but they still stand apart from the empty cells. */
function calibrated(seen: readonly number[]): number[] {
  let middle = LOWEST_CLUE_ODDS;
  for (let round = 0; round < 4; round++) {
    const [high, low] = [
      seen.filter((odds) => odds > middle),
      seen.filter((odds) => odds <= middle),
    ];
    if (high.length === 0 || low.length === 0) break;
    middle = clamp((medianOf(high) + medianOf(low)) / 2 + 1, LOWEST_CLUE_ODDS, 0);
  }
  // A mark is more often taken for a clue than a clue is overlooked.
  return seen.map((odds) => clamp(odds > middle ? odds - middle : odds, -12, 6));
}

interface Split {
  readonly values: readonly number[];
  readonly threshold: number;
  /** The share of the values' variance that lies between the two classes, as in Otsu's method. */
  readonly separation: number;
}

/** The few widest gaps among the values, and the cleanest cut. */
function splitsOf(values: readonly number[]): Split[] {
  const sorted = values.toSorted((a, b) => a - b);
  const count = sorted.length;
  const mean = totalOf(sorted) / count;
  const variance = totalOf(sorted.map((value) => (value - mean) ** 2));
  let below = 0;
  const splits = sorted.slice(1).flatMap((value, index) => {
    below += sorted[index] - mean;
    const [lines, gap] = [index + 1, value - sorted[index]];
    const separation = (below ** 2 * count) / (lines * (count - lines) * variance);
    const isLikely = gap > 1e-4 && lines > 0.1 * count && lines < 0.85 * count;
    return isLikely ? [{ values, threshold: value - gap / 2, separation, gap }] : [];
  });
  return [
    ...splits.toSorted((a, b) => b.gap - a.gap).slice(0, 5),
    ...splits.toSorted((a, b) => b.separation - a.separation).slice(0, 2),
  ];
}

/** The cell that holds a cage's clue, and how unlikely that is. It is nearly always the first. */
export function anchorOf(
  group: Group,
  size: number,
  clueOdds: readonly number[],
): { cell: Cell; cost: number } {
  const leftmost = group.reduce((a, b) => (columnOf(b, size) < columnOf(a, size) ? b : a));
  return group
    .map((cell) => ({
      cell,
      cost: (cell === group[0] ? 0 : cell === leftmost ? 3 : 7) - clueOdds[cell],
    }))
    .reduce((a, b) => (b.cost < a.cost ? b : a));
}

/** The groups that the walls alone make, whatever the clues say. */
export function walledGroupsOf({ size, sides }: Evidence): Group[] {
  return groupsOf(
    size,
    sides.filter(({ odds }) => odds < 0),
  );
}

/** The groups that these open sides join. */
function groupsOf(size: number, open: readonly Pick<SharedSide, 'cells'>[]): Group[] {
  const leaders = allCells(size);
  const leaderOf = (cell: Cell): Cell =>
    leaders[cell] === cell ? cell : (leaders[cell] = leaderOf(leaders[cell]));
  for (const { cells } of open) leaders[leaderOf(cells[1])] = leaderOf(cells[0]);
  const groups = leaders.map((): Cell[] => []);
  leaders.forEach((_, cell) => groups[leaderOf(cell)].push(cell));
  return groups.filter((group) => group.length > 0);
}

/** For each cell, the group that holds it. */
export function indexOf(groups: readonly Group[]): Group[] {
  const groupOf: Group[] = [];
  for (const group of groups) for (const cell of group) groupOf[cell] = group;
  return groupOf;
}
