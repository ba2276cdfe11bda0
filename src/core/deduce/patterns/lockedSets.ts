import { countDigits, digitsIn, hasDigit, lowestDigit } from '../../puzzle/digitSet';

interface Search {
  readonly sets: readonly number[];
  readonly count: number;
  readonly found: (indexes: number[]) => void;
}

/**
 * Finds `count` of the sets that have only `count` members between them: cells that share as many
 * digits, digits that share as many cells, or lines in which a digit shares as many crossings.
 * It reports their indexes, if another set has one of those members to lose.
 */
export function findLockedSets(
  sets: readonly number[],
  count: number,
  found: Search['found'],
): void {
  let small = 0;
  let open = 0;
  for (let index = 0; index < sets.length; index++) {
    const set = sets[index];
    if ((set & (set - 1)) === 0) continue;
    open++;
    if (countDigits(set) <= count) small |= 1 << index;
  }
  // Past half, the other sets make a smaller pattern that says the same.
  if (open >= 2 * count && countDigits(small) >= count) extend({ sets, count, found }, 0, small, 0);
}

/** `chosen` and `left` have a bit for each index. `members` are those of the chosen sets. */
function extend(search: Search, chosen: number, left: number, members: number): void {
  const { sets, count } = search;
  if (countDigits(chosen) === count) {
    for (let index = 0; index < sets.length; index++)
      if (sets[index] & members && !hasDigit(chosen, index)) return search.found(digitsIn(chosen));
    return;
  }
  for (let rest = left; rest !== 0; rest &= rest - 1) {
    const joined = members | sets[lowestDigit(rest)];
    if (countDigits(joined) <= count)
      extend(search, chosen | (rest & -rest), rest & (rest - 1), joined);
  }
}
