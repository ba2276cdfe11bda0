import type { DigitSet } from '../puzzle/digitSet';
import type { Line } from '../puzzle/grid';
import type { Level } from '../puzzle/level';
import type { Cell } from '../puzzle/puzzle';
import type { Digit, Digits } from '../puzzle/rules';

export interface CellDigit {
  readonly cell: Cell;
  readonly digit: Digit;
}

/** Exactly what a sentence names, for the grid to light up. */
export interface Focus {
  readonly cells: readonly Cell[];
  /** Indexes into the puzzle's cages. */
  readonly cages: readonly number[];
  readonly lines: readonly Line[];
}

/** What a cell can still be. */
export interface CellCandidates {
  readonly cell: Cell;
  readonly digits: DigitSet;
}

/** The part of a step that a reader sees at one time, with what the grid draws for it. */
export interface Beat {
  /** At most 35 words and numbers. */
  readonly text: string;
  readonly focus: Focus;
  /** What each empty cell concerned can be as the beat begins, under any supposition in force. */
  readonly candidates?: readonly CellCandidates[];
  /** The candidates that this beat removes. */
  readonly remove?: readonly CellDigit[];
  /** The digits that this beat proves. */
  readonly place?: readonly CellDigit[];
  /** The digits that are supposed, or follow from a supposition, so far. */
  readonly supposed?: readonly CellDigit[];
  /** The links of a chain so far. */
  readonly arrows?: readonly { readonly from: Cell; readonly to: Cell }[];
  /** Drawn beside the lines, as in "= 21". */
  readonly total?: { readonly lines: readonly Line[]; readonly text: string };
  /** A cage's options, as in "2 × 6". One that fails has its reason, in a few words. */
  readonly table?: readonly { readonly option: string; readonly failure?: string }[];
}

/** One use of one technique. */
export interface Step {
  /** A stable kebab-case id. */
  readonly technique: string;
  /** The technique's name, for people. */
  readonly name: string;
  readonly level: Level;
  /** Where to look: one short sentence that gives nothing away. */
  readonly look: string;
  /** What `look` names. */
  readonly lookAt: Focus;
  /** Why, with this puzzle's own numbers: the beats' texts, joined. */
  readonly text: string;
  readonly focus: Focus;
  readonly place: readonly CellDigit[];
  readonly remove: readonly CellDigit[];
  readonly beats: readonly Beat[];
  /** What each cell that loses a candidate is left with. The player can take these as marks. */
  readonly marks: readonly CellCandidates[];
  /** It carries an idea, and is not routine. In a hint, the first such step is the one to lead with. */
  readonly isKey: boolean;
}

export type Explanation =
  /** The steps that lead to the next digit, in order; the last places it. */
  | { readonly kind: 'steps'; readonly steps: readonly Step[] }
  /** Entries that no solution has together with the others. */
  | { readonly kind: 'wrong'; readonly cells: readonly Cell[] }
  /** Empty cells whose marks have lost the right digit. */
  | { readonly kind: 'wrong-marks'; readonly cells: readonly Cell[] }
  /** Each of `digits` leads to a solution. */
  | { readonly kind: 'choice'; readonly cell: Cell; readonly digits: Digits; readonly text: string }
  | { readonly kind: 'solved' }
  | { readonly kind: 'no-solution' }
  /** No explanation was found within the bound on work. */
  | { readonly kind: 'beyond' };

export interface Grade {
  /** The level of the hardest technique that the puzzle needs. */
  readonly level: Level;
  /** Orders puzzles by how hard a person finds them. */
  readonly score: number;
}

export interface Walkthrough extends Grade {
  readonly steps: readonly Step[];
  readonly end: 'solved' | 'choice' | 'beyond' | 'no-solution';
}
