import type { Gridless } from '../core/formats/document';
import type { GameSnapshot, Notice } from '../core/game/view';
import type { Level } from '../core/puzzle/level';
import type { SolutionSurvey } from '../core/setter/hardestStep';
import type { Obstacle } from '../core/setter/obstacle';
import type { RepairPreview } from '../core/setter/report';
import type { Verdict } from '../core/setter/verdict';
import type { Settings } from './settings';
import type { Mode } from './toHost';

/** From the host to the grid: the state to show, or something that has just happened. */
export type ToView =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  /** The puzzle is put away. The grid shows nothing until the next snapshot. */
  | { readonly type: 'leave' }
  | { readonly type: 'picture'; readonly png: Uint8Array }
  | Notice;

export interface Snapshot {
  /** Text, since JSON carries no `bigint`, and a faulty puzzle must be drawn too. */
  readonly text: string;
  /** Shown above the board, where no tab names the puzzle. */
  readonly title?: string;
  /** What to show in place of a grid, where the document has none. `text` is then empty. */
  readonly gridless?: Gridless;
  readonly mode: Mode;
  readonly settings: Settings;
  /** Absent while the text has errors. */
  readonly game?: GameSnapshot;
  /** Absent until it is known for this very text. */
  readonly verdict?: Verdict;
  /** Shown in place of the puzzle while the setter chooses a repair. */
  readonly preview?: RepairPreview;
  /** Present in Edit mode. */
  readonly setter?: SetterSnapshot;
  /** The line of the cursor in the text beside the grid. */
  readonly cursorLine?: number;
  /** The last of this view's actions that the snapshot includes. */
  readonly sequence: number;
}

export interface SetterSnapshot {
  /** Present if the clues were suggested: the level that was asked for. */
  readonly askedLevel?: Level;
  /** Why no clues could be suggested for this very text. */
  readonly obstacle?: Obstacle;
  readonly showsSolution: boolean;
  /** Absent until it is asked for, and known for this very text. */
  readonly survey?: SolutionSurvey;
}
