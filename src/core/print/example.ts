import { resultOf } from '../puzzle/arithmetic';
import { allCells } from '../puzzle/grid';
import { OPERATIONS, OPERATORS, type Operator } from '../puzzle/operators';
import { hasHiddenSigns, makePuzzle, type Cage, type Cell, type Puzzle } from '../puzzle/puzzle';
import { classicRules, valuesOf, type Digits, type Value } from '../puzzle/rules';
import { signIn, type Notation } from './languages';
import { operatorsIn } from './rules';
import type { Words } from './words/words';

export interface WorkedExample {
  readonly puzzle: Puzzle;
  readonly steps: readonly ExampleStep[];
}

export interface ExampleStep {
  readonly text: string;
  /** The grid after the step. */
  readonly digits: Digits;
  readonly shaded: readonly Cell[];
}

const RULES = classicRules(3);
const SOLUTION = [1, 2, 3, 3, 1, 2, 2, 3, 1];
const GIVEN = [2];
/** It holds 1 and 3. Whatever its operator, no other two digits make its target. */
const FIRST_PAIR = [0, 3];
const CHECKED_PAIR = [1, 4];
const OTHER_PAIRS = [
  [6, 7],
  [5, 8],
];

/** A 3×3 in three steps. It has only operators that these puzzles have, hidden if all theirs are. */
export function exampleFor(
  puzzles: readonly Puzzle[],
  words: Words,
  notation: Notation,
): WorkedExample {
  const used = operatorsIn(puzzles);
  const operators = OPERATORS.filter((operator) => used.size === 0 || used.has(operator));
  const isHiding = puzzles.every(hasHiddenSigns);
  const pairs = [FIRST_PAIR, CHECKED_PAIR, ...OTHER_PAIRS];
  const operatorOf = (cells: Cell[]): Operator =>
    operators[pairs.indexOf(cells) % operators.length];
  const cages = pairs.flatMap((cells): Cage[] => {
    const operator = operatorOf(cells);
    const target = resultOf(operator, valuesAt(cells));
    if (target === undefined) return cells.map(givenAt);
    return [{ cells, target, operator: isHiding ? 'hidden' : operator }];
  });
  const calculation = (cells: Cell[]): string => {
    const [operator, values] = [operatorOf(cells), valuesAt(cells)];
    const [first, second] = OPERATIONS[operator].order(values);
    const parts = [first, signIn(notation, operator), second, '=', resultOf(operator, values)];
    return parts.join('\u00a0');
  };
  const step = (text: string, known: Cell[], shaded: Cell[]): ExampleStep => ({
    text,
    digits: SOLUTION.map((digit, cell) => (known.includes(cell) ? digit : 0)),
    shaded,
  });
  return {
    puzzle: makePuzzle(RULES, [...GIVEN.map(givenAt), ...cages]),
    steps: [
      step(words.steps.given, GIVEN, GIVEN),
      step(words.steps.pair(calculation(FIRST_PAIR)), [...GIVEN, ...FIRST_PAIR], FIRST_PAIR),
      step(words.steps.rest(calculation(CHECKED_PAIR)), allCells(RULES.size), CHECKED_PAIR),
    ],
  };
}

function valuesAt(cells: readonly Cell[]): Value[] {
  return valuesOf(
    RULES,
    cells.map((cell) => SOLUTION[cell]),
  );
}

function givenAt(cell: Cell): Cage {
  return { cells: [cell], operator: 'given', target: BigInt(SOLUTION[cell]) };
}
