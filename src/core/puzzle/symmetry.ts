import { columnOf, rowOf } from './grid';
import { ascending, type Cell } from './puzzle';

export const SYMMETRIES = ['half', 'quarter', 'mirror'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const SYMMETRY_NAMES: Readonly<Record<Symmetry, string>> = {
  half: 'half turn',
  quarter: 'quarter turn',
  mirror: 'mirror',
};

/** Where one turn, or the mirror between left and right, takes a cell. */
export function imageOf(cell: Cell, symmetry: Symmetry, size: number): Cell {
  const [row, column, last] = [rowOf(cell, size), columnOf(cell, size), size - 1];
  switch (symmetry) {
    case 'half':
      return (last - row) * size + last - column;
    case 'quarter':
      return column * size + last - row;
    case 'mirror':
      return row * size + last - column;
  }
}

/** A cage and then its images. A cage that overlaps an image of itself is joined with it. */
export function withImages(cells: readonly Cell[], symmetry: Symmetry, size: number): Cell[][] {
  const cages = [ascending(cells)];
  for (;;) {
    const image = ascending(cages[cages.length - 1].map((cell) => imageOf(cell, symmetry, size)));
    const added = image.filter((cell) => !cells.includes(cell));
    if (added.length === 0) return cages;
    if (added.length < image.length) return withImages([...cells, ...added], symmetry, size);
    cages.push(image);
  }
}
