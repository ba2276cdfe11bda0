// Searches a few lines and cages for a way to fill them. It knows the rules, and no technique.
import { holds } from '../../src/core/puzzle/arithmetic';
import {
  countDigits,
  digitsIn,
  highestDigit,
  lowestDigit,
  only,
} from '../../src/core/puzzle/digitSet';
import type { DigitSet } from '../../src/core/puzzle/digitSet';
import { shareLine } from '../../src/core/puzzle/grid';
import { operatorsOf, productOf, sumOf } from '../../src/core/puzzle/operators';
import type { Cage, Cell } from '../../src/core/puzzle/puzzle';
import { valuesOf, type Digit, type Rules } from '../../src/core/puzzle/rules';

export interface Premises {
  readonly rules: Rules;
  /** Each holds every digit once. */
  readonly lines: readonly (readonly Cell[])[];
  readonly cages: readonly Cage[];
  /** Pairs of cells that hold different digits. */
  readonly pairs: readonly (readonly [Cell, Cell])[];
}

/** A cage with more choices than this waits until some of its cells are filled. */
const MOST_CHOICES = 3000;
const WORK = 3_000_000;

/** Whether the premises can be met from these candidates. Undefined if the search was too long. */
export function canFill(premises: Premises, start: readonly DigitSet[]): boolean | undefined {
  const { rules, lines, cages, pairs } = premises;
  const cells = new Set([...lines.flat(), ...cages.flatMap((cage) => cage.cells), ...pairs.flat()]);
  const rivals = start.map((): Cell[] => []);
  for (const group of [...lines, ...pairs, ...cages.map((cage) => cage.cells)]) {
    for (const cell of group)
      rivals[cell].push(...group.filter((at) => at !== cell && shareLine(at, cell, rules.size)));
  }
  const supports = cages.map(() => new Map<string, readonly DigitSet[]>());
  let work = WORK;

  /** For each of a cage's cells, the digits that some way to fill the cage gives it. */
  function supportOf(cage: Cage, sets: readonly DigitSet[]): readonly DigitSet[] {
    if (sets.reduce((count, set) => count * countDigits(set), 1) > MOST_CHOICES)
      return mayReach(cage, rules, sets) ? sets : sets.map(() => 0);
    const support = sets.map(() => 0);
    const fill = (digits: readonly Digit[]): void => {
      work--;
      const cell = cage.cells[digits.length];
      if (digits.length === sets.length) {
        if (holds(cage, valuesOf(rules, digits)))
          digits.forEach((digit, at) => (support[at] |= only(digit)));
        return;
      }
      for (const digit of digitsIn(sets[digits.length])) {
        const isTaken = (other: Digit, at: number): boolean =>
          other === digit && shareLine(cage.cells[at], cell, rules.size);
        if (!digits.some(isTaken)) fill([...digits, digit]);
      }
    };
    fill([]);
    return support;
  }

  /** Drops the candidates that a rule forbids at once. Returns false if a cell has none left. */
  function narrow(sets: DigitSet[]): boolean {
    for (let before = ''; before !== sets.join();) {
      before = sets.join();
      work -= cells.size;
      for (const cell of cells) {
        if (sets[cell] === 0) return false;
        if (countDigits(sets[cell]) === 1)
          for (const rival of rivals[cell]) sets[rival] &= ~sets[cell];
      }
      cages.forEach((cage, index) => {
        const own = cage.cells.map((cell) => sets[cell]);
        const support = supports[index].get(own.join()) ?? supportOf(cage, own);
        supports[index].set(own.join(), support);
        cage.cells.forEach((cell, at) => (sets[cell] = support[at]));
      });
    }
    return true;
  }

  /** Tries each digit of a cell, or each place of a line's digit, whichever are fewest. */
  function search(sets: DigitSet[]): boolean | undefined {
    if (work < 0) return undefined;
    if (!narrow(sets)) return false;
    const choices = [...cells]
      .filter((cell) => countDigits(sets[cell]) > 1)
      .map((cell) => digitsIn(sets[cell]).map((digit) => ({ cell, digit })));
    if (choices.length === 0) return true;
    for (const line of lines) {
      for (let digit = 1; digit <= rules.size; digit++) {
        const places = line.filter((cell) => sets[cell] & only(digit));
        if (!places.some((cell) => sets[cell] === only(digit)))
          choices.push(places.map((cell) => ({ cell, digit })));
      }
    }
    for (const { cell, digit } of choices.reduce((a, b) => (b.length < a.length ? b : a))) {
      const found = search(sets.with(cell, only(digit)));
      if (found !== false) return found;
    }
    return false;
  }

  return !start.includes(0) && search(start.slice());
}

/** A sum or a product lies between those of its cells' smallest and largest digits. */
function mayReach({ operator, target }: Cage, rules: Rules, sets: readonly DigitSet[]): boolean {
  if (sets.includes(0)) return false;
  const [least, most] = [lowestDigit, highestDigit].map((pick) => valuesOf(rules, sets.map(pick)));
  return operatorsOf(operator, sets.length).some((each) => {
    if (each === 'subtract' || each === 'divide') return true;
    const totalOf = each === 'add' ? sumOf : productOf;
    return totalOf(least) <= target && target <= totalOf(most);
  });
}
