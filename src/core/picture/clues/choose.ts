import { holds, valuesIn } from '../../puzzle/arithmetic';
import { upTo } from '../../puzzle/grid';
import { makePuzzle, type Cage, type Cell } from '../../puzzle/puzzle';
import type { Rules } from '../../puzzle/rules';
import type { Work } from '../../puzzle/work';
import { solve, type Answer } from '../../solver/solve';
import { totalOf } from '../pixels/averages';
import type { ClueOptions, ClueOption } from './options';

/** A layout with the options for each of its cages. */
export interface Sketch {
  readonly rules: Rules;
  readonly cages: readonly ClueOptions[];
  readonly cost: number;
  /** The cells whose cages differ from the likeliest layout's. */
  readonly changed: readonly Cell[];
  /** What it takes for granted that the picture does not show. */
  readonly assumption?: { readonly cells: readonly Cell[]; readonly message: string };
}

/** A whole puzzle: one option for each cage of a sketch. */
export interface Choice {
  readonly sketch: Sketch;
  readonly clues: readonly ClueOption[];
  readonly cost: number;
}

/** What setting up a search costs for each cell, in the solver's units. */
const WORK_PER_CELL = 1500;
/** Clues that cost more than this each to change were clear, so the puzzle has a misprint. */
const INFERRED_COST = 7;

export function verdictOn(rules: Rules, cages: readonly Cage[], work: Work): Answer {
  const answer = solve(makePuzzle(rules, cages), { budget: Math.max(1, Math.ceil(work.left / 2)) });
  work.left -= answer.work + WORK_PER_CELL * rules.size ** 2;
  return answer;
}

export function cagesOf({ clues }: Choice): Cage[] {
  return clues.map(({ cage }) => cage);
}

function choiceOf(sketch: Sketch, clues: readonly ClueOption[]): Choice {
  return { sketch, clues, cost: sketch.cost + totalOf(clues.map(({ cost }) => cost)) };
}

/** Each cage's likeliest possible clue, or else what was seen. */
export function firstChoiceOf(sketch: Sketch): Choice {
  return choiceOf(
    sketch,
    sketch.cages.map(({ seen, possible }) => possible.at(0) ?? seen),
  );
}

/** Every choice of possible clues from the sketches, the likeliest first. */
export function* choicesFrom(sketches: readonly Sketch[]): Generator<Choice> {
  // A choice leads to those that take the next option in its last changed cage or a later one,
  // so that each is reached once.
  const queue = sketches
    .filter(({ cages }) => cages.every(({ possible }) => possible.length > 0))
    .map((sketch) => ({ ...firstChoiceOf(sketch), from: 0 }));
  while (queue.length > 0) {
    const cheapest = queue.reduce((a, b) => (b.cost < a.cost ? b : a));
    queue.splice(queue.indexOf(cheapest), 1);
    yield cheapest;
    const { sketch, clues, cost } = cheapest;
    for (let from = cheapest.from; from < clues.length; from++) {
      const { possible } = sketch.cages[from];
      const next = possible.at(possible.indexOf(clues[from]) + 1);
      if (next)
        queue.push({
          sketch,
          clues: clues.with(from, next),
          cost: cost + next.cost - clues[from].cost,
          from,
        });
    }
  }
}

/**
 * For a picture with many unclear clues: solves without the least clear ones, and gives each of
 * them its likeliest reading that agrees with the solution.
 */
export function inferUnclear(sketch: Sketch, work: Work): Choice | undefined {
  const { rules, cages } = sketch;
  const first = firstChoiceOf(sketch);
  const clarityOf = ({ possible }: ClueOptions): number =>
    possible.length === 0 ? -Infinity : (possible.at(1)?.cost ?? 20) - 2 * possible[0].cost;
  const unclearFirst = cages.toSorted((a, b) => clarityOf(a) - clarityOf(b));
  for (let count = 1; count < cages.length / 2 && work.left > 0; count++) {
    const kept = cagesOf(first).filter((_, index) => unclearFirst.indexOf(cages[index]) >= count);
    const { solution, other } = verdictOn(rules, kept, work);
    for (const digits of [solution, other].filter((each) => each !== undefined)) {
      const clues = cages.flatMap(
        ({ possible }) =>
          possible.find(({ cage }) => holds(cage, valuesIn(cage, digits, rules))) ?? [],
      );
      if (clues.length < cages.length) continue;
      const choice = choiceOf(sketch, clues);
      const changes = clues.filter((clue, index) => clue !== first.clues[index]).length;
      if (choice.cost - first.cost > changes * INFERRED_COST) continue;
      if (verdictOn(rules, cagesOf(choice), work).solutions === 'unique') return choice;
    }
  }
  return undefined;
}

/** The cages of a puzzle with no solution that are each enough to mend it, if it is changed. */
export function culpritsIn(choice: Choice, work: Work): Cage[] {
  const cages = cagesOf(choice);
  return upTo(cages.length)
    .filter(
      (index) =>
        work.left > 0 && verdictOn(choice.sketch.rules, cages.toSpliced(index, 1), work).solution,
    )
    .map((index) => cages[index]);
}
