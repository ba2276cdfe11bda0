import { grade } from '../deduce/grade';
import { techniquesUpTo } from '../deduce/tiers';
import type { Choices } from '../generate/choices';
import { plainSeed } from '../generate/name';
import { attemptAt, isProvedUnique } from '../generate/search';
import { SeededRandom } from '../generate/seededRandom';
import { randomSquare, type Square } from '../generate/square';
import { styleForShapes } from '../generate/style';
import { WorkingClues } from '../generate/workingClues';
import { printPuzzle } from '../language/print';
import { levelsApart, type Level } from '../puzzle/level';
import type { Puzzle, Shapes } from '../puzzle/puzzle';
import { valuesOf, type Digits } from '../puzzle/rules';
import type { Work } from '../puzzle/work';
import { Budget, MEDIUM_BUDGET, SMALL_BUDGET } from './budget';
import {
  conflictingClues,
  lastingAmbiguity,
  notFound,
  swappableLines,
  type Obstacle,
} from './obstacle';

export interface ClueRequest extends Pick<
  Choices,
  'operators' | 'manyCellSubtractDivide' | 'hiddenOperators'
> {
  readonly level: Level;
  readonly seed: string;
  /** The standard forms of puzzles that must not be suggested again. */
  readonly earlier?: readonly string[];
}

/** A puzzle that is proved to have one solution, with the level that it really has. */
export interface Suggestion {
  readonly puzzle: Puzzle;
  readonly level: Level;
}

/** A few seconds. Only shapes that do not suit the level use it all. */
const MOST_WORK = 100_000_000;
const MOST_STARTS = 100;
const CHANGES_PER_OPEN_CAGE = 6;
/** Each try at another solution for the written clues sets this many cells for each row. */
const SET_CELLS_PER_ROW = 2;

/** Fills the open clues. If the level asked for is not reached, it gives the nearest that was. */
export function suggestClues(
  shapes: Shapes,
  request: ClueRequest,
  mostWork = MOST_WORK,
): Suggestion | { obstacle: Obstacle } {
  const swappable = swappableLines(shapes);
  if (swappable) return { obstacle: swappable };
  const { outcome, solution } = new Budget(1).find(shapes);
  if (outcome === 'none') return { obstacle: conflictingClues(shapes, new Budget(1)) };
  if (!solution)
    return { obstacle: notFound('The solver ran out of work on the written clues alone.') };
  const search = new ClueSearch(shapes, request, solution, { left: mostWork });
  return search.run() ?? { obstacle: search.obstacle() };
}

class ClueSearch {
  private readonly random: SeededRandom;
  private nearest?: Suggestion;
  /** Of the tries with several solutions, the one where they differ least. */
  private ambiguous?: { puzzle: Puzzle; differing: number };
  private hasStarted = false;
  private hasRepeated = false;

  constructor(
    private readonly shapes: Shapes,
    private readonly request: ClueRequest,
    /** A solution of the written clues. */
    private solution: Digits,
    private readonly work: Work,
  ) {
    this.random = new SeededRandom(`${request.level} ${plainSeed(request.seed)}`);
  }

  run(): Suggestion | undefined {
    const { shapes, request, work } = this;
    const mostStarts = shapes.open.length === 0 ? 1 : MOST_STARTS;
    for (let starts = 0; starts < mostStarts && work.left > 0 && this.distance > 0; starts++) {
      // Large cages may need products that are too large to be anyone's first choice.
      const style = styleForShapes(shapes, request, !this.nearest && starts % 2 === 1);
      const working = WorkingClues.start(shapes, this.nextSquare(), style, this.random);
      if (working) this.improve(working);
    }
    return this.nearest;
  }

  obstacle(): Obstacle {
    if (this.hasRepeated)
      return notFound('These shapes gave no puzzle but those already suggested.');
    if (this.ambiguous) return lastingAmbiguity(this.ambiguous.puzzle, new Budget(1));
    return notFound(
      this.hasStarted
        ? 'No try could be proved to have one solution. Split the largest cages.'
        : 'The operators allowed do not fit every cage. Allow + too.',
    );
  }

  /** How many levels the nearest suggestion is from the one asked for. */
  private get distance(): number {
    return this.nearest ? levelsApart(this.nearest.level, this.request.level) : Infinity;
  }

  private improve(working: WorkingClues): void {
    const { shapes, request, work } = this;
    const techniques = techniquesUpTo(request.level);
    const mostChanges = CHANGES_PER_OPEN_CAGE * shapes.open.length;
    let isEverFinished = false;
    this.hasStarted = true;
    for (let changes = 0; changes <= mostChanges && work.left > 0; changes++) {
      const made = attemptAt(working.puzzle, techniques, work);
      if (made.isStuck) {
        working.makeEasier(made.board);
        continue;
      }
      isEverFinished = true;
      const isNearer = levelsApart(made.level, request.level) < this.distance;
      if (isNearer && isProvedUnique(working.puzzle, made, request))
        this.keepIfNew({ puzzle: working.finished, level: made.level });
      if (this.distance === 0) return;
      working.makeHarder(made.firstDigits);
    }
    if (!isEverFinished && this.distance > 1) this.examine(working.furthest);
  }

  /** A puzzle that the level's techniques cannot finish is harder, or has several solutions. */
  private examine(puzzle: Puzzle): void {
    const { solutions, solution, other, work } = new Budget(1).solve(puzzle, {
      budget: MEDIUM_BUDGET,
    });
    this.work.left -= work;
    if (solutions === 'unique') {
      const { level } = grade(puzzle);
      if (levelsApart(level, this.request.level) < this.distance) this.keepIfNew({ puzzle, level });
    } else if (solution && other) {
      const differing = solution.filter((digit, cell) => digit !== other[cell]).length;
      if (differing < (this.ambiguous?.differing ?? Infinity))
        this.ambiguous = { puzzle, differing };
    }
  }

  private keepIfNew(suggestion: Suggestion): void {
    if (this.request.earlier?.includes(printPuzzle(suggestion.puzzle))) this.hasRepeated = true;
    else this.nearest = suggestion;
  }

  /** A random square that keeps the written clues. */
  private nextSquare(): Square {
    const { shapes, random } = this;
    if (shapes.cages.length === 0) return randomSquare(shapes, random);
    const budget = new Budget(1);
    let entries = this.solution.map(() => 0);
    for (const cell of random
      .shuffled(shapes.open.flat())
      .slice(0, SET_CELLS_PER_ROW * shapes.size)) {
      const tried = entries.with(cell, 1 + random.below(shapes.size));
      const { solution, work } = budget.find(shapes, { entries: tried, budget: SMALL_BUDGET });
      this.work.left -= work;
      if (solution) [entries, this.solution] = [tried, solution];
    }
    return valuesOf(shapes, this.solution);
  }
}
