import type { Board } from '../deduce/board/candidateBoard';
import { openingOptionsOf } from '../deduce/board/cageLayout';
import { countDigits } from '../puzzle/digitSet';
import { allCells } from '../puzzle/grid';
import type { Cage, Cell, Digits, Puzzle } from '../puzzle/puzzle';
import { Carver } from './partition';
import { dealClues, tallyOf } from './clues';
import type { Dice } from './seededRandom';
import { randomSquare } from './square';
import type { Style } from './style';
import { goesUnnoticed, swapsIn, type Swap } from './swaps';

/** New cages for the cells of some old ones. */
interface Change {
  readonly old: readonly Cage[];
  readonly fresh: readonly Cage[];
}

const CHANGES_COMPARED = 3;
const MOST_CHANGES_TRIED = 24;

/** A solution with cages over it, which can be made to say more or less. */
export class Draft {
  private readonly solution: Digits;
  private readonly swaps: readonly Swap[];
  private readonly carver: Carver;
  private cages: readonly Cage[] = [];
  private readonly cageAt: Cage[] = [];

  constructor(
    private readonly size: number,
    private readonly style: Style,
    private readonly dice: Dice,
  ) {
    this.solution = randomSquare(size, dice);
    this.swaps = swapsIn(this.solution, size);
    this.carver = new Carver(size, this.solution, style, dice);
    const carved = this.carver.carve(allCells(size), style.givens);
    const groups = this.carver.absorb(carved, style.givens, 4 * size * size);
    const fresh = dealClues(groups, tallyOf([]), this.solution, style, dice);
    for (let cell = 0; cell < size * size; cell++) this.cageAt.push(fresh[0]);
    this.make(fresh);
    for (const swap of this.swaps) {
      if (goesUnnoticed(swap, this.cageAt)) this.prevent(swap);
    }
  }

  get puzzle(): Puzzle {
    return { size: this.size, cages: this.cages };
  }

  get givens(): number {
    return tallyOf(this.cages).given;
  }

  get largeCages(): number {
    return countLarge(this.cages);
  }

  /** Changes cages where a solver is stuck, in the way that gives it most to go on. */
  tighten(stuck: Board): void {
    const open = stuck.emptyAmong(allCells(this.size));
    this.makeBest(open, CHANGES_COMPARED, ({ fresh }) =>
      fresh.reduce((sum, cage) => sum + this.gainFrom(cage, stuck), 0),
    );
  }

  /** Changes cages where a solver got its first digits, so that they allow more fillings. */
  loosen(foothold: Digits): void {
    const fillings = (cages: readonly Cage[]): number =>
      cages.reduce(
        (product, cage) => product * (openingOptionsOf(cage, this.size)?.fillings.length ?? 1e5),
        1,
      );
    this.makeBest(
      allCells(this.size).filter((cell) => foothold[cell] !== 0),
      CHANGES_COMPARED,
      ({ old, fresh }) => fillings(fresh) / fillings(old) - 1,
    );
  }

  private prevent(swap: Swap): void {
    this.makeBest(swap.cells, 1, (change) => Number(!this.allows(change, [swap])));
  }

  /** The share of their candidates that a cage would take from its cells. */
  private gainFrom(cage: Cage, { candidates }: Board): number {
    const { cells } = cage;
    const options = openingOptionsOf(cage, this.size);
    if (!options) return 0;
    const { possible } = options.within(cells.map((cell) => candidates[cell]));
    return cells.reduce(
      (sum, cell, position) =>
        sum + 1 - countDigits(possible[position]) / countDigits(candidates[cell]),
      0,
    );
  }

  private makeBest(
    cells: readonly Cell[],
    compared: number,
    worth: (change: Change) => number,
  ): void {
    let best: Change | undefined;
    let [most, useful] = [-Infinity, 0];
    const barred = this.swaps.filter((swap) => !goesUnnoticed(swap, this.cageAt));
    for (let tried = 0; tried < MOST_CHANGES_TRIED && useful < compared; tried++) {
      const change = this.changeAt(this.dice.pick(cells));
      if (!change) continue;
      const value = worth(change);
      if (value > most && this.allows(change, barred)) continue;
      if (value > 0) useful++;
      if (value > most) [best, most] = [change, value];
    }
    if (best) this.make(best.fresh);
  }

  /** Whether one of the swaps would give a second solution after the change. */
  private allows({ fresh }: Change, swaps: readonly Swap[]): boolean {
    const cageAt = this.cageAt.slice();
    for (const cage of fresh) for (const cell of cage.cells) cageAt[cell] = cage;
    return swaps.some((swap) => goesUnnoticed(swap, cageAt));
  }

  private make(fresh: readonly Cage[]): void {
    for (const cage of fresh) for (const cell of cage.cells) this.cageAt[cell] = cage;
    this.cages = this.cageAt.filter((cage, cell) => cage.cells[0] === cell);
  }

  /** Cuts a cell's cage and up to three beside it anew, keeping the number of givens. */
  private changeAt(cell: Cell): Change | undefined {
    const { carver, dice } = this;
    const old = [this.cageAt[cell]];
    const region = old[0].cells.slice();
    for (let more = dice.below(4); more > 0; more--) {
      const cage = this.cageAt[dice.pick(carver.neighbours[dice.pick(region)])];
      if (old.includes(cage)) continue;
      old.push(cage);
      region.push(...cage.cells);
    }
    const givens = tallyOf(old).given;
    const groups = carver.carve(region, givens);
    if (groups.filter((group) => group.length === 1).length !== givens) return undefined;
    const more = groups.filter(isLarge).length - countLarge(old);
    if (more > 0 && this.largeCages + more > this.style.mostLargeCages) return undefined;
    const used = tallyOf(this.cages);
    for (const { operator } of old) used[operator]--;
    return { old, fresh: dealClues(groups, used, this.solution, this.style, dice) };
  }
}

function isLarge(cells: readonly Cell[]): boolean {
  return cells.length > 3;
}

function countLarge(cages: readonly Cage[]): number {
  return cages.filter(({ cells }) => isLarge(cells)).length;
}
