// A filling gives each cell of a cage a digit, so that the clue holds and no line repeats one.
import { highestDigit, lowestDigit } from '../puzzle/digitSet';
import { linesOf } from '../puzzle/lines';
import { operatorsOf, type Operator } from '../puzzle/operators';
import type { Cage, Cell, Clue } from '../puzzle/puzzle';
import { MAX_SIZE } from '../puzzle/rules';
import { HUGE_TARGET, multiplies, smallTarget, type DigitValues } from './digitValues';
import { MAX_CELLS, withRoom, type SearchBoard } from './searchBoard';

/**
 * Listing keeps a product in one word and divides by it, so a product's target must fit and must
 * not be 0.
 */
export function isListable(clue: Clue): boolean {
  if (clue.operator === 'add' || clue.operator === 'subtract') return true;
  const target = smallTarget(clue);
  return target > 0 && target < HUGE_TARGET;
}

/**
 * Lists the fillings that the board's candidates allow. The next listing overwrites the last. With
 * a hidden sign, a filling that suits two operators is listed twice.
 */
export class Fillings {
  count = 0;
  /** The digits of each filling in turn, in the order of the cage's cells. */
  digits: Int32Array = new Int32Array(4096);

  private cells: readonly Cell[] = [];
  private values!: DigitValues;
  private operator: Operator = 'add';
  private target = 0;
  private stepsLeft = 0;
  private readonly chosen = new Int32Array(MAX_CELLS);
  private readonly candidates = new Int32Array(MAX_CELLS);
  private readonly rows = new Int32Array(MAX_CELLS);
  private readonly columns = new Int32Array(MAX_CELLS);
  private readonly usedInLine = new Int32Array(2 * MAX_SIZE);
  /** The least and the most that the cells from here on can add or multiply to. */
  private readonly least = new Int32Array(MAX_CELLS + 1);
  private readonly most = new Int32Array(MAX_CELLS + 1);

  /** False if the clue is not listable, or if it takes more than `steps`, one for each digit tried. */
  list(cage: Cage, values: DigitValues, board: SearchBoard, steps: number): boolean {
    if (!isListable(cage)) return false;
    this.cells = cage.cells;
    this.values = values;
    this.target = smallTarget(cage);
    this.count = 0;
    this.stepsLeft = steps;
    for (const operator of operatorsOf(cage.operator, cage.cells.length)) {
      this.operator = operator;
      if (this.prepare(board)) this.extend(0, multiplies(operator) ? 1 : 0, 0);
    }
    board.work += 10 + 2 * (steps - this.stepsLeft);
    return this.stepsLeft > 0;
  }

  /** Reads each cell's candidates and lines. False if a cell has no candidate that can serve. */
  private prepare({ size, state }: SearchBoard): boolean {
    const { cells, least, most } = this;
    const { byDigit } = this.values;
    const usable = this.values.usableIn(this.operator, this.target);
    const { through } = linesOf(size);
    const isProduct = multiplies(this.operator);
    least[cells.length] = most[cells.length] = isProduct ? 1 : 0;
    for (let at = cells.length - 1; at >= 0; at--) {
      const set = (this.candidates[at] = state[cells[at]] & usable);
      if (set === 0) return false;
      const lowest = byDigit[lowestDigit(set)];
      const highest = byDigit[highestDigit(set)];
      this.rows[at] = lowestDigit(through[cells[at]]);
      this.columns[at] = highestDigit(through[cells[at]]);
      least[at] = Math.min(
        HUGE_TARGET,
        isProduct ? least[at + 1] * lowest : least[at + 1] + lowest,
      );
      most[at] = Math.min(HUGE_TARGET, isProduct ? most[at + 1] * highest : most[at + 1] + highest);
    }
    return true;
  }

  private extend(at: number, total: number, largest: number): void {
    const { usedInLine, operator, values } = this;
    const row = this.rows[at];
    const column = this.columns[at];
    let open = this.candidates[at] & ~usedInLine[row] & ~usedInLine[column];
    const isLast = at === this.cells.length - 1;
    if (isLast) open &= values.lastDigits(operator, this.target, total, largest);
    for (; open !== 0 && this.stepsLeft > 0; open &= open - 1) {
      const bit = open & -open;
      const digit = (this.chosen[at] = 31 - Math.clz32(bit));
      this.stepsLeft--;
      if (isLast) {
        this.record();
        continue;
      }
      const value = values.byDigit[digit];
      const next = multiplies(operator) ? total * value : total + value;
      if (!this.isWithinReach(at + 1, next)) continue;
      usedInLine[row] ^= bit;
      usedInLine[column] ^= bit;
      this.extend(at + 1, next, Math.max(largest, value));
      usedInLine[row] ^= bit;
      usedInLine[column] ^= bit;
    }
  }

  private isWithinReach(from: number, total: number): boolean {
    const { target } = this;
    const { largest } = this.values;
    switch (this.operator) {
      case 'add':
        return total + this.least[from] <= target && total + this.most[from] >= target;
      case 'multiply': {
        if (total > target) return false;
        const rest = (target / total) | 0;
        return rest * total === target && rest >= this.least[from] && rest <= this.most[from];
      }
      // A − cage's digits add up to twice the largest less the target. A ÷ cage's multiply to the
      // largest squared, over the target.
      case 'subtract':
        return total + this.least[from] + target <= 2 * largest;
      case 'divide':
        return total * target <= largest * largest;
    }
  }

  private record(): void {
    const { length } = this.cells;
    const start = this.count++ * length;
    const digits = (this.digits = withRoom(this.digits, start + length));
    for (let at = 0; at < length; at++) digits[start + at] = this.chosen[at];
  }
}
