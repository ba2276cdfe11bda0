import { isImpossible } from '../../puzzle/combinations';
import { OPERATIONS, OPERATORS, type Operator } from '../../puzzle/operators';
import type { Cage } from '../../puzzle/puzzle';
import type { Rules } from '../../puzzle/rules';
import type { Group } from '../cages/evidence';
import type { Texts } from './readings';

/** One reading of a cage's clue. */
export interface ClueOption {
  readonly cage: Cage;
  /** How unlikely the picture makes it, in natural logarithms. */
  readonly cost: number;
}

export interface ClueOptions {
  /** The likeliest reading, whether or not any digits reach it. */
  readonly seen: ClueOption;
  /** The readings that some digits reach in this shape, likeliest first. */
  readonly possible: readonly ClueOption[];
}

/** How a puzzle's clues are written. One clue that is written otherwise is probably misread. */
export interface ClueHabits {
  readonly hidesSigns: boolean;
  readonly signComesFirst: boolean;
}

interface Spelling {
  readonly target: bigint;
  readonly operator?: Operator;
  readonly signComesFirst: boolean;
}

export const UNREAD_COST = 20;
const AGAINST_HABIT_COST = 9;
/** A sign on a given, or − or ÷ on more than two cells. */
const UNUSUAL_COST = 1.5;
const MOST_OPTIONS = 10;

export function habitsOf(clues: readonly { group: Group; texts: Texts }[]): ClueHabits {
  let [unsigned, first] = [0, 0];
  for (const { texts } of clues.filter(({ group }) => group.length > 1)) {
    for (const [text, chance] of texts) {
      const spelling = spellingOf(text);
      if (spelling) unsigned += spelling.operator ? -chance : chance;
      if (spelling?.operator) first += spelling.signComesFirst ? chance : -chance;
    }
  }
  return { hidesSigns: unsigned > 0, signComesFirst: first > 0 };
}

export function optionsOf(
  cells: Group,
  texts: Texts,
  habits: ClueHabits,
  rules: Rules,
): ClueOptions {
  const isSingle = cells.length === 1;
  const all = [...texts].flatMap(([text, chance]): ClueOption[] => {
    const spelling = spellingOf(text);
    if (!spelling) return [];
    const { target, operator } = spelling;
    const isAgainstHabit = operator
      ? habits.hidesSigns || spelling.signComesFirst !== habits.signComesFirst
      : !habits.hidesSigns && !isSingle;
    const isUnusual = isSingle
      ? operator
      : cells.length > 2 && (operator === 'subtract' || operator === 'divide');
    const cost =
      (isAgainstHabit ? AGAINST_HABIT_COST : 0) + (isUnusual ? UNUSUAL_COST : 0) - Math.log(chance);
    return [
      { cage: { cells, target, operator: isSingle ? 'given' : (operator ?? 'hidden') }, cost },
    ];
  });
  const options = all
    .sort((a, b) => a.cost - b.cost)
    .filter(({ cage }, index) => all.findIndex((other) => isSameClue(other.cage, cage)) === index);
  const unread: Cage = { cells, target: 1n, operator: isSingle ? 'given' : 'hidden' };
  return {
    seen: options.at(0) ?? { cage: unread, cost: UNREAD_COST },
    possible: options.filter(({ cage }) => !isImpossible(cage, rules)).slice(0, MOST_OPTIONS),
  };
}

function isSameClue(a: Cage, b: Cage): boolean {
  return a.target === b.target && a.operator === b.operator;
}

function spellingOf(text: string): Spelling | undefined {
  const [, before, digits, after] = /^(\D?)(0|[1-9]\d*)(\D?)$/.exec(text) ?? [];
  if (!digits || (before && after)) return undefined;
  const operator = OPERATORS.find((each) => OPERATIONS[each].symbol === before + after);
  return { target: BigInt(digits), operator, signComesFirst: before !== '' };
}
