import { pictureOf, type Look } from '../picture';
import type { Puzzle } from '../../puzzle/puzzle';
import { airyCellOf, place, type Figure, type Spacing } from './flow';
import type { Box, Pen } from './pen';
import type { Press } from './press';
import { FAINT, LEADING, type TextStyle } from './typesetter';

export interface Captions {
  /** Above the grid, at the left. */
  readonly name: string;
  /** Sets the name in white on black. */
  readonly hasBadge?: boolean;
  /** After the name, on several lines if need be. */
  readonly title?: string;
  /** Above the grid, at the right. */
  readonly aside?: string;
  /** Below the grid. */
  readonly note?: string;
  readonly fontSize: number;
}

export interface GridFigure extends Figure {
  draw(pen: Pen, x: number, y: number, cell: number): void;
}

/** From the captions' baseline to the grid, and between two captions, at a font size of 1. */
const CLEARANCE = 0.55;
const NOTE_DROP = 1.4;
const MOST_TITLE_LINES = 3;
const SMALL = 0.84;

export function figureOf(
  { typesetter, manuscript }: Press,
  puzzle: Puzzle,
  { name, hasBadge, title = '', aside = '', note = '', fontSize }: Captions,
  look: Omit<Look, 'cellPoints'> = {},
): GridFigure {
  const nameStyle: TextStyle = { size: fontSize, bold: true };
  const titleStyle: TextStyle = { size: 0.92 * fontSize };
  const small: TextStyle = { size: SMALL * fontSize };
  const nameWidth = typesetter.widthOf(name, nameStyle);
  const badgeWidth = Math.max(1.7 * fontSize, nameWidth + 0.7 * fontSize);
  const indent = (hasBadge ? badgeWidth : nameWidth) + CLEARANCE * fontSize;
  // From the top of the captions to their first baseline, and from their last to the grid.
  const [ascent, descent] = hasBadge ? [1.05, 0.85] : [0.8, CLEARANCE];
  const titleAt = (side: number): { lines: string[]; style: TextStyle } => {
    const room = Math.max(side - indent, 4 * fontSize);
    for (let style = titleStyle; ; style = { size: 0.9 * style.size }) {
      const lines = typesetter.wrap(title, room, style);
      if (lines.length <= MOST_TITLE_LINES) return { lines, style };
    }
  };
  const margins: Figure['margins'] = (side) => {
    const { lines, style } = titleAt(side);
    return {
      above: (ascent + descent) * fontSize + (lines.length - 1) * LEADING * style.size,
      below: note ? NOTE_DROP * fontSize : 0,
    };
  };
  return {
    size: puzzle.size,
    margins,
    draw(pen, x, y, cell) {
      const side = cell * puzzle.size;
      const baseline = y - margins(side).above + ascent * fontSize;
      // Over a small grid the captions shrink together.
      const scale = Math.min(1, side / (indent + typesetter.widthOf(aside, small)));
      if (hasBadge) {
        pen.fill(
          { x, y: baseline - ascent * fontSize, width: badgeWidth, height: 1.4 * fontSize },
          0,
        );
        pen.write(name, x + badgeWidth / 2, baseline, { ...nameStyle, grey: 1, align: 'centre' });
      } else pen.write(name, x, baseline, { ...nameStyle, size: scale * fontSize });
      const { lines, style } = titleAt(side);
      pen.writeLines(lines, x + indent, baseline - style.size, style);
      pen.write(aside, x + side, baseline, {
        size: scale * small.size,
        grey: FAINT,
        align: 'right',
      });
      pen.write(
        note,
        x,
        y + side + 0.9 * NOTE_DROP * fontSize,
        typesetter.shrunk(note, side, small),
      );
      const { notation } = manuscript;
      pen.picture(pictureOf(puzzle, { ...look, notation, cellPoints: cell }), x, y, cell);
    },
  };
}

export interface GridPage {
  readonly figures: readonly GridFigure[];
  readonly box: Box;
}

/** The size of cell for each page. A page that is not full takes that of a like page that is. */
export function cellsOf(pages: readonly GridPage[], spacing: Spacing): number[] {
  const kinds = pages.map(({ figures }) => Math.max(...figures.map(({ size }) => size)));
  const cells = pages.map(({ figures, box }) => airyCellOf(figures, box, spacing));
  return cells.map((cell, page) => {
    const isFuller = (other: number): boolean =>
      kinds[other] === kinds[page] && pages[other].figures.length > pages[page].figures.length;
    const fuller = cells.filter((_, other) => isFuller(other));
    return fuller.length > 0 ? Math.min(cell, Math.max(...fuller)) : cell;
  });
}

export function drawFigures(
  pen: Pen,
  { figures, box }: GridPage,
  cell: number,
  spacing: Spacing,
  sink: number,
): void {
  for (const placed of place(figures, cell, box, spacing, sink))
    placed.figure.draw(pen, placed.x, placed.y, placed.cell);
}
