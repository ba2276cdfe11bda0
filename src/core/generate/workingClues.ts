import type { CandidateBoard } from '../deduce/board/candidateBoard';
import { countDigits } from '../puzzle/digitSet';
import { allCells } from '../puzzle/grid';
import type { Cage, Cell, Puzzle, Shapes } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import {
  addClue,
  assignClues,
  canBeCage,
  countClues,
  holdsIn,
  plainCage,
  type WorkingCage,
} from './clues';
import { countFillings } from './fillingCounts';
import type { SeededRandom } from './seededRandom';
import type { Square } from './square';
import type { Style } from './style';
import { randomSwapAt, type Swap } from './swaps';

/** A solution, and the clues that it gives the open cages. */
interface Clued {
  readonly solution: Square;
  readonly cages: readonly WorkingCage[];
}

const CHANGES_COMPARED = 3;
const MOST_CHANGES_TRIED = 24;
const SWAPS_TO_FIT_A_CELL = 40;

/**
 * Fixed shapes. The solution and the open clues change, a few cages at a time, until the puzzle has
 * the level wanted. A change is taken back if the techniques then get less far.
 */
export class WorkingClues {
  private latest: Clued;
  private kept: Clued;
  /** The candidates that the techniques left over in `kept`, and where to change it. */
  private leftOver = Infinity;
  private focus: readonly Cell[] = [];

  /** Returns nothing if the style's operators cannot be made to fit every open cage. */
  static start(
    shapes: Shapes,
    square: Square,
    style: Style,
    random: SeededRandom,
  ): WorkingClues | undefined {
    const misfitsIn = (solution: Square): (readonly Cell[])[] =>
      shapes.open.filter((cells) => cells.length > 1 && !canBeCage(cells, solution, style));
    let [solution, misfits] = [square, misfitsIn(square)];
    for (let left = SWAPS_TO_FIT_A_CELL * square.length; misfits.length > 0; left--) {
      if (left === 0) return undefined;
      const swap = swapAt(random.pick(random.pick(misfits)), solution, shapes, random);
      if (!swap) continue;
      const after = misfitsIn(swap.swapped);
      if (after.length <= misfits.length) [solution, misfits] = [swap.swapped, after];
    }
    return new WorkingClues(shapes, solution, style, random);
  }

  private constructor(
    private readonly shapes: Shapes,
    solution: Square,
    private readonly style: Style,
    private readonly random: SeededRandom,
  ) {
    const cages = assignClues(shapes.open, countClues([]), solution, style, random);
    this.latest = this.kept = { solution, cages };
  }

  get puzzle(): Puzzle {
    return this.puzzleOf(this.latest.cages);
  }

  /** The puzzle with nothing that would give its hidden signs away. */
  get finished(): Puzzle {
    return this.puzzleOf(this.latest.cages.map(plainCage));
  }

  /** Of the puzzles tried, the one that the techniques got furthest with. */
  get furthest(): Puzzle {
    return this.puzzleOf(this.kept.cages.map(plainCage));
  }

  makeEasier(stuck: CandidateBoard): void {
    this.change(countLeftOver(stuck), stuck.emptyAmong(allCells(this.shapes.size)));
  }

  makeHarder(firstDigits: Digits): void {
    const first = allCells(this.shapes.size).filter((cell) => firstDigits[cell] !== 0);
    this.change(0, first);
  }

  private puzzleOf(clued: readonly Cage[]): Puzzle {
    const { size, values, cages } = this.shapes;
    return { size, values, cages: [...cages, ...clued].sort((a, b) => a.cells[0] - b.cells[0]) };
  }

  private change(leftOver: number, focus: readonly Cell[]): void {
    if (leftOver <= this.leftOver)
      [this.kept, this.leftOver, this.focus] = [this.latest, leftOver, focus];
    this.latest = this.kept;
    // A puzzle that is too easy needs clues with more fillings, and one that is too hard fewer.
    const direction = this.leftOver === 0 ? 1 : -1;
    let [most, compared] = [-Infinity, 0];
    for (let tried = 0; tried < MOST_CHANGES_TRIED && compared < CHANGES_COMPARED; tried++) {
      // Where the focus has only written clues, the help must come from elsewhere.
      const cells = tried < MOST_CHANGES_TRIED / 2 ? this.focus : this.shapes.open.flat();
      const changed = cells.length > 0 ? this.changedAt(this.random.pick(cells)) : undefined;
      if (!changed) continue;
      compared++;
      const value = direction * changed.growth;
      if (value > most) [this.latest, most] = [changed, value];
    }
  }

  /**
   * Draws the clue of a cell's cage anew, or swaps its digit and draws the clues that this touches.
   * `growth` is the factor by which their fillings grow.
   */
  private changedAt(cell: Cell): (Clued & { growth: number }) | undefined {
    const { shapes, style, random, kept } = this;
    const swap = random.below(2) === 0 ? swapAt(cell, kept.solution, shapes, random) : undefined;
    const [touched, solution] = swap ? [swap.cells, swap.swapped] : [[cell], kept.solution];
    const removed = kept.cages.filter(({ cells }) => cells.some((each) => touched.includes(each)));
    const groups = removed.map(({ cells }) => cells);
    if (groups.some((cells) => cells.length > 1 && !canBeCage(cells, solution, style)))
      return undefined;
    const used = countClues(kept.cages);
    for (const cage of removed) addClue(used, cage, -1);
    const added = assignClues(groups, used, solution, style, random);
    if (!swap && added.every(({ madeBy }) => madeBy === removed[0].madeBy)) return undefined;
    return {
      solution,
      cages: [...kept.cages.filter((cage) => !removed.includes(cage)), ...added],
      growth: countFillings(added, shapes) / countFillings(removed, shapes),
    };
  }
}

/** The wrong candidates that the techniques could not remove. */
export function countLeftOver({ candidates }: CandidateBoard): number {
  return candidates.reduce((sum, set) => sum + countDigits(set) - 1, 0);
}

/** A short swap that moves a cell's digit, unless it would break a written clue. */
function swapAt(
  cell: Cell,
  solution: Square,
  { size, cages }: Shapes,
  random: SeededRandom,
): Swap | undefined {
  const swap = randomSwapAt(cell, solution, size, random);
  return cages.every((cage) => holdsIn(cage, swap.swapped)) ? swap : undefined;
}
