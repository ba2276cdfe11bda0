import { piecesOf } from '../../puzzle/grid';
import { ascending, type Cell } from '../../puzzle/puzzle';
import { totalOf } from '../pixels/averages';
import { anchorOf, indexOf, walledGroupsOf, type Evidence, type Group } from './evidence';

/** One way to divide the grid into cages. */
export interface CageDivision {
  readonly groups: readonly Group[];
  /** How much less likely it is than the best layout, in natural logarithms. */
  readonly cost: number;
  /** The cells whose cages differ from the best layout's. */
  readonly changed: readonly Cell[];
}

const MOST_RIVALS = 8;
const MOST_RIVAL_COST = 9;
const MOST_CHANGES = 12;

/** The layout that best fits the walls and the clues, and then its nearest rivals. */
export function findLayouts(evidence: Evidence): CageDivision[] {
  let groups: readonly Group[] = walledGroupsOf(evidence);
  let rivals = rivalsOf(groups, evidence);
  for (let changes = 0; changes < MOST_CHANGES && rivals[0]?.cost < -1e-6; changes++) {
    groups = rivals[0].groups;
    rivals = rivalsOf(groups, evidence);
  }
  return [{ groups, cost: 0, changed: [] }, ...rivals];
}

/** The number of cages that have a clue, less everything that disagrees with the layout. */
export function fitOf(
  { groups }: CageDivision,
  { size, sides, clueOdds }: Evidence,
): { fit: number; faults: number } {
  const groupOf = indexOf(groups);
  const clued = groups.filter((group) => anchorOf(group, size, clueOdds).cost < 0).length;
  const strayClues = Math.max(0, clueOdds.filter((odds) => odds > 0).length - clued);
  const straySides = sides.filter(
    ({ cells: [a, b], odds }) => odds > 0 === (groupOf[a] === groupOf[b]),
  ).length;
  const faults = 2 * (groups.length - clued) + 0.3 * strayClues + 0.5 * straySides;
  return { fit: clued - faults, faults };
}

/** The cheapest layouts that join two cages, part one, or move a cell or a walled piece. */
function rivalsOf(groups: readonly Group[], evidence: Evidence): CageDivision[] {
  const { size, sides } = evidence;
  const groupOf = indexOf(groups);
  const sidesFrom = groupOf.map((): Evidence['sides'][number][] => []);
  for (const side of sides) sidesFrom[side.cells[0]].push(side);
  const sidesIn = (group: Group): Evidence['sides'] =>
    group.flatMap((cell) => sidesFrom[cell]).filter(({ cells }) => group.includes(cells[1]));
  const costOf = (group: Group): number =>
    anchorOf(group, size, evidence.clueOdds).cost + totalOf(sidesIn(group).map(({ odds }) => odds));
  const costs = new Map(groups.map((group) => [group, costOf(group)]));
  const without = (group: Group, cells: Group): Group[] =>
    piecesOf(
      group.filter((cell) => !cells.includes(cell)),
      size,
    );

  const changes = new Map<string, { before: Group[]; after: Group[]; cost: number }>();
  const consider = (before: Group[], after: Group[]): void => {
    const cost = totalOf(after.map(costOf)) - totalOf(before.map((group) => costs.get(group) ?? 0));
    if (cost < MOST_RIVAL_COST)
      changes.set(after.map(String).sort().join(' '), { before, after, cost });
  };
  // A false wall cuts a piece off its cage, which any neighbour may then take.
  const pieceOf = indexOf(walledGroupsOf(evidence));
  const move = (cell: Cell, from: Group, to: Group): void => {
    const piece = pieceOf[cell];
    const isPart =
      piece.length > 1 && piece.length < from.length && piece.every((each) => from.includes(each));
    for (const moved of isPart ? [[cell], piece] : [[cell]])
      consider([from, to], [...without(from, moved), ascending([...to, ...moved])]);
  };
  for (const { cells } of sides) {
    const [one, other] = cells.map((cell) => groupOf[cell]);
    if (one === other) continue;
    consider([one, other], [ascending([...one, ...other])]);
    move(cells[0], one, other);
    move(cells[1], other, one);
  }
  for (const group of groups.filter(({ length }) => length > 1)) {
    for (const cell of group) consider([group], [...without(group, [cell]), [cell]]);
    const parts = partedAtClues(group, sidesIn(group), evidence);
    if (parts.length > 1) consider([group], parts);
  }
  return [...changes.values()]
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_RIVALS)
    .map(({ before, after, cost }) => ({
      groups: [...groups.filter((group) => !before.includes(group)), ...after],
      cost,
      changed: ascending(before.flat()),
    }));
}

/** Joins cells across the faintest sides first, but never joins two clues. */
function partedAtClues(group: Group, sides: Evidence['sides'], { clueOdds }: Evidence): Group[] {
  const partOf = indexOf(group.map((cell) => [cell]));
  const hasClue = (part: Group): boolean => part.some((cell) => clueOdds[cell] > 0);
  for (const { cells } of sides.toSorted((a, b) => a.odds - b.odds)) {
    const [one, other] = cells.map((cell) => partOf[cell]);
    if (one === other || (hasClue(one) && hasClue(other))) continue;
    const joined = ascending([...one, ...other]);
    for (const cell of joined) partOf[cell] = joined;
  }
  return [...new Set(group.map((cell) => partOf[cell]))];
}
