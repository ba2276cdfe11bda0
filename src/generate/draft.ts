import type { Board } from '../deduce/board';
import { openingOptionsOf } from '../deduce/layout';
import { countDigits } from '../puzzle/digitSet';
import { allCells } from '../puzzle/grid';
import type { Cage, Cell, Digits, Puzzle } from '../puzzle/puzzle';
import { Carver } from './carve';
import { dealClues } from './clues';
import type { Dice } from './dice';
import { randomSquare } from './square';
import type { Style } from './style';

/** New cages for the cells of some old ones. */
interface Change {
  readonly old: readonly Cage[];
  readonly fresh: readonly Cage[];
}

const CHANGES_COMPARED = 4;
const MOST_CHANGES_TRIED = 24;

/** A solution with cages over it, which can be made to say more or less. */
export class Draft {
  private readonly solution: Digits;
  private readonly carver: Carver;
  private cages: readonly Cage[];

  constructor(
    private readonly size: number,
    private readonly style: Style,
    private readonly dice: Dice,
  ) {
    this.solution = randomSquare(size, dice);
    this.carver = new Carver(size, this.solution, style, dice);
    const carved = this.carver.carve(allCells(size), style.givens);
    const groups = this.carver.absorb(carved, style.givens, 4 * size * size);
    this.cages = inOrder(dealClues(groups, [], this.solution, style, dice));
  }

  get puzzle(): Puzzle {
    return { size: this.size, cages: this.cages };
  }

  get givens(): number {
    return countGivens(this.cages);
  }

  /** Changes cages where a solver is stuck, in the way that gives it most to go on. */
  tighten(stuck: Board): void {
    const open = stuck.emptyAmong(allCells(this.size));
    this.makeBest(open, ({ fresh }) => {
      const gain = fresh.reduce((sum, cage) => sum + this.gainFrom(cage, stuck), 0);
      return gain;
    });
  }

  /** Changes some cages so that they allow more fillings. */
  loosen(): void {
    const fillings = (cages: readonly Cage[]): number =>
      cages.reduce(
        (product, cage) => product * (openingOptionsOf(cage, this.size)?.fillings.length ?? 1e5),
        1,
      );
    this.makeBest(allCells(this.size), ({ old, fresh }) => fillings(fresh) / fillings(old) - 1);
  }

  /** The share of their candidates that a cage would take from its cells. */
  private gainFrom(cage: Cage, { candidates }: Board): number {
    const { cells } = cage;
    const options = openingOptionsOf(cage, this.size);
    if (!options) return 0;
    const possible = cells.map(() => 0);
    for (const { inCell } of options.fillings) {
      if (inCell.every((set, position) => set & candidates[cells[position]])) {
        inCell.forEach((set, position) => (possible[position] |= set));
      }
    }
    return cells.reduce(
      (sum, cell, position) =>
        sum + 1 - countDigits(possible[position]) / countDigits(candidates[cell]),
      0,
    );
  }

  private makeBest(cells: readonly Cell[], worth: (change: Change) => number): void {
    let best: Change | undefined;
    let [most, useful] = [-Infinity, 0];
    for (let tried = 0; tried < MOST_CHANGES_TRIED && useful < CHANGES_COMPARED; tried++) {
      const change = this.changeAt(this.dice.pick(cells));
      if (!change) continue;
      const value = worth(change);
      if (value > 0) useful++;
      if (value > most) [best, most] = [change, value];
    }
    if (!best) return;
    const { old, fresh } = best;
    this.cages = inOrder([...this.cages.filter((cage) => !old.includes(cage)), ...fresh]);
  }

  /** Cuts a cell's cage and up to two beside it anew, keeping the number of givens. */
  private changeAt(cell: Cell): Change | undefined {
    const { carver, dice } = this;
    const old = this.cages.filter(({ cells }) => cells.includes(cell));
    const region = old[0].cells.slice();
    for (let more = dice.below(4); more > 0; more--) {
      const next = dice.pick(carver.neighbours[dice.pick(region)]);
      const cage = this.cages.find(({ cells }) => cells.includes(next));
      if (!cage || old.includes(cage)) continue;
      old.push(cage);
      region.push(...cage.cells);
    }
    const givens = countGivens(old);
    const groups = carver.carve(region, givens);
    if (groups.filter((group) => group.length === 1).length !== givens) return undefined;
    const others = this.cages.filter((cage) => !old.includes(cage));
    return { old, fresh: dealClues(groups, others, this.solution, this.style, dice) };
  }
}

function countGivens(cages: readonly Cage[]): number {
  return cages.filter(({ operator }) => operator === 'given').length;
}

function inOrder(cages: Cage[]): Cage[] {
  return cages.sort((a, b) => a.cells[0] - b.cells[0]);
}
