import type { DigitSet } from '../puzzle/digitSet';
import type { Level } from '../puzzle/level';
import type { Cell } from '../puzzle/puzzle';
import type { Board } from './board/candidateBoard';
import type { CellDigit, Link } from './step';
import type { Narrator } from '../narrate/narrator';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Technique extends Named {
  readonly level: Level;
  /** What one use costs a reader, for choosing the lightest explanation. */
  readonly effort: number;
  /** Whether it finds what cells can be, rather than what they cannot. */
  readonly narrows?: boolean;
  /**
   * Reports each place where the technique may apply. It can pass over whatever has not changed
   * since the board's clock read `since`. A report may change the board at once.
   */
  search(board: Board, since: number, report: Report): void;
}

/** Techniques that are about as hard as each other. */
export type Tier = readonly Technique[];

export type Report = (deduction: Deduction) => void;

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
  apply(board: Board): void;
  /** Whether its own telling shows why a cell lacks some digits, so that no step need say it first. */
  covers?(board: Board, cell: Cell, digits: DigitSet): boolean;
  /** Words the reason, as seen on the board before it is applied. */
  tell(say: Narrator, outcomes: readonly Outcome[]): Telling;
}

/** What a step shows about one cell. */
export interface Outcome {
  readonly cell: Cell;
  readonly removed: DigitSet;
  readonly left: DigitSet;
  /** Whether it is told by what is left ("can only be") or by what goes ("cannot be"). */
  readonly byWhatIsLeft: boolean;
}

export interface Telling {
  readonly look: string;
  /** Sentences that lead up to the conclusion. */
  readonly reasons: readonly string[];
  /** Replaces the usual "So …". */
  readonly conclusion?: string;
  /** All of it in one sentence, for a link of a trial. */
  readonly brief?: (say: Narrator) => string;
  /** A more exact name for this use of the technique. */
  readonly as?: Named;
  readonly chain?: readonly Link[];
}

export function effortOf({ effort, technique }: Deduction): number {
  return effort ?? technique.effort;
}
