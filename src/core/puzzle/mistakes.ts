import { holds, valuesIn, workingOf } from './arithmetic';
import { allLines, cellsOfLine, placeOf, type Line } from './grid';
import type { Cage, Cell, Puzzle } from './puzzle';
import { valueOf, type Digit, type Digits, type Rules } from './rules';

export type Mistake = Repeat | Miss;

/** A digit that stands more than once in a line. */
export interface Repeat {
  readonly kind: 'repeat';
  readonly line: Line;
  readonly digit: Digit;
  readonly cells: readonly Cell[];
}

/** A full cage that misses its target. */
export interface Miss {
  readonly kind: 'miss';
  readonly cage: Cage;
  readonly working: string;
}

/** Every rule that the digits visibly break. It knows nothing of the solution. */
export function findMistakes(puzzle: Puzzle, digits: Digits): Mistake[] {
  return [...findRepeats(puzzle.size, digits), ...findMisses(puzzle, digits)];
}

export function isSolved(puzzle: Puzzle, digits: Digits): boolean {
  return !digits.includes(0) && findMistakes(puzzle, digits).length === 0;
}

export function describeMistake(mistake: Mistake, rules: Rules): string {
  if (mistake.kind === 'miss') {
    const { cage, working } = mistake;
    const place = placeOf(cage.cells[0], rules.size);
    return `In ${cage.cells.length > 1 ? 'the cage at ' : ''}${place}, ${working}`;
  }
  const { digit, line } = mistake;
  return `${valueOf(rules, digit)} is repeated in ${line.kind} ${line.index + 1}`;
}

function findRepeats(size: number, digits: Digits): Repeat[] {
  return allLines(size).flatMap((line) => {
    const filled = cellsOfLine(line, size).filter((cell) => digits[cell] !== 0);
    return [...new Set(filled.map((cell) => digits[cell]))].flatMap((digit): Repeat[] => {
      const cells = filled.filter((cell) => digits[cell] === digit);
      return cells.length > 1 ? [{ kind: 'repeat', line, digit, cells }] : [];
    });
  });
}

function findMisses(puzzle: Puzzle, digits: Digits): Miss[] {
  return puzzle.cages.flatMap((cage): Miss[] => {
    if (cage.cells.some((cell) => digits[cell] === 0)) return [];
    const entered = valuesIn(cage, digits, puzzle);
    if (holds(cage, entered)) return [];
    return [{ kind: 'miss', cage, working: workingOf(cage, entered) }];
  });
}
