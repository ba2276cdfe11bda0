import { countDigits, lowestDigit } from '../../puzzle/digitSet';

/**
 * Finds `count` of the sets that have only `count` members between them: cells that share as many
 * digits, digits that share as many cells, or lines in which a digit shares as many crossings.
 * It reports their indexes and their members.
 */
export function findLockedSets(
  sets: readonly number[],
  count: number,
  found: (indexes: number[], members: number) => void,
): void {
  const small: number[] = [];
  let open = 0;
  for (let index = 0; index < sets.length; index++) {
    const members = countDigits(sets[index]);
    if (members > 1) open++;
    if (members > 1 && members <= count) small.push(index);
  }
  // Past half, the other sets make a smaller pattern that says the same.
  if (small.length < count || open < 2 * count) return;

  const chosen: number[] = [];
  const extend = (from: number, members: number): void => {
    if (chosen.length === count) return found(chosen.slice(), members);
    for (let next = from; next < small.length; next++) {
      const joined = members | sets[small[next]];
      if (countDigits(joined) > count) continue;
      chosen.push(small[next]);
      extend(next + 1, joined);
      chosen.pop();
    }
  };
  extend(0, 0);
}

/** For each digit, the set of positions along `cells` that allow it. */
export function positionsByDigit(
  candidates: readonly number[],
  cells: readonly number[],
): number[] {
  const positions = [0];
  for (let position = 0; position < cells.length; position++) positions.push(0);
  for (let position = 0; position < cells.length; position++) {
    for (let rest = candidates[cells[position]]; rest !== 0; rest &= rest - 1) {
      positions[lowestDigit(rest)] |= 1 << position;
    }
  }
  return positions;
}
