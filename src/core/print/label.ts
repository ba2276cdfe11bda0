import { columnOf } from '../puzzle/grid';
import type { Cell } from '../puzzle/puzzle';

export interface LabelStyle {
  /** In cell widths, as are the other lengths. */
  readonly fontSize: number;
  readonly smallestFontSize: number;
  /** Kept free at each end of the label. */
  readonly margin: number;
  /** A text's width at a font size of 1. */
  readonly widthOf: (text: string) => number;
}

export interface FittedLabel {
  readonly fontSize: number;
  /** More than one only when the smallest font is still too wide. */
  readonly lines: readonly string[];
}

/** A long label runs on into its cage's next cells, then shrinks, then wraps. */
export function fitLabel(
  label: string,
  cells: readonly Cell[],
  size: number,
  { fontSize, smallestFontSize, margin, widthOf }: LabelStyle,
): FittedLabel {
  let run = 1;
  while (cells.includes(cells[0] + run) && columnOf(cells[0] + run, size) > 0) run++;
  const room = run - 2 * margin;
  const fitting = Math.min(fontSize, room / widthOf(label));
  if (fitting >= smallestFontSize) return { fontSize: fitting, lines: [label] };

  const lines = [''];
  for (const character of label) {
    if (widthOf(lines.at(-1) + character) * smallestFontSize > room) lines.push('');
    lines[lines.length - 1] += character;
  }
  return { fontSize: smallestFontSize, lines };
}
