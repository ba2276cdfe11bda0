import type { Level } from '../puzzle/level';
import type { Cell } from '../puzzle/puzzle';
import type { CandidateBoard } from './board/candidateBoard';
import type { ShapedCage } from './cages/shapedCage';
import type { Occasion } from './reasons/options';
import type { Reason } from './reasons/reason';
import type { CellDigit } from './step';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Technique extends Named {
  readonly level: Level;
  /** How hard one use is for a reader. The explanation with the least effort is chosen. */
  readonly effort: number;
  /**
   * Reports each place where the technique may apply. It can pass over whatever has not changed
   * since the board's clock read `since`. A report may change the board at once.
   */
  search(board: CandidateBoard, since: number, report: ReportDeduction): void;
}

/** Techniques that are about as hard as each other. */
export type Tier = readonly Technique[];

export type ReportDeduction = (deduction: Deduction) => void;

/** One technique at one place. */
export interface Deduction {
  readonly technique: Technique;
  /** The cells whose candidates it rests on. */
  readonly reads: readonly Cell[];
  /** The digit it enters, if it does more than eliminate. */
  readonly places?: CellDigit;
  /** Replaces the technique's effort. */
  readonly effort?: number;
  /**
   * Checks its own premises against the candidates, and changes the board only if they hold. That
   * lets it be replayed on a board that knows less, to find out what it really needs.
   */
  apply(board: CandidateBoard): void;
  /** The cages whose options its reason goes through. */
  lists?(occasion: Occasion): readonly ShapedCage[];
  /** Why it has these outcomes, on the board as it is before them. */
  reason(occasion: Occasion): Reason;
  /** A more exact name for this use of the technique. */
  named?(occasion: Occasion): Named;
}

export function effortOf({ effort, technique }: Deduction): number {
  return effort ?? technique.effort;
}
