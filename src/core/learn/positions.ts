// Positions of one puzzle in which the easier techniques have nothing more to give.
import { applyTechniques } from '../deduce/applyTechniques';
import { CandidateBoard } from '../deduce/board/candidateBoard';
import { searchesBefore } from '../deduce/searches';
import type { SeededRandom } from '../generate/seededRandom';
import { countDigits, digitsIn, only, setOf } from '../puzzle/digitSet';
import { allCells, allLines, cellsOfLine } from '../puzzle/grid';
import type { Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import type { TechniqueId } from '../deduce/techniqueIds';
import { findingsOn } from './uses';

export interface Solved {
  readonly puzzle: Puzzle;
  readonly solution: Digits;
}

/** Removes false candidates so that a pattern appears. The solution's digits all stay. */
type Plant = (board: CandidateBoard, solution: Digits, random: SeededRandom) => void;

/** These patterns arise too seldom to wait for. */
const PLANTED: Partial<Record<TechniqueId, Plant>> = {
  'naked-triple': plantSet('naked', 3),
  'naked-quad': plantSet('naked', 4),
  'hidden-pair': plantSet('hidden', 2),
  'hidden-triple': plantSet('hidden', 3),
  'hidden-quad': plantSet('hidden', 4),
  'y-wing': plantWing,
  swordfish: plantFish(3),
  jellyfish: plantFish(4),
};
const PLANTINGS = 40;

/** Ever more of the solution's digits, at each place where no easier technique gives one outright. */
export function* partlyFilled(
  technique: TechniqueId,
  { puzzle, solution }: Solved,
  random: SeededRandom,
): Generator<CandidateBoard> {
  const board = CandidateBoard.of(puzzle, { left: Infinity });
  const easier = searchesBefore(technique);
  while (board.emptyCells > 0) {
    const places = easier.flatMap((search) =>
      findingsOn(board, search).flatMap((use) => use.places),
    );
    for (const { cell, digit } of places) board.place(cell, digit);
    if (places.length > 0) continue;
    yield board;
    const cell = random.pick(board.emptyAmong(allCells(puzzle.size)));
    board.place(cell, solution[cell]);
  }
}

/** Where all that is easier than the technique is stuck, as false candidates go one by one. */
export function* stuckBefore(
  technique: TechniqueId,
  { puzzle, solution }: Solved,
  random: SeededRandom,
): Generator<CandidateBoard> {
  const board = CandidateBoard.of(puzzle, { left: Infinity });
  const easier = searchesBefore(technique);
  const plant = PLANTED[technique];
  applyTechniques(board, easier);
  if (board.emptyCells === 0) return;
  yield board;
  for (let planted = 0; plant && planted < PLANTINGS; planted++) {
    const changed = board.copy();
    plant(changed, solution, random);
    applyTechniques(changed, easier, { since: board.clock });
    if (changed.clock !== board.clock && changed.emptyCells > 0) yield changed;
  }
  for (const cell of random.shuffled(allCells(puzzle.size))) {
    const [since, wrong] = [board.clock, board.candidates[cell] & ~only(solution[cell])];
    if (wrong === 0) continue;
    board.remove(cell, only(random.pick(digitsIn(wrong))));
    applyTechniques(board, easier, { since });
    if (board.emptyCells === 0) return;
    yield board;
  }
}

function plantSet(kind: 'naked' | 'hidden', count: number): Plant {
  return (board, solution, random) => {
    const { size } = board.layout;
    const open = board.emptyAmong(cellsOfLine(random.pick(allLines(size)), size));
    // In a shorter line, the other cells would form a smaller set.
    if (open.length < 2 * count) return;
    const cells = random.shuffled(open);
    const digits = setOf(cells.slice(0, count).map((cell) => solution[cell]));
    if (kind === 'naked') for (const cell of cells.slice(0, count)) board.remove(cell, ~digits);
    else for (const cell of cells.slice(count)) board.remove(cell, digits);
  };
}

function plantFish(count: number): Plant {
  return (board, solution, random) => {
    const { size, rowAt, columnAt } = board.layout;
    const digit = 1 + random.below(size);
    const open = board.emptyAmong(allCells(size).filter((cell) => solution[cell] === digit));
    if (open.length < 2 * count) return;
    const [own, across] = random.shuffled([rowAt, columnAt]);
    const corners = random.shuffled(open).slice(0, count);
    for (const cell of corners.flatMap((corner) => own[corner].cells)) {
      if (!corners.some((corner) => across[corner] === across[cell]))
        board.remove(cell, only(digit));
    }
  };
}

function plantWing(board: CandidateBoard, solution: Digits, random: SeededRandom): void {
  const { size, rowAt, columnAt } = board.layout;
  const pivot = random.pick(board.emptyAmong(allCells(size)));
  const cells = [pivot, random.pick(rowAt[pivot].cells), random.pick(columnAt[pivot].cells)];
  // Each of the three keeps its own digit and that of the one before.
  const kept = cells.map((cell, at) => only(solution[cell]) | only(solution[cells[(at + 2) % 3]]));
  if (cells.every((cell, at) => countDigits(board.candidates[cell] & kept[at]) === 2))
    cells.forEach((cell, at) => board.remove(cell, ~kept[at]));
}
