// What a grid is told about its game.
import type { CellDigit, Explanation, Walkthrough } from '../deduce/step';
import type { Cell } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import type { Board } from './board';
import type { Outcome } from './game';
import type { Review } from './review';

export interface GameSnapshot {
  readonly id: string;
  readonly board: Board;
  readonly outcome: Outcome;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly checkpoints: number;
  readonly elapsedMs: number;
  readonly clock: 'running' | 'paused' | 'stopped';
  readonly isHelped: boolean;
  readonly isReplay: boolean;
  readonly isBestTime: boolean;
  /** What the disk says, while it fails. */
  readonly trouble?: string;
}

/** Something that has just happened. With `isHelp`, the grid says when it has shown it. */
export type Notice = News & { readonly isHelp?: true };

type News =
  | { readonly type: 'message'; readonly text: string }
  | { readonly type: 'win' }
  /** The grid need not keep this move any longer. */
  | { readonly type: 'stored'; readonly move: string }
  | { readonly type: 'hint'; readonly hint: CellDigit }
  | { readonly type: 'changed'; readonly text: string; readonly cells: readonly Cell[] }
  | LessonNotice
  /** For a page that was hidden while this lesson was open. */
  | { readonly type: 'lessonAgain'; readonly lesson: LessonNotice }
  /** Undo and redo in a walk-through turn its pages. */
  | { readonly type: 'turn'; readonly way: 'back' | 'forward' };

export type LessonNotice =
  /** `digits` is the board that it explains. */
  | { readonly type: 'explanation'; readonly explanation: Explanation; readonly digits: Digits }
  | { readonly type: 'walkthrough'; readonly walkthrough: Walkthrough }
  | { readonly type: 'review'; readonly review: Review };

/** What the player can see, as the grid reports it each second. */
export interface Presence {
  readonly isInView: boolean;
  /** A walk-through stands in place of the player's board. */
  readonly isWalking: boolean;
}

/** The grid's side of a `GameController`. */
export interface GameView {
  /** A new snapshot is due. */
  refresh(): void;
  notify(notice: Notice): void;
}
