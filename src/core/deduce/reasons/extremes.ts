import { countDigits, digitsIn, type DigitSet } from '../../puzzle/digitSet';
import { shareLine } from '../../puzzle/grid';
import { ascending, type Cell } from '../../puzzle/puzzle';
import { valueOf, valuesOf, type Digit, type Rules, type Value } from '../../puzzle/rules';

export type Bound = 'least' | 'most';

/** Past this, a reader could not see at a glance that no choice goes further. */
const MOST_CELLS = 6;
const MOST_CHOICES = 100_000;

/** The values with the least or the greatest sum that some cells can take together, whatever the clues. */
export function extremeOf(
  rules: Rules,
  candidates: readonly DigitSet[],
  cells: readonly Cell[],
  bound: Bound,
): Value[] | undefined {
  const choices = cells.reduce((count, cell) => count * countDigits(candidates[cell]), 1);
  if (cells.length > MOST_CELLS || choices > MOST_CHOICES) return undefined;
  const sign = bound === 'least' ? 1 : -1;
  const chosen: Digit[] = [];
  let best: { digits: Digit[]; sum: number } | undefined;
  const choose = (sum: number): void => {
    if (chosen.length === cells.length) {
      if (!best || sum < best.sum) best = { digits: ascending(chosen), sum };
      return;
    }
    const cell = cells[chosen.length];
    for (const digit of digitsIn(candidates[cell])) {
      if (chosen.some((other, at) => other === digit && shareLine(cells[at], cell, rules.size)))
        continue;
      chosen.push(digit);
      choose(sum + sign * valueOf(rules, digit));
      chosen.pop();
    }
  };
  choose(0);
  return best && valuesOf(rules, best.digits);
}
