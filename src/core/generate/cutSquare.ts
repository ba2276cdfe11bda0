import { allCells } from '../puzzle/grid';
import type { Cell } from '../puzzle/puzzle';
import type { Rules } from '../puzzle/rules';
import type { Work } from '../puzzle/work';
import { addClue, assignClues, canBeCage, countClues, type WorkingCage } from './clues';
import { countFillings } from './fillingCounts';
import { PairOdds } from './pairOdds';
import { isLarge, Partitioner, type Group } from './partition';
import type { SeededRandom } from './seededRandom';
import { randomSquare, type Square } from './square';
import type { Style } from './style';
import { keepsEveryClue, randomSwapAt, swapsIn, type Swap } from './swaps';

/** Replaces a few cages by others that cover the same cells. */
export interface Recut {
  readonly removed: readonly WorkingCage[];
  readonly added: readonly WorkingCage[];
  /** What the new cages are made from. */
  readonly solution: Square;
}

/** What things cost, in the techniques' units of work. */
const WORK = { cutCell: 40, swapsPerCell: 20, filling: 8 };
/** A cage with more fillings is not listed until it has few candidates left. */
const MOST_FILLINGS_LISTED = 20_000;

/** A random Latin square, cut into cages. It draws random changes, and makes those it is asked to. */
export class CutSquare {
  readonly pairOdds: PairOdds;
  solution: Square = [];
  /** In order of their first cells. */
  cages: readonly WorkingCage[] = [];
  used = countClues([]);
  swaps: readonly Swap[] = [];
  /** By cell, the swaps that move its digit. */
  private swapsAt: Swap[][] = [];
  private cageAt: readonly WorkingCage[];
  private partitioner: Partitioner;

  constructor(
    private readonly rules: Rules,
    private readonly style: Style,
    private readonly random: SeededRandom,
    private readonly work: Work,
  ) {
    const { size } = rules;
    const square = randomSquare(rules, random);
    this.partitioner = new Partitioner(size, square, style, random);
    const partitioned = this.partitioner.partition(allCells(size), style.givens);
    const groups = this.partitioner.adjustGivens(partitioned, style.givens, 4 * size * size);
    this.pairOdds = new PairOdds(rules, style, random);
    const first = this.withClues(groups, [], this.pairOdds.relabelled(square, groups));
    this.cageAt = square.map(() => first.added[0]);
    this.apply(first);
  }

  get largeCages(): number {
    return countLarge(this.cages);
  }

  /** Cuts a cell's cage and up to three beside it anew, keeping the number of givens. */
  recutAt(cell: Cell): Recut | undefined {
    const { partitioner, random, style, solution } = this;
    const removed = [this.cageAt[cell]];
    const region = removed[0].cells.slice();
    for (let more = random.below(4); more > 0; more--) {
      const cage = this.cageAt[random.pick(partitioner.neighbours[random.pick(region)])];
      if (removed.includes(cage)) continue;
      removed.push(cage);
      region.push(...cage.cells);
    }
    // A lone pair or given would only come back as it was.
    if (!style.searchesFreely && region.length <= 2) return undefined;
    this.work.left -= WORK.cutCell * region.length;
    const before = removed.map(({ cells }) => cells);
    const givens = before.filter(isSingle).length;
    const groups = partitioner.partition(region, givens);
    if (groups.filter(isSingle).length !== givens) return undefined;
    const more = groups.filter(isLarge).length - countLarge(removed);
    if (more > 0 && this.largeCages + more > style.mostLargeCages) return undefined;
    if (style.searchesFreely) return this.withClues(groups, removed, solution);
    if (!this.pairOdds.accepts(groups, before, solution)) return undefined;
    const { added } = this.withClues(groups, removed, solution);
    const recut = {
      removed,
      added: added.map((cage) => this.pairAt(cage.cells) ?? cage),
      solution,
    };
    return this.dropsOperator(recut) ? undefined : recut;
  }

  /** Swaps a cell's digit away, and gives the cages that this touches new clues. */
  swapAt(cell: Cell): Recut | undefined {
    const { cells, swapped } = randomSwapAt(cell, this.solution, this.rules.size, this.random);
    const removed = [...new Set(cells.map((each) => this.cageAt[each]))];
    const groups = removed.map((cage) => cage.cells);
    this.work.left -= WORK.cutCell * cells.length;
    const fits = groups.every((group) => isSingle(group) || canBeCage(group, swapped, this.style));
    return fits ? this.withClues(groups, removed, swapped) : undefined;
  }

  apply(recut: Recut): void {
    const { solution } = recut;
    this.cageAt = this.cageAtAfter(recut);
    this.cages = this.cageAt.filter((cage, cell) => cage.cells[0] === cell);
    this.used = countClues(this.cages);
    // The techniques will list these, and cannot charge for it since they may find them cached.
    const listed = recut.added.filter(({ cells }) => isLarge(cells));
    for (const cage of listed)
      this.work.left -=
        WORK.filling * Math.min(MOST_FILLINGS_LISTED, countFillings([cage], this.rules));
    if (solution === this.solution) return;
    this.solution = solution;
    this.partitioner = new Partitioner(this.rules.size, solution, this.style, this.random);
    this.swaps = this.findSwaps(solution);
    this.swapsAt = solution.map(() => []);
    this.swaps.forEach((swap) => swap.cells.forEach((cell) => this.swapsAt[cell].push(swap)));
  }

  /** Whether a swap gives a second solution, now or after a recut. */
  allows(swap: Swap, recut?: Recut): boolean {
    return keepsEveryClue(swap, recut ? this.cageAtAfter(recut) : this.cageAt);
  }

  /** Whether the recut would let a swap through where the cages block it now. */
  admitsNewSolution(recut: Recut): boolean {
    const after = this.cageAtAfter(recut);
    if (recut.solution !== this.solution) {
      const swaps = this.findSwaps(recut.solution);
      const isAmbiguous = swaps.some((swap) => keepsEveryClue(swap, after));
      return isAmbiguous && !this.swaps.some((swap) => this.allows(swap));
    }
    const isNew = (swap: Swap): boolean => keepsEveryClue(swap, after) && !this.allows(swap);
    return recut.added.some(({ cells }) => cells.some((cell) => this.swapsAt[cell].some(isNew)));
  }

  /** Whether it takes an operator's last cage. A hard puzzle would often lose × and ÷ otherwise. */
  private dropsOperator({ removed, added }: Recut): boolean {
    return removed.some(({ madeBy }) => {
      const isAlike = (cage: WorkingCage): boolean => cage.madeBy === madeBy;
      const used = this.used[madeBy];
      return (
        used <= removed.length && used === removed.filter(isAlike).length && !added.some(isAlike)
      );
    });
  }

  private findSwaps(solution: Square): Swap[] {
    this.work.left -= WORK.swapsPerCell * solution.length;
    return swapsIn(solution, this.rules.size);
  }

  private withClues(
    groups: readonly Group[],
    removed: readonly WorkingCage[],
    solution: Square,
  ): Recut {
    const used = { ...this.used };
    removed.forEach((cage) => addClue(used, cage, -1));
    const added = assignClues(groups, used, solution, this.style, this.random);
    return { removed, added, solution };
  }

  /**
   * The cage of two cells that are a pair already. It must keep its clue, or 3 and 4 would often
   * trade 7+ for the vaguer 1−, while 1 and 6 would keep it.
   */
  private pairAt(cells: Group): WorkingCage | undefined {
    const old = this.cageAt[cells[0]];
    const isSame = cells.length === 2 && old.cells.length === 2 && old === this.cageAt[cells[1]];
    return isSame ? old : undefined;
  }

  private cageAtAfter({ added }: Recut): WorkingCage[] {
    const cageAt = this.cageAt.slice();
    added.forEach((cage) => cage.cells.forEach((cell) => (cageAt[cell] = cage)));
    return cageAt;
  }
}

function isSingle(cells: Group): boolean {
  return cells.length === 1;
}

function countLarge(cages: readonly WorkingCage[]): number {
  return cages.filter(({ cells }) => isLarge(cells)).length;
}
