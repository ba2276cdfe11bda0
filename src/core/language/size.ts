import { piecesOf, upTo } from '../puzzle/grid';
import { ascending, type Cell } from '../puzzle/puzzle';
import { classicRules, MAX_SIZE, MIN_SIZE } from '../puzzle/rules';
import type { CageLine } from './draft';
import { isOutOfReach } from './slips';

/** A target out of reach counts for less than a wrong cell, since it is only a warning. */
const IMPOSSIBLE_COST = 0.75;
/** However many cells are still to come, a puzzle is unfinished only once. */
const UNFINISHED_COST = 0.5;
/** A text with no more wrong cells than this may be a finished puzzle with slips. */
const MOST_SLIPS = 2;
/** Enough targets to tell the size by, and few enough to check at every key. */
const MOST_TARGETS = 12;

/** How well the lines suit a grid of one size. */
interface Fit {
  readonly size: number;
  /** Listed cells that are outside the grid, or apart from their cage. */
  readonly strays: number;
  readonly missing: number;
}

/**
 * The sizes that suit the lines best, smallest first. An unfinished puzzle may suit several. A stray
 * 37 in a 6×6 is one mistake, and not a 7×7 with twelve cells missing. The size may be outside the
 * range, for the caller to refuse.
 */
export function likelySizes(cageLines: readonly CageLine[]): number[] {
  const cages = cageLines.map(cellsOf);
  const used = new Set(cages.flat());
  if (cages.length === 1 && used.size === 1 && used.has(0) && cageLines[0].target === 1n)
    return [1];

  const nearest = Math.round(Math.sqrt(used.size));
  const { strays, missing } = fitOf(cages, nearest);
  if (nearest >= MIN_SIZE && strays + missing === 0) return [nearest];

  const oversized = [MAX_SIZE + 1, nearest, nearest + 1].filter((size) => size > MAX_SIZE);
  const fits = [...upTo(MAX_SIZE + 1).slice(MIN_SIZE), ...oversized].map((size) =>
    fitOf(cages, size),
  );
  const [fullest] = cheapest(fits, ({ strays, missing }) => strays + missing);
  if (fullest.size > MAX_SIZE || looksFinished(cageLines, fullest)) return [fullest.size];
  return bestFits(
    cageLines,
    fits.filter(({ size }) => size <= MAX_SIZE),
  );
}

/** The size of a grid that the cages fill, or nearly, where they do not fit a grid of `expected`. */
export function contradictingSize(
  cageLines: readonly CageLine[],
  expected: number,
): number | undefined {
  const cages = cageLines.map(cellsOf);
  const fits = upTo(MAX_SIZE + 1)
    .slice(MIN_SIZE)
    .map((size) => fitOf(cages, size));
  const [{ size, strays, missing }] = cheapest(fits, (fit) => fit.strays + fit.missing);
  const isFinished = strays + missing <= (size > MIN_SIZE ? MOST_SLIPS : 0);
  return isFinished && fitOf(cages, expected).strays > strays ? size : undefined;
}

/** The larger sizes that a well-formed text could be the start of, with every target in reach. */
export function largerSizes(cageLines: readonly CageLine[], than: number): number[] {
  return upTo(MAX_SIZE + 1)
    .slice(than + 1)
    .filter((size) => fitOf(cageLines.map(cellsOf), size).strays === 0)
    .filter((size) => countImpossible(cageLines, size) === 0);
}

function looksFinished(cageLines: readonly CageLine[], { size, strays, missing }: Fit): boolean {
  if (strays + missing === 0) return true;
  // The first lines of almost any puzzle are within two cells of a 2×2.
  const isTooSmallToTell =
    size === MIN_SIZE &&
    (missing > 0 || cageLines.some((line) => cellsOf(line).some((cell) => cell >= size * size)));
  return (
    strays + missing <= MOST_SLIPS && !isTooSmallToTell && countImpossible(cageLines, size) === 0
  );
}

function bestFits(cageLines: readonly CageLine[], fits: readonly Fit[]): number[] {
  const fewest = Math.min(...fits.map(({ strays }) => strays));
  const close = fits.filter(({ strays }) => strays <= fewest + MOST_SLIPS);
  const cost = ({ size, strays, missing }: Fit): number =>
    strays + IMPOSSIBLE_COST * countImpossible(cageLines, size) + (missing ? UNFINISHED_COST : 0);
  return (close.length === 1 ? close : cheapest(close, cost)).map(({ size }) => size);
}

function cheapest(fits: readonly Fit[], costOf: (fit: Fit) => number): Fit[] {
  const costs = fits.map(costOf);
  return fits.filter((_, index) => costs[index] === Math.min(...costs));
}

function fitOf(cages: readonly Cell[][], size: number): Fit {
  const covered = new Set<Cell>();
  let strays = 0;
  for (const cells of cages) {
    const inside = cells.filter((cell) => cell >= 0 && cell < size * size);
    for (const cell of inside) covered.add(cell);
    strays += cells.length - (piecesOf(inside, size)[0]?.length ?? 0);
  }
  return { size, strays, missing: size * size - covered.size };
}

function countImpossible(cageLines: readonly CageLine[], size: number): number {
  return cageLines
    .slice(0, MOST_TARGETS)
    .filter((line) => isOutOfReach(line, cellsOf(line), classicRules(size))).length;
}

function cellsOf({ listed }: CageLine): Cell[] {
  return ascending(new Set(listed.map(({ cell }) => cell)));
}
