import type { DigitSet } from '../puzzle/digitSet';
import type { Level } from '../puzzle/level';
import type { Cell } from '../puzzle/puzzle';
import type { CandidateBoard } from './board/candidateBoard';
import type { CellDigit, Link } from './step';
import type { Narrator } from '../narrate/narrator';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Technique extends Named {
  readonly level: Level;
  /** How hard one use is for a reader. The explanation with the least effort is chosen. */
  readonly effort: number;
  /** Whether it finds what cells can be, rather than what they cannot. */
  readonly narrows?: boolean;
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
  /**
   * Whether its own text shows why a cell lacks these digits, so that no earlier step is needed.
   */
  covers?(board: CandidateBoard, cell: Cell, digits: DigitSet): boolean;
  /** Words the reason, as seen on the board before it is applied. */
  tell(say: Narrator, outcomes: readonly CellOutcome[]): Telling;
}

/** What a step shows about one cell. */
export interface CellOutcome {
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
