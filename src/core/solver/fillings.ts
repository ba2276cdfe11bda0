// A filling gives each cell of a cage a digit, so that the clue holds and no line repeats one.
import { ENGINE_SIZE } from '../puzzle/classicOnly';
import { lowestDigit, type DigitSet } from '../puzzle/digitSet';
import type { Cage, Cell, Clue } from '../puzzle/puzzle';
import type { Digit } from '../puzzle/rules';
import { linesOf } from './lines';
import { MAX_CELLS, withRoom, type SearchBoard } from './searchBoard';

/** Targets are cut down to this. Only a product of more than nine cells can reach it. */
export const HUGE_TARGET = 2 ** 29;

export function smallTarget({ target }: Clue): number {
  return Math.min(Number(target), HUGE_TARGET) | 0;
}

export function multiplies(operator: Clue['operator']): boolean {
  return operator === 'multiply' || operator === 'divide';
}

/** The digits that finish a cage, given the sum or product of the others and their largest. */
export function lastDigits(
  operator: Clue['operator'],
  target: number,
  total: number,
  largest: Digit,
): DigitSet {
  switch (operator) {
    case 'multiply':
      return quotient(target, total);
    case 'subtract':
      return ifDigit(target + total) | ifDigit(2 * largest - total - target);
    case 'divide':
      if (target === 0 || target > ENGINE_SIZE) return 0;
      return ifDigit(target * total) | quotient(largest * largest, total * target);
    default:
      return ifDigit(target - total);
  }
}

function ifDigit(value: number): DigitSet {
  // Without branches, which would be mispredicted often.
  return (1 << value) & ~(((value - 1) | (ENGINE_SIZE - value)) >> 31);
}

function quotient(dividend: number, divisor: number): DigitSet {
  const whole = (dividend / divisor) | 0;
  return whole * divisor === dividend ? ifDigit(whole) : 0;
}

/** Lists the fillings that the board's candidates allow. The next listing overwrites the last. */
export class Fillings {
  count = 0;
  /** The digits of each filling in turn, in the order of the cage's cells. */
  digits: Int32Array = new Int32Array(4096);

  private cells: readonly Cell[] = [];
  private operator: Clue['operator'] = 'add';
  private target = 0;
  private stepsLeft = 0;
  private readonly chosen = new Int32Array(MAX_CELLS);
  private readonly candidates = new Int32Array(MAX_CELLS);
  private readonly rows = new Int32Array(MAX_CELLS);
  private readonly columns = new Int32Array(MAX_CELLS);
  private readonly usedInLine = new Int32Array(2 * ENGINE_SIZE);
  /** The least and the most that the cells from here on can add or multiply to. */
  private readonly least = new Int32Array(MAX_CELLS + 1);
  private readonly most = new Int32Array(MAX_CELLS + 1);

  /** False if the listing would take more than `steps`, a step for each digit tried. */
  list(cage: Cage, board: SearchBoard, steps: number): boolean {
    const { cells, operator } = cage;
    const { through } = linesOf(board.size);
    const { least, most } = this;
    const isProduct = multiplies(operator);
    this.cells = cells;
    this.operator = operator;
    this.target = smallTarget(cage);
    this.count = 0;
    this.stepsLeft = steps;
    least[cells.length] = most[cells.length] = isProduct ? 1 : 0;
    for (let at = cells.length - 1; at >= 0; at--) {
      const set = (this.candidates[at] = board.state[cells[at]]);
      const lowest = lowestDigit(set);
      const highest = 31 - Math.clz32(set);
      this.rows[at] = lowestDigit(through[cells[at]]);
      this.columns[at] = 31 - Math.clz32(through[cells[at]]);
      least[at] = Math.min(
        HUGE_TARGET,
        isProduct ? least[at + 1] * lowest : least[at + 1] + lowest,
      );
      most[at] = Math.min(HUGE_TARGET, isProduct ? most[at + 1] * highest : most[at + 1] + highest);
    }
    this.extend(0, isProduct ? 1 : 0, 0);
    board.work += 10 + 2 * (steps - this.stepsLeft);
    return this.stepsLeft > 0;
  }

  private extend(at: number, total: number, largest: Digit): void {
    const { usedInLine, operator } = this;
    const row = this.rows[at];
    const column = this.columns[at];
    let open = this.candidates[at] & ~usedInLine[row] & ~usedInLine[column];
    const isLast = at === this.cells.length - 1;
    if (isLast) open &= lastDigits(operator, this.target, total, largest);
    for (; open !== 0 && this.stepsLeft > 0; open &= open - 1) {
      const bit = open & -open;
      const digit = (this.chosen[at] = 31 - Math.clz32(bit));
      this.stepsLeft--;
      if (isLast) {
        this.record();
        continue;
      }
      const next = multiplies(operator) ? total * digit : total + digit;
      if (!this.isWithinReach(at + 1, next)) continue;
      usedInLine[row] ^= bit;
      usedInLine[column] ^= bit;
      this.extend(at + 1, next, Math.max(largest, digit));
      usedInLine[row] ^= bit;
      usedInLine[column] ^= bit;
    }
  }

  private isWithinReach(from: number, total: number): boolean {
    const { target } = this;
    switch (this.operator) {
      case 'multiply': {
        if (total > target) return false;
        const rest = (target / total) | 0;
        return rest * total === target && rest >= this.least[from] && rest <= this.most[from];
      }
      // A − cage's digits add up to twice the largest less the target. A ÷ cage's multiply to the
      // largest squared, over the target.
      case 'subtract':
        return total + this.least[from] + target <= 2 * ENGINE_SIZE;
      case 'divide':
        return total * Math.max(1, Math.min(target, MAX_CELLS)) <= ENGINE_SIZE * ENGINE_SIZE;
      default:
        return total + this.least[from] <= target && total + this.most[from] >= target;
    }
  }

  private record(): void {
    const { length } = this.cells;
    const start = this.count++ * length;
    const digits = (this.digits = withRoom(this.digits, start + length));
    for (let at = 0; at < length; at++) digits[start + at] = this.chosen[at];
  }
}
