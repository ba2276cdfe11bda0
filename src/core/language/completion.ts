import { neighboursOf } from '../puzzle/grid';
import type { Cell } from '../puzzle/puzzle';
import type { Span } from './diagnostic';
import { freeCells, type Draft } from './draft';
import { parse } from './parse';
import { rewrite, type Position } from './rewrite';

export interface Completion {
  readonly size: number;
  /** The number being typed, which a choice replaces. */
  readonly span: Span;
  readonly cells: readonly Cell[];
}

/** The free cells next to the cage being typed; for its first cell, any free one. */
export function complete(draft: Draft, { line, column }: Position): Completion | undefined {
  const text = draft.lines[line] ?? '';
  const before = /^\s*[\d?][^#]*?[\s,;](\d*)$/.exec(text.slice(0, column));
  if (!before) return undefined;
  const after = /^\d*/.exec(text.slice(column))?.[0] ?? '';
  const span = { line, start: column - before[1].length, end: column + after.length };
  const rest = parse(rewrite(draft, [{ span, text: '' }]));
  const { size } = rest;
  const cage = rest.cageLines.find((other) => other.span.line === line);
  if (!size || !cage) return undefined;
  const joins = (cell: Cell): boolean =>
    cage.cells.length === 0 || neighboursOf(cell, size).some((next) => cage.cells.includes(next));
  return { size, span, cells: freeCells(rest).filter(joins) };
}
