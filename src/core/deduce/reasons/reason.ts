// Why a deduction holds, as data. `narrate` puts it into words, and works nothing out.
import type { DigitSet } from '../../puzzle/digitSet';
import type { Level } from '../../puzzle/level';
import type { GridLine } from '../../puzzle/lines';
import type { Cell } from '../../puzzle/puzzle';
import type { Digit } from '../../puzzle/rules';
import type { CandidateBoard } from '../board/candidateBoard';
import type { ShapedCage } from '../cages/shapedCage';
import type { CellDigit } from '../step';
import type { Dilemma } from './dilemma';
import type { CageMiss } from './misses';
import type { Need } from './need';
import type { CellOutcome, Share } from './options';
import type { Sifting } from './sifting';
import type { CageFit } from './survey';
import type { BandTally } from './tally';

export type Reason =
  | { readonly kind: 'given'; readonly cage: ShapedCage }
  | LastDigit
  | { readonly kind: 'last-place'; readonly need: Need }
  | CageFit
  | { readonly kind: 'limits'; readonly cage: ShapedCage; readonly misses: readonly CageMiss[] }
  | LockedSet
  | Fish
  | Claim
  | { readonly kind: 'needs'; readonly needs: readonly Need[]; readonly sifting: Sifting }
  | { readonly kind: 'neighbour'; readonly neighbour: Cell; readonly sifting: Sifting }
  | { readonly kind: 'clash'; readonly rival: Share; readonly sifting: Sifting }
  | Count
  | BandTally
  | Dilemma
  | Trial
  | { readonly kind: 'no-place'; readonly need: Need };

/** A cell with one candidate or, at a dead end, none. */
export interface LastDigit {
  readonly kind: 'last-digit';
  readonly cell: Cell;
  /** Its candidates as the reader last saw them. Digits in its row and column have taken the rest. */
  readonly had: DigitSet;
}

/** Some cells of a line, and as many digits that fill them. */
export interface LockedSet {
  readonly kind: 'naked-set' | 'hidden-set';
  readonly line: GridLine;
  readonly cells: readonly Cell[];
  readonly digits: DigitSet;
}

export interface Fish {
  readonly kind: 'fish';
  readonly digit: Digit;
  readonly lines: readonly GridLine[];
  readonly crossing: readonly GridLine[];
}

export interface Claim {
  readonly kind: 'claim';
  readonly cage: ShapedCage;
  readonly line: GridLine;
  readonly digits: DigitSet;
  /** Absent for the 0 of a product of 0, which needs no list of options. */
  readonly share?: Share;
}

/** Lines whose every copy of a digit is accounted for. */
export interface Count {
  readonly kind: 'count';
  readonly digit: Digit;
  readonly lines: readonly GridLine[];
  /** The cells that can only be the digit. */
  readonly settled: readonly Cell[];
  readonly takers: readonly { readonly share: Share; readonly count: number }[];
}

export interface Trial {
  readonly kind: 'trial';
  readonly supposed: CellDigit;
  /** What follows from it. The last is the dead end. */
  readonly links: readonly Inference[];
}

/** One step of an argument: premises, reason and conclusion. */
export interface Inference {
  readonly id: string;
  readonly name: string;
  readonly level: Level;
  readonly effort: number;
  /** What is known before it. Nothing changes this board. */
  readonly board: CandidateBoard;
  readonly reason: Reason;
  readonly outcomes: readonly CellOutcome[];
  readonly place?: CellDigit;
}
