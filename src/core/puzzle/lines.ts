// A grid's lines, made once for each size, and the segments into which they cut a group of cells.
import { allCells, allLines, cellsOfLine, columnOf, rowOf, type Line, type LineSet } from './grid';
import type { Cell } from './puzzle';

export interface GridLine extends Line {
  /** Its place among the rows and then the columns, and its bit in a `LineSet`. */
  readonly id: number;
  readonly cells: readonly Cell[];
}

export interface GridLines {
  readonly lines: readonly GridLine[];
  /** By cell: its row, its column, and the two as a set. */
  readonly rowAt: readonly GridLine[];
  readonly columnAt: readonly GridLine[];
  readonly through: readonly LineSet[];
}

/** The cells that a group, such as a cage, has in one line. */
export interface Segment {
  readonly line: GridLine;
  /** Its place among the group's segments. */
  readonly index: number;
  readonly cells: readonly Cell[];
  /** The line's other cells. */
  readonly outside: readonly Cell[];
}

const bySize: GridLines[] = [];

export function linesOf(size: number): GridLines {
  return (bySize[size] ??= makeLines(size));
}

export function hasLine(lines: LineSet, line: GridLine): boolean {
  return (lines & (1 << line.id)) !== 0;
}

export function lineSetOf(lines: readonly GridLine[]): LineSet {
  return lines.reduce((set, line) => set | (1 << line.id), 0);
}

/** The cells of the last line in a set, which must not be empty. */
export function cellsOfLast(lines: LineSet, size: number): readonly Cell[] {
  return linesOf(size).lines[31 - Math.clz32(lines)].cells;
}

/** A segment for each row that the group enters, from the top, then each column, from the left. */
export function segmentsOf(group: readonly Cell[], size: number): Segment[] {
  const { lines, through } = linesOf(size);
  const entered = group.reduce((set, cell) => set | through[cell], 0);
  const segments: Segment[] = [];
  for (const line of lines) {
    if (!hasLine(entered, line)) continue;
    const cells: Cell[] = [];
    const outside: Cell[] = [];
    for (const cell of line.cells) (group.includes(cell) ? cells : outside).push(cell);
    segments.push({ line, index: segments.length, cells, outside });
  }
  return segments;
}

function makeLines(size: number): GridLines {
  const lines = allLines(size).map((line, id) => ({ ...line, id, cells: cellsOfLine(line, size) }));
  const rowAt = allCells(size).map((cell) => lines[rowOf(cell, size)]);
  const columnAt = allCells(size).map((cell) => lines[size + columnOf(cell, size)]);
  const through = rowAt.map((row, cell) => lineSetOf([row, columnAt[cell]]));
  return { lines, rowAt, columnAt, through };
}
