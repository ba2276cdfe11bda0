import { allCells, neighboursOf, piecesOf } from '../puzzle/grid';
import { ascending, type Cell } from '../puzzle/puzzle';
import { canBeCage } from './clues';
import type { SeededRandom } from './seededRandom';
import type { Square } from './square';
import type { Style } from './style';

export type Group = readonly Cell[];

const TRIES_PER_CAGE = 4;

const neighboursBySize: Group[][] = [];

/** Cuts a solution into groups of cells that can each be a cage. */
export class Partitioner {
  readonly neighbours: readonly Group[];
  /** By cell, whether it still needs a group. None does between two cuts. */
  private readonly free: boolean[];

  constructor(
    private readonly size: number,
    private readonly solution: Square,
    private readonly style: Style,
    private readonly random: SeededRandom,
  ) {
    this.neighbours = neighboursByCell(size);
    this.free = solution.map(() => false);
  }

  /**
   * Makes `givens` cells of the region single and groups the rest. A cell that fits no group stays
   * single too.
   */
  partition(region: readonly Cell[], givens: number): Group[] {
    const order = this.random.shuffled(region);
    const groups: Group[] = order.splice(0, givens).map((cell) => [cell]);
    const { free } = this;
    order.forEach((cell) => (free[cell] = true));
    for (let start; (start = this.withFewestFreeNeighbours(order, free)) !== undefined;) {
      const group = this.grow(start, free);
      group.forEach((cell) => (free[cell] = false));
      if (group.length > 1 || !this.join(start, groups)) groups.push(group);
    }
    return groups;
  }

  /**
   * Joins or splits off single cells until exactly `givens` are left, or `mostSteps` have been
   * tried.
   */
  adjustGivens(start: readonly Group[], givens: number, mostSteps: number): Group[] {
    let groups = start.slice();
    for (let step = 0; step < mostSteps; step++) {
      const alone = groups.filter((group) => group.length === 1);
      if (alone.length === givens) break;
      const changed =
        alone.length > givens
          ? this.takeNeighbour(groups, this.random.pick(alone))
          : this.setApart(groups);
      groups = changed ?? groups;
    }
    return groups;
  }

  private takeNeighbour(groups: readonly Group[], lone: Group): Group[] | undefined {
    const rest = groups.filter((group) => group !== lone);
    if (this.join(lone[0], rest)) return rest;
    const partner = this.random.pick(this.neighbours[lone[0]]);
    const pair = ascending([lone[0], partner]);
    const others = this.fits(pair) ? this.without(rest, partner) : undefined;
    return others && [...others, pair];
  }

  private setApart(groups: readonly Group[]): Group[] | undefined {
    const cell = this.random.below(this.solution.length);
    const others = this.without(groups, cell);
    return others && [...others, [cell]];
  }

  /** Returns the groups without one cell, if the rest of its group can still form cages. */
  private without(groups: readonly Group[], cell: Cell): Group[] | undefined {
    const index = groups.findIndex((group) => group.includes(cell));
    const pieces = piecesOf(
      groups[index].filter((other) => other !== cell),
      this.size,
    );
    const stands = pieces.every((piece) => piece.length === 1 || this.fits(piece));
    return stands ? groups.toSpliced(index, 1, ...pieces) : undefined;
  }

  /** Starting where there is least room leaves the fewest cells with no group to join. */
  private withFewestFreeNeighbours(
    order: readonly Cell[],
    free: readonly boolean[],
  ): Cell | undefined {
    let best: Cell | undefined;
    let least = Infinity;
    for (let index = 0; index < order.length; index++) {
      const cell = order[index];
      if (!free[cell]) continue;
      const around = this.neighbours[cell];
      let room = 0;
      for (let at = 0; at < around.length; at++) if (free[around[at]]) room++;
      if (room <= 1) return cell;
      if (room >= least) continue;
      best = cell;
      least = room;
    }
    return best;
  }

  private grow(start: Cell, free: readonly boolean[]): Group {
    const { cageSizes } = this.style;
    const wanted = cageSizes.length > 2 ? this.random.weighted(cageSizes) : 1;
    for (let tries = 0; tries < TRIES_PER_CAGE; tries++) {
      const group = growGroup(start, wanted, free, this.neighbours, this.random);
      if (group.length === 1 || this.fits(group)) return group;
    }
    const partners = this.neighbours[start].filter(
      (next) => free[next] && this.fits([start, next]),
    );
    return partners.length > 0 ? ascending([start, this.random.pick(partners)]) : [start];
  }

  /** Adds a cell to the smallest cage beside it that can take it. */
  private join(cell: Cell, groups: Group[]): boolean {
    let best = -1;
    groups.forEach((group, index) => {
      if (group.length === 1 || (best >= 0 && groups[best].length <= group.length)) return;
      if (this.neighbours[cell].some((next) => group.includes(next)) && this.fits([...group, cell]))
        best = index;
    });
    if (best >= 0) groups[best] = ascending([...groups[best], cell]);
    return best >= 0;
  }

  private fits(group: Group): boolean {
    return canBeCage(group, this.solution, this.style);
  }
}

export function neighboursByCell(size: number): readonly Group[] {
  return (neighboursBySize[size] ??= allCells(size).map((cell) => neighboursOf(cell, size)));
}

/** A random group of free cells around `start`, in order, of the size wanted if there is room. */
export function growGroup(
  start: Cell,
  wanted: number,
  free: readonly boolean[],
  neighbours: readonly Group[],
  random: SeededRandom,
): Cell[] {
  const group = [start];
  while (group.length < wanted) {
    const edge: Cell[] = [];
    for (let index = 0; index < group.length; index++) {
      const around = neighbours[group[index]];
      for (let at = 0; at < around.length; at++)
        if (free[around[at]] && !group.includes(around[at])) edge.push(around[at]);
    }
    if (edge.length === 0) break;
    const cell = random.pick(edge);
    let at = group.length;
    for (; at > 0 && group[at - 1] > cell; at--) group[at] = group[at - 1];
    group[at] = cell;
  }
  return group;
}

export function isLarge(cells: Group): boolean {
  return cells.length > 3;
}
