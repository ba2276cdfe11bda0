import * as v from 'valibot';
import { MOVE } from '../core/game/action';
import { Count, listOf } from '../core/game/schema';
import { SYMMETRIES } from '../core/puzzle/symmetry';
import { Settings } from './settings';

/** The `mathdoku.*` commands that the grid's own controls may run. */
export const VIEW_COMMANDS = [
  'undo',
  'redo',
  'clear',
  'restart',
  'fillMarks',
  'fillMarksFromCages',
  'enterLoneMarks',
  'hint',
  'solve',
  'explain',
  'walkThrough',
  'rewind',
  'review',
  'learn',
  'checkpoint',
  'returnToCheckpoint',
  'pause',
  'generate',
  'another',
  'daily',
  'continue',
  'statistics',
  'loadFile',
  'loadText',
  'loadPicture',
  'saveAs',
  'print',
  'exportPage',
  'newPuzzle',
  'showSource',
  'edit',
  'play',
  'repair',
  'lookHarder',
  'suggestClues',
  'suggestAgain',
] as const;
/** Those of an exported page that holds a set. */
export const SET_COMMANDS = ['showList', 'nextPuzzle'] as const;
const ViewCommand = v.picklist([...VIEW_COMMANDS, ...SET_COMMANDS]);
export type ViewCommand = v.InferOutput<typeof ViewCommand>;

const Mode = v.picklist(['play', 'edit']);
export type Mode = v.InferOutput<typeof Mode>;

/** From the grid to the host. */
export const ToHost = v.variant('type', [
  v.object({
    type: v.literal('ready'),
    mode: v.optional(Mode),
    hadLesson: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('select'), cell: Count }),
  v.object({ type: v.literal('presence'), isInView: v.boolean(), isWalking: v.boolean() }),
  /** `sequence` counts the view's changes. A move that is sent again after a reload has none. */
  v.object({
    type: v.literal('move'),
    game: v.string(),
    ...MOVE,
    sequence: v.optional(Count),
  }),
  v.object({ type: v.literal('helpShown') }),
  v.object({ type: v.literal('practise'), technique: v.string() }),
  v.object({ type: v.literal('run'), command: ViewCommand }),
  v.object({ type: v.literal('configure'), settings: v.partial(Settings) }),
  v.object({ type: v.literal('showLine'), line: Count }),
  v.object({ type: v.literal('confirmDoubt'), note: v.string() }),
  /** An empty clue removes the cages at these cells. */
  v.object({
    type: v.literal('draw'),
    sequence: Count,
    cells: listOf(Count),
    clue: v.string(),
    symmetry: v.optional(v.picklist(SYMMETRIES)),
  }),
  v.object({ type: v.literal('showSolution'), isShown: v.boolean() }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;
