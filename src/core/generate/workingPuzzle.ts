import { openingOptionsOf } from '../deduce/board/cageLayout';
import type { CandidateBoard } from '../deduce/board/candidateBoard';
import { countDigits } from '../puzzle/digitSet';
import { allCells } from '../puzzle/grid';
import type { Cage, Cell, Puzzle } from '../puzzle/puzzle';
import type { Digits, Rules } from '../puzzle/rules';
import { isLargeGrid } from './choices';
import {
  addClue,
  assignClues,
  countClues,
  countFillings,
  plainCage,
  type WorkingCage,
} from './clues';
import { PairOdds, turnsDivision } from './pairOdds';
import { isLarge, Partitioner } from './partition';
import type { SeededRandom } from './seededRandom';
import { randomSquare, type Square } from './square';
import type { Style } from './style';
import { keepsEveryClue, swapsIn, type Swap } from './swaps';

/** Replaces a few neighbouring cages by others that cover the same cells. */
interface Recut {
  readonly removed: readonly WorkingCage[];
  readonly added: readonly WorkingCage[];
}

const RECUTS_COMPARED = 3;
const MOST_RECUTS_TRIED = 24;
/** For each level that a puzzle is too easy by, and one more. */
const ROWS_PER_RECUT = 8;
const OPEN_CELLS_PER_RECUT = 12;

/**
 * A fixed solution with cages over it. The cages are recut until the puzzle has the level wanted.
 */
export class WorkingPuzzle {
  private readonly solution: Square;
  private readonly swaps: readonly Swap[];
  private readonly partitioner: Partitioner;
  private readonly pairOdds: PairOdds;
  private cages: readonly WorkingCage[] = [];
  private readonly cageAt: WorkingCage[] = [];
  private used = countClues([]);

  constructor(
    private readonly rules: Rules,
    private readonly style: Style,
    private readonly random: SeededRandom,
  ) {
    const { size } = rules;
    const square = randomSquare(rules, random);
    const first = new Partitioner(size, square, style, random);
    const partitioned = first.partition(allCells(size), style.givens);
    const groups = first.adjustGivens(partitioned, style.givens, 4 * size * size);
    this.pairOdds = new PairOdds(rules, style, random);
    this.solution = this.pairOdds.relabelled(square, groups);
    this.swaps = swapsIn(this.solution, size);
    this.partitioner = new Partitioner(size, this.solution, style, random);
    const added = assignClues(groups, countClues([]), this.solution, style, random);
    for (let cell = 0; cell < size * size; cell++) this.cageAt.push(added[0]);
    this.applyCages(added);
    for (const swap of this.swaps) {
      if (keepsEveryClue(swap, this.cageAt)) this.prevent(swap);
    }
  }

  get puzzle(): Puzzle {
    return { size: this.rules.size, values: this.rules.values, cages: this.cages };
  }

  /** The puzzle with nothing that would give its hidden signs away. */
  get finished(): Puzzle {
    return { ...this.puzzle, cages: this.cages.map(plainCage) };
  }

  get givens(): number {
    return this.used.given;
  }

  get largeCages(): number {
    return countLarge(this.cages);
  }

  /**
   * Recuts cages where the techniques got stuck, so that the clues there remove the most
   * candidates.
   */
  makeEasier(stuck: CandidateBoard): void {
    const open = stuck.emptyAmong(allCells(this.rules.size));
    // A large grid is stuck in several places at once, and grading it after each recut is slow.
    const recuts = isLargeGrid(this.rules.size) ? Math.ceil(open.length / OPEN_CELLS_PER_RECUT) : 1;
    for (let done = 0; done < recuts; done++) {
      this.applyBestRecut(open, RECUTS_COMPARED, ({ added }) =>
        added.reduce((sum, cage) => sum + this.gainFrom(cage, stuck), 0),
      );
    }
  }

  /** Recuts the cages that gave the first digits, so that they allow more fillings. */
  makeHarder(firstDigits: Digits, levelsShort: number): void {
    const hardness = (cages: readonly WorkingCage[]): number =>
      countFillings(cages, this.rules) * this.pairOdds.correctionFor(cages, this.solution);
    const first = allCells(this.rules.size).filter((cell) => firstDigits[cell] !== 0);
    const recuts = Math.max(1, Math.round(((1 + levelsShort) * this.rules.size) / ROWS_PER_RECUT));
    for (let done = 0; done < recuts; done++) {
      this.applyBestRecut(
        first,
        RECUTS_COMPARED,
        ({ removed, added }) => hardness(added) / hardness(removed) - 1,
      );
    }
  }

  private prevent(swap: Swap): void {
    this.applyBestRecut(swap.cells, 1, (recut) =>
      Number(!keepsEveryClue(swap, this.cageAtAfter(recut))),
    );
  }

  /** The share of their candidates that a cage would take from its cells. */
  private gainFrom(cage: Cage, { candidates }: CandidateBoard): number {
    const { cells } = cage;
    const options = openingOptionsOf(cage, this.rules);
    if (!options) return 0;
    const { possible } = options.within(cells.map((cell) => candidates[cell]));
    return cells.reduce(
      (sum, cell, position) =>
        sum + 1 - countDigits(possible[position]) / countDigits(candidates[cell]),
      0,
    );
  }

  private applyBestRecut(
    cells: readonly Cell[],
    compared: number,
    score: (recut: Recut) => number,
  ): void {
    let best: Recut | undefined;
    let [most, useful] = [-Infinity, 0];
    for (let tried = 0; tried < MOST_RECUTS_TRIED && useful < compared; tried++) {
      const recut = this.recutAt(this.random.pick(cells));
      if (!recut) continue;
      const value = score(recut);
      if (value > most && this.admitsNewSolution(recut)) continue;
      if (value > 0) useful++;
      if (value > most) [best, most] = [recut, value];
    }
    if (best) this.applyCages(best.added);
  }

  /** Whether the recut lets a swap through that the cages block now. */
  private admitsNewSolution(recut: Recut): boolean {
    const [before, after] = [this.cageAt, this.cageAtAfter(recut)];
    for (const swap of this.swaps) {
      let isTouched = false;
      for (const cell of swap.cells) isTouched ||= before[cell] !== after[cell];
      if (isTouched && keepsEveryClue(swap, after) && !keepsEveryClue(swap, before)) return true;
    }
    return false;
  }

  private cageAtAfter({ added }: Recut): WorkingCage[] {
    const cageAt = this.cageAt.slice();
    for (const cage of added) for (const cell of cage.cells) cageAt[cell] = cage;
    return cageAt;
  }

  private applyCages(added: readonly WorkingCage[]): void {
    for (const cage of added) for (const cell of cage.cells) this.cageAt[cell] = cage;
    this.cages = this.cageAt.filter((cage, cell) => cage.cells[0] === cell);
    this.used = countClues(this.cages);
  }

  /** Cuts a cell's cage and up to three beside it anew, keeping the number of givens. */
  private recutAt(cell: Cell): Recut | undefined {
    const { partitioner, random } = this;
    const removed = [this.cageAt[cell]];
    const region = removed[0].cells.slice();
    for (let more = random.below(4); more > 0; more--) {
      const cage = this.cageAt[random.pick(partitioner.neighbours[random.pick(region)])];
      if (removed.includes(cage)) continue;
      removed.push(cage);
      region.push(...cage.cells);
    }
    const before = removed.map(({ cells }) => cells);
    const givens = before.filter(isSingle).length;
    const groups = partitioner.partition(region, givens);
    if (groups.filter(isSingle).length !== givens) return undefined;
    const more = groups.filter(isLarge).length - countLarge(removed);
    if (more > 0 && this.largeCages + more > this.style.mostLargeCages) return undefined;
    if (!this.pairOdds.accepts(groups, before, this.solution)) return undefined;
    const used = { ...this.used };
    for (const cage of removed) addClue(used, cage, -1);
    const added = assignClues(groups, used, this.solution, this.style, random);
    return turnsDivision(removed, added) ? undefined : { removed, added };
  }
}

function isSingle(cells: readonly Cell[]): boolean {
  return cells.length === 1;
}

function countLarge(cages: readonly Cage[]): number {
  return cages.filter(({ cells }) => isLarge(cells)).length;
}
