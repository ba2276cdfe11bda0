import { allCells, neighboursOf, piecesOf } from '../puzzle/grid';
import { ascending, type Cell, type Digits } from '../puzzle/puzzle';
import { canBeCage } from './clues';
import type { Dice } from './seededRandom';
import type { Style } from './style';

type Group = readonly Cell[];

const TRIES_A_CAGE = 4;

/** Cuts a solution into groups of cells that can each be a cage. */
export class Carver {
  readonly neighbours: readonly (readonly Cell[])[];

  constructor(
    private readonly size: number,
    private readonly solution: Digits,
    private readonly style: Style,
    private readonly dice: Dice,
  ) {
    this.neighbours = allCells(size).map((cell) => neighboursOf(cell, size));
  }

  /** Sets `givens` cells of the region apart and groups the rest. Some may be left over, alone. */
  carve(region: readonly Cell[], givens: number): Group[] {
    const order = this.dice.shuffled(region);
    const groups: Group[] = order.splice(0, givens).map((cell) => [cell]);
    const free = this.solution.map(() => false);
    for (const cell of order) free[cell] = true;
    for (let start; (start = this.mostHemmedIn(order, free)) !== undefined;) {
      const group = this.grow(start, free);
      for (const cell of group) free[cell] = false;
      if (group.length > 1 || !this.join(start, groups)) groups.push(group);
    }
    return groups;
  }

  /** Moves lone cells about until as few as `givens` are left, or the patience is. */
  absorb(start: readonly Group[], givens: number, patience: number): Group[] {
    let groups = start.slice();
    for (let step = 0; step < patience; step++) {
      const alone = groups.filter((group) => group.length === 1);
      if (alone.length === givens) break;
      const changed =
        alone.length > givens
          ? this.takeNeighbour(groups, this.dice.pick(alone))
          : this.setApart(groups);
      groups = changed ?? groups;
    }
    return groups;
  }

  private takeNeighbour(groups: readonly Group[], lone: Group): Group[] | undefined {
    const rest = groups.filter((group) => group !== lone);
    if (this.join(lone[0], rest)) return rest;
    const partner = this.dice.pick(this.neighbours[lone[0]]);
    const pair = ascending([lone[0], partner]);
    const others = this.fits(pair) ? this.without(rest, partner) : undefined;
    return others && [...others, pair];
  }

  private setApart(groups: readonly Group[]): Group[] | undefined {
    const cell = this.dice.below(this.solution.length);
    const others = this.without(groups, cell);
    return others && [...others, [cell]];
  }

  /** The groups with one cell taken out, if what is left of its group can stand. */
  private without(groups: readonly Group[], cell: Cell): Group[] | undefined {
    const index = groups.findIndex((group) => group.includes(cell));
    const pieces = piecesOf(
      groups[index].filter((other) => other !== cell),
      this.size,
    );
    const stands = pieces.every((piece) => piece.length === 1 || this.fits(piece));
    return stands ? groups.toSpliced(index, 1, ...pieces) : undefined;
  }

  /** Starting where there is least room leaves the fewest cells stranded. */
  private mostHemmedIn(order: readonly Cell[], free: readonly boolean[]): Cell | undefined {
    let best: Cell | undefined;
    let least = Infinity;
    for (const cell of order) {
      if (!free[cell]) continue;
      let room = 0;
      for (const neighbour of this.neighbours[cell]) if (free[neighbour]) room++;
      if (room <= 1) return cell;
      if (room < least) [best, least] = [cell, room];
    }
    return best;
  }

  private grow(start: Cell, free: readonly boolean[]): Group {
    const { cageSizes } = this.style;
    const wanted = cageSizes.length > 2 ? this.dice.weighted(cageSizes) : 1;
    for (let tries = 0; tries < TRIES_A_CAGE; tries++) {
      const group = [start];
      while (group.length < wanted) {
        const edge: Cell[] = [];
        for (const cell of group) {
          for (const next of this.neighbours[cell])
            if (free[next] && !group.includes(next)) edge.push(next);
        }
        if (edge.length === 0) break;
        group.push(this.dice.pick(edge));
      }
      if (group.length === 1 || this.fits(group)) return ascending(group);
    }
    const partners = this.neighbours[start].filter(
      (next) => free[next] && this.fits([start, next]),
    );
    return partners.length > 0 ? ascending([start, this.dice.pick(partners)]) : [start];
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
