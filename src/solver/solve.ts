import { holds } from '../puzzle/arithmetic';
import {
  allDigits,
  countDigits,
  digitsIn,
  highestDigit,
  lowestDigit,
  only,
  type DigitSet,
} from '../puzzle/digitSet';
import { allLines, cellsOfLine, shareLine } from '../puzzle/grid';
import type { Cage, Digits, Puzzle } from '../puzzle/puzzle';

export const DEFAULT_BUDGET = 1_000_000_000;

export interface SolveOptions {
  entries?: Digits;
  candidates?: readonly DigitSet[];
  budget?: number;
}

export interface Answer {
  solutions: 'none' | 'unique' | 'multiple' | 'unknown';
  solution?: Digits;
  other?: Digits;
  nodes: number;
  work: number;
}

export interface Finding {
  outcome: 'found' | 'none' | 'unknown';
  solution?: Digits;
  nodes: number;
  work: number;
}

export function solve(puzzle: Puzzle, options: SolveOptions = {}): Answer {
  const { found, complete, nodes, work } = search(puzzle, options, 2);
  const solutions = complete ? (['none', 'unique', 'multiple'] as const)[found.length] : 'unknown';
  return { solutions, solution: found[0], other: found[1], nodes, work };
}

export function findSolution(puzzle: Puzzle, options: SolveOptions = {}): Finding {
  const { found, complete, nodes, work } = search(puzzle, options, 1);
  return {
    outcome: found[0] ? 'found' : complete ? 'none' : 'unknown',
    solution: found[0],
    nodes,
    work,
  };
}

function search(
  { size, cages }: Puzzle,
  options: SolveOptions,
  wanted: number,
): { found: Digits[]; complete: boolean; nodes: number; work: number } {
  const { entries, candidates, budget = DEFAULT_BUDGET } = options;
  const result = { found: [] as Digits[], complete: true, nodes: 0, work: 0 };
  const lines = allLines(size).map((line) => cellsOfLine(line, size));
  const tables = cages.map((cage) => fillingsOf(cage, size));
  const weights = Array<number>(size * size).fill(1);
  const blame = (cells: readonly number[]): boolean => {
    for (const cell of cells) weights[cell]++;
    return false;
  };
  function propagate(sets: number[], live: (number[][] | undefined)[]): boolean {
    for (let changed = true; changed;) {
      changed = false;
      const narrow = (cell: number, set: number): boolean => {
        changed ||= (sets[cell] & set) !== sets[cell];
        return (sets[cell] &= set) !== 0;
      };
      for (const line of lines) {
        let [placed, once, twice] = [0, 0, 0];
        for (const cell of line) {
          const set = sets[cell];
          if ((set & (set - 1)) === 0) {
            if (set & placed || !set) return blame(line);
            placed |= set;
          }
          twice |= once & set;
          once |= set;
        }
        if (once !== allDigits(size)) return blame(line);
        for (const cell of line) {
          const set = sets[cell];
          if (set & (set - 1) && !narrow(cell, set & ~twice || ~placed)) return blame(line);
        }
      }
      for (const [index, cage] of cages.entries()) {
        const { cells } = cage;
        const table = live[index];
        result.work += 20 * (table?.length ?? 100);
        if (table) {
          const kept = table.filter((filling) => filling.every((set, at) => sets[cells[at]] & set));
          live[index] = kept;
          for (const [at, cell] of cells.entries()) {
            if (
              !narrow(
                cell,
                kept.reduce((union, filling) => union | filling[at], 0),
              )
            )
              return blame(cells);
          }
        } else {
          const bound = (pick: (set: number) => number): bigint =>
            cells
              .map((cell) => BigInt(pick(sets[cell])))
              .reduce((a, b) => (cage.operator === 'add' ? a + b : a * b));
          if (cage.target < bound(lowestDigit) || cage.target > bound(highestDigit))
            return blame(cells);
        }
      }
    }
    return true;
  }
  function explore(sets: number[], live: (number[][] | undefined)[]): void {
    if (result.found.length === wanted) return;
    if ((result.work += 1000) > budget) return void (result.complete = false);
    result.nodes++;
    if (!propagate(sets, live)) return;
    let [best, bestScore] = [-1, 0];
    sets.forEach((set, cell) => {
      const score = set & (set - 1) ? weights[cell] / countDigits(set) : 0;
      if (score > bestScore) [best, bestScore] = [cell, score];
    });
    if (best < 0) return void result.found.push(sets.map(lowestDigit));
    for (const digit of digitsIn(sets[best])) explore(sets.with(best, only(digit)), [...live]);
  }
  explore(
    weights.map(
      (_, cell) =>
        allDigits(size) & (candidates?.[cell] ?? -1) & (entries?.[cell] ? only(entries[cell]) : -1),
    ),
    tables,
  );
  return result;
}

function fillingsOf(cage: Cage, size: number): number[][] | undefined {
  const { cells, operator } = cage;
  if (cells.length > 6 && (operator === 'add' || operator === 'multiply')) return undefined;
  const target = Number(cage.target);
  const fillings: number[][] = [];
  const digits: number[] = [];
  function fill(sum: number, product: number): void {
    if (
      operator === 'add'
        ? sum > target
        : operator === 'multiply'
          ? target % product !== 0
          : operator === 'subtract'
            ? sum > 2 * size
            : product > size * size
    )
      return;
    const at = digits.length;
    if (at === cells.length) {
      if ((operator !== 'add' || sum === target) && holds(cage, digits))
        fillings.push(digits.map(only));
      return;
    }
    for (let digit = 1; digit <= size; digit++) {
      if (
        digits.some((other, index) => other === digit && shareLine(cells[index], cells[at], size))
      )
        continue;
      digits.push(digit);
      fill(sum + digit, product * digit);
      digits.pop();
    }
  }
  fill(0, 1);
  return fillings;
}
