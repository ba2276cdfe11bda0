import type { CellDigit, Explanation, Walkthrough } from '../core/deduce/step';
import type { Board } from '../core/game/board';
import type { Outcome } from '../core/game/game';
import type { Cell, Digits } from '../core/puzzle/puzzle';
import type { Verdict } from '../core/setter/verdict';
import type { Settings } from './settings';
import type { Mode } from './toHost';

/** From the host to the grid: the state to show, or something that has just happened. */
export type ToView = { readonly type: 'snapshot'; readonly snapshot: Snapshot } | Notice;

export interface Snapshot {
  /** Text, since JSON carries no `bigint`, and a faulty puzzle must be drawn too. */
  readonly text: string;
  readonly mode: Mode;
  readonly settings: Settings;
  /** Absent while the text has errors. */
  readonly game?: GameSnapshot;
  /** Absent until it is known for this very text. */
  readonly verdict?: Verdict;
  /** The line of the cursor in the text beside the grid. */
  readonly cursorLine?: number;
  /** The last of this view's actions that the snapshot includes. */
  readonly sequence: number;
}

export interface GameSnapshot {
  readonly key: string;
  readonly board: Board;
  readonly outcome: Outcome;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly checkpoints: number;
  readonly elapsedMs: number;
  readonly clock: 'running' | 'paused' | 'stopped';
  readonly helped: boolean;
}

export type Notice =
  | { readonly type: 'message'; readonly text: string }
  | { readonly type: 'win' }
  | { readonly type: 'bestTime' }
  | { readonly type: 'hint'; readonly hint: CellDigit }
  | { readonly type: 'changed'; readonly text: string; readonly cells: readonly Cell[] }
  /** `digits` is the board that it explains. */
  | { readonly type: 'explanation'; readonly explanation: Explanation; readonly digits: Digits }
  | { readonly type: 'walkthrough'; readonly walkthrough: Walkthrough };
