import { resultOf } from '../puzzle/arithmetic';
import { upTo } from '../puzzle/grid';
import { OPERATORS } from '../puzzle/operators';
import type { Cage, Clue } from '../puzzle/puzzle';
import type { Digits, Value } from '../puzzle/rules';

/** Up to this many cells, all the clues that a cage could have can be tried. */
const FEW_CELLS = 5;

/** Every clue that these digits keep. */
export function cluesKeptBy(digits: Digits): Clue[] {
  if (digits.length === 1) return [{ operator: 'given', target: BigInt(digits[0]) }];
  return OPERATORS.flatMap((operator) => {
    const target = resultOf(operator, digits as readonly Value[]);
    return target === undefined || target < 0n ? [] : { operator, target };
  });
}

/** A cage over these cells that the solution keeps, with the operator asked for if it can be. */
export function cageKeptBy(solution: Digits, { cells, operator }: Omit<Cage, 'target'>): Cage {
  const clues = cluesKeptBy(cells.map((cell) => solution[cell]));
  return { ...(clues.find((clue) => clue.operator === operator) ?? clues[0]), cells };
}

/** Returns other clues for the cage: all of them if it is small, else those one typo away. */
export function otherClues(cage: Cage, size: number): Clue[] {
  if (cage.cells.length <= FEW_CELLS)
    return digitSets(cage.cells.length, size).flatMap(cluesKeptBy);
  const { operator, target } = cage;
  return [
    ...OPERATORS.map((other) => ({ operator: other, target })),
    ...typosOf(String(target))
      .flat()
      .map((typed) => ({ operator, target: BigInt(typed) })),
  ];
}

/** Ranks the clues that may have been meant when `typed` was typed. The likeliest typo gets 0. */
export function typoRanking(typed: Clue): (meant: Clue) => number {
  const [misplaced, wrongKeys] = typosOf(String(typed.target)).map((typos) => new Set(typos));
  return ({ operator, target }) => {
    if (operator !== typed.operator) return target === typed.target ? 1 : 4;
    return misplaced.has(String(target)) ? 0 : wrongKeys.has(String(target)) ? 2 : 3;
  };
}

/** A digit left out, added or swapped with the next; then a wrong key struck. */
function typosOf(number: string): [misplaced: string[], wrongKeys: string[]] {
  // No grid multiplies to more than 51 digits, so the rest need no trying.
  const places = upTo(Math.min(number.length, 52) + 1);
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

function digitSets(count: number, largest: number): Digits[] {
  if (count === 0) return [[]];
  return upTo(largest).flatMap((below) =>
    digitSets(count - 1, below + 1).map((smaller) => [...smaller, below + 1]),
  );
}
