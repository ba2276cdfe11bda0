// The lines of a grid are numbered: the rows from 0, then the columns from `size`.
import { allCells, allLines, cellsOfLine, columnOf, rowOf, type LineSet } from './grid';
import type { Cell } from './puzzle';

export interface Lines {
  /** The cells of each line. */
  readonly cells: readonly (readonly Cell[])[];
  /** The row and the column of each cell. */
  readonly through: readonly LineSet[];
}

const bySize: Lines[] = [];

export function linesOf(size: number): Lines {
  return (bySize[size] ??= {
    cells: allLines(size).map((line) => cellsOfLine(line, size)),
    through: allCells(size).map(
      (cell) => (1 << rowOf(cell, size)) | (1 << (size + columnOf(cell, size))),
    ),
  });
}

/** The cells that some group, such as a cage, has in one line, and the line's other cells. */
export interface LineSplit {
  readonly inside: readonly Cell[];
  readonly outside: readonly Cell[];
}

/** The group's segments in every row that it enters, or in every column. */
export function segmentsOf(
  group: readonly Cell[],
  size: number,
  kind: 'row' | 'column',
): LineSplit[] {
  const { cells, through } = linesOf(size);
  const entered = group.reduce((lines, cell) => lines | through[cell], 0);
  const first = kind === 'row' ? 0 : size;
  const segments: LineSplit[] = [];
  for (let line = first; line < first + size; line++) {
    if ((entered & (1 << line)) === 0) continue;
    const inside: Cell[] = [];
    const outside: Cell[] = [];
    for (const cell of cells[line]) (group.includes(cell) ? inside : outside).push(cell);
    segments.push({ inside, outside });
  }
  return segments;
}
