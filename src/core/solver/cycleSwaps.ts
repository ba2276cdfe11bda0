// A second solution is often one swap away from the first, where a search can be slow to look.
import { holds, valuesIn } from '../puzzle/arithmetic';
import { hasDigit, type DigitSet } from '../puzzle/digitSet';
import { columnOf, rowOf } from '../puzzle/grid';
import type { Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';

/** Another solution within the candidates, if one cycle swap leads to it. */
export function swappedSolution(
  puzzle: Puzzle,
  solution: Digits,
  candidates: ArrayLike<DigitSet>,
): Digits | undefined {
  for (const square of cycleSwapsOf(solution, puzzle.size)) {
    if (!square.every((digit, cell) => hasDigit(candidates[cell], digit))) continue;
    if (puzzle.cages.every((cage) => holds(cage, valuesIn(cage, square, puzzle)))) return square;
  }
  return undefined;
}

/**
 * The Latin squares in which two rows, two columns or two digits have traded a smallest set of
 * cells. A cell is a row, a column and a digit, and the three play the same part.
 */
function* cycleSwapsOf(square: Digits, size: number): Generator<Digits> {
  const places = square.map((digit, cell) => [rowOf(cell, size), columnOf(cell, size), digit - 1]);
  for (let axis = 0; axis < 3; axis++) {
    const [across, along] = [(axis + 1) % 3, (axis + 2) % 3];
    const groups = Array.from({ length: size }, (): number[][] => []);
    for (const place of places) groups[place[axis]].push(place);
    for (let a = 0; a < size; a++) {
      for (let b = 0; b < a; b++) {
        const left = new Set(groups[a]);
        for (const start of left) {
          const swapped = [...square];
          for (let place = start; left.delete(place);) {
            const partner = matchIn(groups[b], place, across);
            for (const moved of [place.with(axis, b), partner.with(axis, a)]) {
              swapped[moved[0] * size + moved[1]] = moved[2] + 1;
            }
            place = matchIn(groups[a], partner, along);
          }
          yield swapped;
        }
      }
    }
  }
}

/** Each group has exactly one place that agrees with any other along an axis. */
function matchIn(group: readonly number[][], place: readonly number[], axis: number): number[] {
  return group[group.findIndex((other) => other[axis] === place[axis])];
}
