import { ascending, type Cell } from './puzzle';

/** A row or a column, counted from 0. */
export interface Line {
  readonly kind: 'row' | 'column';
  readonly index: number;
}

export function rowOf(cell: Cell, size: number): number {
  return Math.floor(cell / size);
}

export function columnOf(cell: Cell, size: number): number {
  return cell % size;
}

/** A set of lines, with a bit for each: the rows first, then the columns. */
export type LineSet = number;

/** 0, 1, … up to but not including `count`. */
export function upTo(count: number): number[] {
  // Several times as fast as `Array.from`, and it is called everywhere.
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

export function allCells(size: number): Cell[] {
  return upTo(size * size);
}

/** The rows, then the columns. */
export function allLines(size: number): Line[] {
  return (['row', 'column'] as const).flatMap((kind) =>
    upTo(size).map((index) => ({ kind, index })),
  );
}

export function cellsOfLine({ kind, index }: Line, size: number): Cell[] {
  return upTo(size).map((step) => (kind === 'row' ? index * size + step : step * size + index));
}

export function shareLine(a: Cell, b: Cell, size: number): boolean {
  return rowOf(a, size) === rowOf(b, size) || columnOf(a, size) === columnOf(b, size);
}

export function neighboursOf(cell: Cell, size: number): Cell[] {
  const neighbours: Cell[] = [];
  if (rowOf(cell, size) > 0) neighbours.push(cell - size);
  if (columnOf(cell, size) > 0) neighbours.push(cell - 1);
  if (columnOf(cell, size) < size - 1) neighbours.push(cell + 1);
  if (rowOf(cell, size) < size - 1) neighbours.push(cell + size);
  return neighbours;
}

/** The groups of `cells` that are joined edge to edge, largest first. */
export function piecesOf(cells: Iterable<Cell>, size: number): Cell[][] {
  const unvisited = new Set(cells);
  const pieces: Cell[][] = [];
  for (const start of unvisited) {
    unvisited.delete(start);
    const piece = [start];
    for (const cell of piece) {
      for (const next of neighboursOf(cell, size)) if (unvisited.delete(next)) piece.push(next);
    }
    pieces.push(ascending(piece));
  }
  return pieces.sort((a, b) => b.length - a.length);
}

/** "row 2, column 3" */
export function placeOf(cell: Cell, size: number): string {
  return `row ${rowOf(cell, size) + 1}, column ${columnOf(cell, size) + 1}`;
}
