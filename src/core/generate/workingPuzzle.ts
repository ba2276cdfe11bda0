import { openingOptionsOf } from '../deduce/board/cageLayout';
import type { CandidateBoard } from '../deduce/board/candidateBoard';
import { countDigits } from '../puzzle/digitSet';
import { allCells } from '../puzzle/grid';
import type { Cage, Cell, Puzzle } from '../puzzle/puzzle';
import type { Digits, Rules } from '../puzzle/rules';
import type { Work } from '../puzzle/work';
import { isLargeGrid } from './choices';
import { plainCage, type WorkingCage } from './clues';
import { CutSquare, type Recut } from './cutSquare';
import { countFillings } from './fillingCounts';
import type { SeededRandom } from './seededRandom';
import type { Square } from './square';
import type { Style } from './style';

const RECUTS_COMPARED = 4;
const MOST_TRIED_TO_COMPARE = 24;
const MOST_TRIED_TO_SCALE = 60;
/** How many times the fillings of a puzzle that is too easy should double, for each of its rows. */
const DOUBLINGS = { always: 0.3, perLevelShort: 0.125 };
/** How often in a row the techniques may get stuck before the changes grow. */
const PATIENCE = 3;
const OPEN_CELLS_PER_HALVING = 8;
const OPEN_CELLS_PER_RECUT = 12;
/** A cage with more removes little, and is slow to list. */
const MOST_FILLINGS_OF_USE = 400;
/** Just over 1, since the same cages in another order may differ by a rounding error. */
const LEAST_PROGRESS = 1.001;
/** In a free search, the share of the changes that are made anywhere in the grid. */
const SHARE_ANYWHERE = 0.4;

/** Cages over a solution, which are recut until the puzzle has the level wanted. */
export class WorkingPuzzle {
  private readonly cut: CutSquare;
  private timesStuck = 0;

  constructor(
    private readonly rules: Rules,
    private readonly style: Style,
    private readonly random: SeededRandom,
    work: Work,
  ) {
    const cut = (this.cut = new CutSquare(rules, style, random, work));
    cut.swaps.forEach((swap) => {
      if (cut.allows(swap))
        this.applyBestRecut(swap.cells, 1, (recut) => Number(!cut.allows(swap, recut)));
    });
  }

  get puzzle(): Puzzle {
    return { size: this.rules.size, values: this.rules.values, cages: this.cut.cages };
  }

  /** The puzzle with nothing that would give its hidden signs away. */
  get finished(): Puzzle {
    return { ...this.puzzle, cages: this.cut.cages.map(plainCage) };
  }

  get givens(): number {
    return this.cut.used.given;
  }

  get largeCages(): number {
    return this.cut.largeCages;
  }

  /** Recuts cages where the techniques got stuck, so that the clues there remove the most. */
  makeEasier(stuck: CandidateBoard): void {
    const open = stuck.emptyAmong(allCells(this.rules.size));
    // One recut may undo the last, so a puzzle that stays stuck needs fewer fillings all over.
    if (++this.timesStuck > PATIENCE)
      this.scaleFillings(open, -Math.min(this.timesStuck, open.length / OPEN_CELLS_PER_HALVING));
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
    const { size } = this.rules;
    const first = allCells(size).filter((cell) => firstDigits[cell] !== 0);
    this.timesStuck = 0;
    this.scaleFillings(first, size * (DOUBLINGS.always + DOUBLINGS.perLevelShort * levelsShort));
  }

  /** Recuts at some cells until the fillings have doubled so often, or halved if it is negative. */
  private scaleFillings(cells: readonly Cell[], doublings: number): void {
    const { cut } = this;
    const weigh = (cages: readonly WorkingCage[], solution: Square): number =>
      countFillings(cages, this.rules) * cut.pairOdds.correctionFor(cages, solution);
    let wanted = 1 << Math.round(Math.abs(doublings));
    for (let tried = 0; tried < MOST_TRIED_TO_SCALE && wanted > 1; tried++) {
      const recut = this.drawRecut(cells);
      if (!recut) continue;
      const growth = weigh(recut.added, recut.solution) / weigh(recut.removed, cut.solution);
      const progress = doublings > 0 ? growth : 1 / growth;
      if (!this.accepts(progress) || cut.admitsNewSolution(recut)) continue;
      cut.apply(recut);
      wanted /= progress;
    }
  }

  /** A free search also moves digits, and looks beyond the cells that it was pointed to. */
  private drawRecut(cells: readonly Cell[]): Recut | undefined {
    const { cut, random } = this;
    if (!this.style.searchesFreely) return cut.recutAt(random.pick(cells));
    const isAnywhere = random.chance(SHARE_ANYWHERE);
    const cell = isAnywhere ? random.below(cut.solution.length) : random.pick(cells);
    return random.below(2) === 0 ? cut.recutAt(cell) : cut.swapAt(cell);
  }

  /** A free search sometimes takes a small step back, to get past a local optimum. */
  private accepts(progress: number): boolean {
    if (progress > LEAST_PROGRESS) return true;
    const squared = progress * progress;
    return this.style.searchesFreely && this.random.chance(squared * squared);
  }

  /** The share of their candidates that a cage would take from its cells. */
  private gainFrom(cage: Cage, { candidates }: CandidateBoard): number {
    const { cells } = cage;
    if (cells.length > 3 && countFillings([cage], this.rules) > MOST_FILLINGS_OF_USE) return 0;
    const options = openingOptionsOf(cage, this.rules);
    if (!options) return 0;
    const { possible } = options.forCells(cells, candidates);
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
    for (let tried = 0; tried < MOST_TRIED_TO_COMPARE && useful < compared; tried++) {
      const recut = this.cut.recutAt(this.random.pick(cells));
      if (!recut) continue;
      const value = score(recut);
      if (value > most && this.cut.admitsNewSolution(recut)) continue;
      if (value > 0) useful++;
      if (value > most) [best, most] = [recut, value];
    }
    if (best) this.cut.apply(best);
  }
}
