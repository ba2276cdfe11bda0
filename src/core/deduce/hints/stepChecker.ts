import { allDigits, hasDigit, only, type DigitSet } from '../../puzzle/digitSet';
import { allCells } from '../../puzzle/grid';
import type { Cell, Puzzle } from '../../puzzle/puzzle';
import type { Digits } from '../../puzzle/rules';
import { SelfCheckError } from '../../solver/selfCheckError';
import { DEFAULT_BUDGET, findSolution, type Answer } from '../../solver/solve';
import type { Step } from '../step';

/** Checks steps with the solver, which shares no reasoning with the techniques. */
export class StepChecker {
  /** The digits of each cell that the solver has not yet ruled out. */
  private readonly candidates: DigitSet[];

  /** `answer` is the solver's answer for the puzzle with the player's `entries`. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly answer: Answer,
    private readonly entries?: Digits,
    private budget = DEFAULT_BUDGET / 4,
  ) {
    this.candidates = allCells(puzzle.size).map(() => allDigits(puzzle.size));
  }

  /**
   * Returns true if the steps hold in every solution, and false if the budget ended before that was
   * proved. Throws if a solution contradicts one of them.
   */
  confirms(steps: readonly Step[]): boolean {
    const { solutions, solution, other } = this.answer;
    const claims = steps.flatMap(claimsOf);
    for (const claim of claims) {
      for (const known of [solution, other]) {
        if (known && hasDigit(claim.ruledOut, known[claim.cell])) throw wrongStep(claim);
      }
    }
    return solutions === 'unique' || claims.every((claim) => this.proves(claim));
  }

  /** Searches for a solution that has one of the digits that the claim rules out. */
  private proves(claim: CheckedClaim): boolean {
    const { puzzle, entries, budget } = this;
    const { cell, ruledOut } = claim;
    const candidates = this.candidates.with(cell, this.candidates[cell] & ruledOut);
    const { outcome, work } = findSolution(puzzle, { entries, candidates, budget });
    this.budget -= work;
    if (outcome === 'found') throw wrongStep(claim);
    if (outcome === 'none') this.candidates[cell] &= ~ruledOut;
    return outcome === 'none';
  }
}

/** What a step says of one cell. Placing a digit rules out all the others. */
interface CheckedClaim {
  readonly step: Step;
  readonly cell: Cell;
  readonly ruledOut: DigitSet;
}

function claimsOf(step: Step): CheckedClaim[] {
  return [
    ...step.remove.map(({ cell, digit }) => ({ step, cell, ruledOut: only(digit) })),
    ...step.place.map(({ cell, digit }) => ({ step, cell, ruledOut: ~only(digit) })),
  ];
}

/** The message names no cell or digit, so that it neither misleads nor gives anything away. */
function wrongStep({ step }: CheckedClaim): SelfCheckError {
  return new SelfCheckError(
    `The explanation is not shown, because one of its steps (${step.name}) contradicts a solution.`,
  );
}
