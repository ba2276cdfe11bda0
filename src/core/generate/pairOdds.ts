import { MAX_VALUE, type Rules } from '../puzzle/rules';
import { isSmallGrid } from './choices';
import { canBeCage, weightsOfPair, type WorkingCage } from './clues';
import type { Group } from './partition';
import type { SeededRandom } from './seededRandom';
import type { Square } from './square';
import type { Style } from './style';

const EXCHANGES_PER_DIGIT = 4;
/** For a ÷, and for a pair's digit from the middle or an end of the range. Found by measuring. */
const CORRECTION = { division: 1.2, middle: 1.06, end: 0.9 };

/**
 * Keeps two-cell clues fair. Digits that divide have one more operator to choose from, and so take
 * each of the others less often: 2 and 9 would make 18× more often than 3 and 6 do. To make up for
 * that, two digits share a cage in proportion to the weight of all their operators. Both the first
 * cages and each change are drawn so, by the Metropolis rule.
 */
export class PairOdds {
  /** By the two values. The odds of the average pair are 1. */
  private readonly odds: number[][] = Array<number[]>(MAX_VALUE + 1).fill([]);

  constructor(
    private readonly rules: Rules,
    private readonly style: Style,
    private readonly random: SeededRandom,
  ) {
    const { size, values } = rules;
    const weights = values.map((a) =>
      values.map((b) => (a === b ? 0 : sum(weightsOfPair([0, 1], [a, b], style)))),
    );
    const mean = sum(weights.map(sum)) / (size * (size - 1));
    // A square has only so many 1s to pair, so a digit that is much in demand needs higher odds still.
    const demand = weights.map((ofDigit) => sum(ofDigit) / (size - 1) / mean);
    values.forEach((a, one) => {
      this.odds[a] = Array<number>(values[size - 1] + 1).fill(0);
      values.forEach((b, other) => {
        this.odds[a][b] = (weights[one][other] / mean) * demand[one] * demand[other];
      });
    });
  }

  /** The square with its digits exchanged for each other, so that the pairs have their odds. */
  relabelled(square: Square, groups: readonly Group[]): Square {
    const { random, style } = this;
    const { size, values } = this.rules;
    const pairs = groups.filter(({ length }) => length === 2);
    // Any larger group can be a sum.
    const larger = style.operators.includes('add') ? [] : groups.filter(({ length }) => length > 2);
    let solution = square;
    let odds = this.oddsOf(pairs, solution);
    for (let left = EXCHANGES_PER_DIGIT * size; left > 0; left--) {
      const a = random.pick(values);
      const b = random.pick(values);
      const other = solution.map((value) => (value === a ? b : value === b ? a : value));
      const after = this.oddsOf(pairs, other);
      if (!random.chance(after / odds)) continue;
      if (!larger.every((cells) => canBeCage(cells, other, style))) continue;
      solution = other;
      odds = after;
    }
    return solution;
  }

  /** Whether some groups may take the place of others. */
  accepts(added: readonly Group[], removed: readonly Group[], solution: Square): boolean {
    return this.random.chance(this.oddsOf(added, solution) / this.oddsOf(removed, solution));
  }

  /**
   * Corrects a search for many fillings, which would take the highest and lowest digits out of the
   * larger cages, and so make 7+ mostly 1 and 6. It would also leave few ÷. On a small grid it
   * corrects only sums, or 1− would be mostly 2 and 3.
   */
  correctionFor(cages: readonly WorkingCage[], solution: Square): number {
    const { size, values } = this.rules;
    let factor = 1;
    cages.forEach(({ cells, madeBy }) => {
      if (cells.length !== 2 || (isSmallGrid(size) && madeBy !== 'add')) return;
      if (madeBy === 'divide') factor *= CORRECTION.division;
      cells.forEach((cell) => {
        const offCentre = (2 * values.indexOf(solution[cell])) / (size - 1) - 1;
        factor *= CORRECTION.middle - (CORRECTION.middle - CORRECTION.end) * offCentre * offCentre;
      });
    });
    return factor;
  }

  private oddsOf(groups: readonly Group[], solution: Square): number {
    let odds = 1;
    for (let at = 0; at < groups.length; at++) {
      const cells = groups[at];
      if (cells.length === 2) odds *= this.odds[solution[cells[0]]][solution[cells[1]]];
    }
    return odds;
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
