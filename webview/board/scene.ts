import type { Beat, CellCandidates, CellDigit } from '../../src/core/deduce/step';
import type { Board } from '../../src/core/game/board';
import type { Line } from '../../src/core/puzzle/grid';
import type { Cell } from '../../src/core/puzzle/puzzle';
import type { Label } from './layout';

/** Each is a CSS class of a cell. */
export type Tint =
  | 'peer'
  | 'caged'
  | 'twin'
  | 'flagged'
  | 'clash'
  | 'near'
  | 'lit'
  | 'changed'
  | 'doubtful'
  | 'known'
  | 'supposed';
/** Each is a CSS class of an outline. */
export type Emphasis = 'chosen' | 'missed' | 'lit' | 'doubtful' | 'drawn' | 'image';

/** `named` are the lines whose numbers stand out. */
export interface Reasoning extends Pick<Beat, 'arrows' | 'total'> {
  readonly named: readonly Line[];
}

/** All that the board shows, as data, so that playing, teaching and editing share one board. */
export interface Scene {
  readonly board: Board;
  /** The last is the cursor. Empty on a board that is only looked at. */
  readonly selection: readonly Cell[];
  readonly tints: Partial<Record<Tint, readonly Cell[]>>;
  readonly outlines: readonly { readonly cells: readonly Cell[]; readonly emphasis: Emphasis }[];
  /** What is wrong, in words, for each cell's name. */
  readonly remarks: readonly { readonly cells: readonly Cell[]; readonly text: string }[];
  /** Shown in place of the cell's own digit. */
  readonly proposed?: readonly CellDigit[];
  /** Shown in place of the cells' own marks. */
  readonly candidates?: readonly CellCandidates[];
  readonly removed?: readonly CellDigit[];
  readonly reasoning?: Reasoning;
  readonly typing?: { readonly cell: Cell; readonly label: Label };
}
