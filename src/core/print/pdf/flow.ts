// Puts grids in rows and rows on pages, in order.
import { inGroupsOf } from '../worksheet';
import type { Box } from './pen';

/** A grid with its captions. Lengths are in points. */
export interface Figure {
  /** The cells along a side. */
  readonly size: number;
  /** The room that its captions need above and below a grid of this width. */
  margins(side: number): { readonly above: number; readonly below: number };
}

export interface Spacing {
  /** More pages are used before cells get smaller than this. */
  readonly smallestCell: number;
  readonly largestCell: number;
  /** The share of the largest cell that would fit, which is what is used. */
  readonly fullness: number;
  /** However small a grid, its captions need this width. */
  readonly narrowest: number;
  /**
   * The grids of a page are equally wide, and a page's `cell` is that of its largest. Otherwise they
   * have equal cells, which saves paper.
   */
  readonly isRegular: boolean;
  readonly mostOnPage?: number;
  readonly columnGap: number;
  readonly rowGap: number;
}

export interface Placed<F extends Figure> {
  readonly figure: F;
  /** The grid's top left corner. */
  readonly x: number;
  readonly y: number;
  readonly cell: number;
}

const TINIEST_CELL = 2;
const PRECISION = 0.05;
/** Spare room widens a gap by at most this much. The rest goes round the grids. */
const MOST_SPREAD = 36;

interface Slot<F> {
  readonly figure: F;
  readonly cell: number;
  readonly width: number;
}

interface GridRow<F> {
  readonly slots: Slot<F>[];
  width: number;
  above: number;
  /** From the top of its grids. */
  depth: number;
}

/** The box of the first page, which may have less room, and that of each later page. */
export type Boxes = readonly [first: Box, later: Box];

/** The figures of each page. Only the first page can be empty, if not even one grid suits it. */
export function paginate<F extends Figure>(
  figures: readonly F[],
  boxes: Boxes,
  spacing: Spacing,
  perPage?: number,
): F[][] {
  if (perPage) {
    const pages = inGroupsOf(perPage, figures);
    const [cramped, usual] = boxes.map((box) => cellOf(pages[0], box, spacing));
    return cramped < Math.min(spacing.smallestCell, usual / 2) ? [[], ...pages] : pages;
  }
  const upToEach = (most: number): F[][] => {
    const pages: F[][] = [];
    for (let rest = figures; rest.length > 0; rest = rest.slice(pages[pages.length - 1].length)) {
      const box = boxes[Math.min(1, pages.length)];
      const fitsAt = (count: number, cell: number): boolean =>
        fits(rest.slice(0, count), cell, box, spacing);
      // A grid that is too large for the paper gets a page to itself, and smaller cells.
      const alone = 0.8 * cellOf(rest.slice(0, 1), boxes[1], spacing);
      let count = fitsAt(1, Math.min(spacing.smallestCell, alone)) || pages.length > 0 ? 1 : 0;
      while (count < Math.min(most, rest.length) && fitsAt(count + 1, spacing.smallestCell))
        count++;
      pages.push(rest.slice(0, count));
    }
    return pages;
  };
  const fewest = upToEach(spacing.mostOnPage ?? Infinity);
  if (spacing.isRegular) return fewest;
  // Eight puzzles go four and four, not six and two.
  const even = upToEach(Math.ceil(figures.length / fewest.length));
  return even.length === fewest.length ? even : fewest;
}

/** The cell for these figures. Where they have room to spare, some of it stays between them. */
export function airyCellOf(figures: readonly Figure[], box: Box, spacing: Spacing): number {
  const largest = cellOf(figures, box, spacing);
  return Math.min(largest, Math.max(spacing.smallestCell, spacing.fullness * largest));
}

/** The largest cell with which the figures fit the box. */
function cellOf(figures: readonly Figure[], box: Box, spacing: Spacing): number {
  const { smallestCell, largestCell } = spacing;
  if (fits(figures, largestCell, box, spacing)) return largestCell;
  const isRoomy = fits(figures, smallestCell, box, spacing);
  let [low, high] = isRoomy ? [smallestCell, largestCell] : [TINIEST_CELL, smallestCell];
  while (high - low > PRECISION) {
    const middle = (low + high) / 2;
    if (fits(figures, middle, box, spacing)) low = middle;
    else high = middle;
  }
  return low;
}

/** `sink` is the share of the spare height above the grids. At 0 a short row starts at the left. */
export function place<F extends Figure>(
  figures: readonly F[],
  cell: number,
  box: Box,
  spacing: Spacing,
  sink: number,
): Placed<F>[] {
  const rows = evenRowsOf(figures, cell, box, spacing);
  const spare = box.height - heightOf(rows, spacing);
  const rowSpread = sink && Math.min(MOST_SPREAD, spare / (rows.length + 1));
  const spreads = rows.map(({ slots, width }) => (box.width - width) / (slots.length - 1));
  const spread = Math.min(MOST_SPREAD, ...spreads.filter(Number.isFinite));
  const widths = rows.map(({ slots, width }) => width + spread * (slots.length - 1));
  let top = box.y + sink * (spare - rowSpread * (rows.length - 1));
  return rows.flatMap(({ slots, above, depth }, row) => {
    const y = top + above;
    top = y + depth + spacing.rowGap + rowSpread;
    let left = box.x + (box.width - (sink > 0 ? widths[row] : Math.max(...widths))) / 2;
    return slots.map(({ figure, cell, width }) => {
      const x = left + (width - figure.size * cell) / 2;
      left += width + spacing.columnGap + spread;
      return { figure, x, y, cell };
    });
  });
}

function fits(figures: readonly Figure[], cell: number, box: Box, spacing: Spacing): boolean {
  const rows = rowsOf(figures, cell, box.width, spacing);
  return rows.every(({ width }) => width <= box.width) && heightOf(rows, spacing) <= box.height;
}

/** Four grids stand two and two, even where three would go side by side. */
function evenRowsOf<F extends Figure>(
  figures: readonly F[],
  cell: number,
  box: Box,
  spacing: Spacing,
): GridRow<F>[] {
  const full = rowsOf(figures, cell, box.width, spacing);
  const even = rowsOf(figures, cell, box.width, spacing, Math.ceil(figures.length / full.length));
  return heightOf(even, spacing) <= heightOf(full, spacing) ? even : full;
}

function rowsOf<F extends Figure>(
  figures: readonly F[],
  cell: number,
  room: number,
  spacing: Spacing,
  mostInRow = Infinity,
): GridRow<F>[] {
  const rows: GridRow<F>[] = [];
  for (const slot of slotsOf(figures, cell, spacing)) {
    const side = slot.figure.size * slot.cell;
    const added = spacing.columnGap + slot.width;
    const last = rows.at(-1);
    if (!last || last.width + added > room || last.slots.length === mostInRow)
      rows.push({ slots: [], width: -spacing.columnGap, above: 0, depth: 0 });
    const row = rows[rows.length - 1];
    const { above, below } = slot.figure.margins(side);
    row.slots.push(slot);
    row.width += added;
    row.above = Math.max(row.above, above);
    row.depth = Math.max(row.depth, side + below);
  }
  return rows;
}

function slotsOf<F extends Figure>(
  figures: readonly F[],
  cell: number,
  { isRegular, largestCell, narrowest }: Spacing,
): Slot<F>[] {
  const largest = Math.max(...figures.map(({ size }) => size));
  return figures.map((figure) => {
    const side = cell * (isRegular ? largest : figure.size);
    const width = Math.max(narrowest, side);
    return { figure, cell: Math.min(largestCell, side / figure.size), width };
  });
}

function heightOf(rows: readonly GridRow<Figure>[], { rowGap }: Spacing): number {
  return rows.reduce((height, { above, depth }) => height + above + depth + rowGap, -rowGap);
}
