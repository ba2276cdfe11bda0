import { resultOf, valuesIn } from '../puzzle/arithmetic';
import { upTo } from '../puzzle/grid';
import { OPERATORS, operatorsOf, type Operator } from '../puzzle/operators';
import type { Cage, Clue } from '../puzzle/puzzle';
import { MAX_SIZE, MAX_VALUE, type Digits, type Rules, type Value } from '../puzzle/rules';

/** Up to this many cells, all the clues that a cage could have can be tried. */
const FEW_CELLS = 5;
/** No grid multiplies to a longer number, so a typo further along needs no trying. */
const LONGEST_TARGET = MAX_SIZE * MAX_SIZE * String(MAX_VALUE).length;

/** Every clue that these values keep, and that may replace `typed`. Only a hidden sign stays hidden. */
export function cluesKeptBy(values: readonly Value[], typed: Clue): Clue[] {
  if (values.length === 1) return [{ operator: 'given', target: BigInt(values[0]) }];
  const cluesBy = (operators: readonly Operator[]): Clue[] =>
    operators.flatMap((operator) => {
      const target = resultOf(operator, values);
      return target === undefined || target < 0n ? [] : { operator, target };
    });
  const hidable = typed.operator === 'hidden' ? operatorsOf('hidden', values.length) : [];
  const hidden = cluesBy(hidable).map(({ target }): Clue => ({ operator: 'hidden', target }));
  return [...hidden, ...cluesBy(OPERATORS)];
}

/** The cage with a clue that the solution keeps, and with its own sign if it can be. */
export function cageKeptBy(solution: Digits, cage: Cage, rules: Rules): Cage {
  const clues = cluesKeptBy(valuesIn(cage, solution, rules), cage);
  const alike = clues.filter(({ operator }) => operator === cage.operator);
  // Only a hidden sign leaves a choice of targets.
  if (alike.length > 1) {
    const rankOf = typoRanking(cage);
    alike.sort((a, b) => rankOf(a) - rankOf(b));
  }
  return { ...(alike.at(0) ?? clues[0]), cells: cage.cells };
}

/** Returns other clues for the cage: all of them if it is small, else those one typo away. */
export function otherClues(cage: Cage, { values }: Rules): Clue[] {
  if (cage.cells.length <= FEW_CELLS)
    return multisetsOf(values, cage.cells.length).flatMap((chosen) => cluesKeptBy(chosen, cage));
  const { operator, target } = cage;
  return [
    ...OPERATORS.map((other) => ({ operator: other, target })),
    ...typosOf(String(target))
      .flat()
      .map((typed) => ({ operator, target: BigInt(typed) })),
  ];
}

/**
 * Ranks the clues that may have been meant when `typed` was typed. The likeliest typo gets 0. A sign
 * is hidden on purpose, so the clues that show it come last.
 */
export function typoRanking(typed: Clue): (meant: Clue) => number {
  const [misplaced, wrongKeys] = typosOf(String(typed.target)).map((typos) => new Set(typos));
  return ({ operator, target }) => {
    if (operator === typed.operator)
      return misplaced.has(String(target)) ? 0 : wrongKeys.has(String(target)) ? 2 : 3;
    if (typed.operator === 'hidden') return target === typed.target ? 5 : 6;
    return target === typed.target ? 1 : 4;
  };
}

/** A digit left out, added or swapped with the next; then a wrong key struck. */
function typosOf(number: string): [misplaced: string[], wrongKeys: string[]] {
  const places = upTo(Math.min(number.length, LONGEST_TARGET) + 1);
  const splice = (place: number, length: number, text: string | number): string =>
    `${number.slice(0, place)}${text}${number.slice(place + length)}`;
  const inside = places.slice(0, -1);
  const misplaced = [
    ...places.flatMap((place) => upTo(10).map((digit) => splice(place, 0, digit))),
    ...inside.map((place) => splice(place, 1, '')),
    ...inside.slice(1).map((place) => splice(place - 1, 2, number[place] + number[place - 1])),
  ];
  return [misplaced, inside.flatMap((place) => upTo(10).map((digit) => splice(place, 1, digit)))];
}

/** Every way to choose `count` of the values, with repeats. */
function multisetsOf(values: readonly Value[], count: number): Value[][] {
  if (count === 0) return [[]];
  return values.flatMap((largest, index) =>
    multisetsOf(values.slice(0, index + 1), count - 1).map((smaller) => [...smaller, largest]),
  );
}
