import { allCells } from '../puzzle/grid';
import type { Sign } from '../puzzle/operators';
import type { Cage, Cell, Puzzle } from '../puzzle/puzzle';
import type { Rules } from '../puzzle/rules';
import { isError, type Diagnostic, type Span } from './diagnostic';

/** What was read from a text, right or wrong. */
export interface Draft {
  readonly lines: readonly string[];
  /** Absent when the text shows no grid that can be drawn. */
  readonly size?: number;
  /** Present with `size`. */
  readonly rules?: Rules;
  /** Where the `digits` line is, if it can be read. */
  readonly digitsSpan?: Span;
  /** By a comment, or by the digits. */
  readonly sizeIsStated: boolean;
  /** Present when `size` is a guess: the sizes that suit an unfinished puzzle equally well. */
  readonly possibleSizes?: readonly number[];
  /** From another format or a picture, so that a cage has no line of its own in `lines`. */
  readonly isConverted?: boolean;
  readonly cageLines: readonly PlacedCageLine[];
  readonly diagnostics: readonly Diagnostic[];
  /** Present when no diagnostic is an error. */
  readonly puzzle?: Puzzle;
}

/** One line, read by itself. */
export interface CageLine {
  /** The line without its comment and the white space around it. */
  readonly span: Span;
  readonly targetSpan: Span;
  /** The target and the operator. */
  readonly clueSpan: Span;
  readonly target?: bigint;
  readonly operator?: Exclude<Sign, 'given'>;
  /** Its clue is a `?` alone, which waits for Suggest Clues. */
  readonly isOpen: boolean;
  readonly listed: readonly ListedCell[];
  readonly faults: readonly Diagnostic[];
}

export interface ListedCell {
  /** May lie outside the grid. */
  readonly cell: Cell;
  readonly span: Span;
}

/** A line once the grid's size and the other lines are known. */
export interface PlacedCageLine extends CageLine {
  /** The listed cells that are in the grid and that no other line has a better claim to, in ascending order. */
  readonly cells: readonly Cell[];
  /** Present when the line has no error. */
  readonly cage?: Cage;
}

/** The line whose cage has this cell, if any. */
export function findLineOfCell({ cageLines }: Draft, cell: Cell): PlacedCageLine | undefined {
  return cageLines.find(({ cells }) => cells.includes(cell));
}

/** For a draft with no errors, where every cell has a line. */
export function lineOfCell(draft: Draft, cell: Cell): PlacedCageLine {
  const line = findLineOfCell(draft, cell);
  if (!line) throw new Error(`Cell ${cell + 1} is in no cage.`);
  return line;
}

/** The cells that no line lists. */
export function freeCells(draft: Draft): Cell[] {
  return allCells(draft.size ?? 0).filter((cell) => !findLineOfCell(draft, cell));
}

/** Whether cells or clues are still to come, and nothing else is wrong. */
export function isUnfinished({ size, diagnostics }: Draft): boolean {
  const errors = diagnostics.filter(isError);
  return size !== undefined && errors.length > 0 && errors.every(isStillToCome);
}

/** Whether a diagnostic only tells of cells in no cage, or of an open clue. */
export function isStillToCome({ code, isOpenClue = false }: Diagnostic): boolean {
  return code === 'missing-cells' || code === 'empty-puzzle' || isOpenClue;
}
