import { fitLabel } from '../../src/core/print/label';
import { freeCells, type Draft, type PlacedCageLine } from '../../src/core/language/draft';
import type { FontSize } from '../../src/protocol/settings';
import { labelOf, type Cell } from '../../src/core/puzzle/puzzle';

/** In cell widths. A label ends at 0.35, above the digit and the marks at every size. */
export const FONTS: Record<FontSize, { digit: number; label: number; mark: number }> = {
  small: { digit: 0.4, label: 0.19, mark: 0.19 },
  medium: { digit: 0.5, label: 0.235, mark: 0.22 },
  large: { digit: 0.6, label: 0.28, mark: 0.25 },
};
const SMALLEST_LABEL = 0.15;
const LABEL_MARGIN = 0.11;
/** A label's sign is drawn larger and lighter than its digits, or ÷ would look like +. */
export const SIGN = /[+−×÷]$/;
export const SIGN_SCALE = 1.25;

export interface Label {
  readonly text: string;
  readonly fontSize: number;
}

export interface DrawnCage {
  readonly cells: readonly Cell[];
  readonly clue: string;
  /** The clue as it fits, cut short if it must be. */
  readonly label: Label;
}

/** What can be drawn of a text, finished or not. */
export interface Layout {
  readonly size: number;
  readonly fontSize: FontSize;
  readonly cages: readonly DrawnCage[];
  readonly free: readonly Cell[];
}

export function layoutOf(draft: Draft, fontSize: FontSize): Layout {
  const size = draft.size ?? 0;
  const cages = draft.cageLines
    .filter(({ cells }) => cells.length > 0)
    .map((line) => ({
      cells: line.cells,
      clue: clueOf(line),
      label: fitted(clueOf(line), line.cells, size, fontSize),
    }));
  return { size, fontSize, cages, free: freeCells(draft) };
}

export function fitted(clue: string, cells: readonly Cell[], size: number, font: FontSize): Label {
  const style = {
    fontSize: FONTS[font].label,
    smallestFontSize: SMALLEST_LABEL,
    margin: LABEL_MARGIN,
    widthOf,
  };
  const { fontSize, lines } = fitLabel(clue, cells, size, style);
  return { fontSize, text: lines.length === 1 ? clue : `${lines[0].slice(0, -3)}…${clue.at(-1)}` };
}

function clueOf({ cage, target, operator }: PlacedCageLine): string {
  return target === undefined ? '?' : labelOf(cage ?? { target, operator: operator ?? 'given' });
}

const ruler = document.createElement('canvas').getContext('2d');

function widthOf(text: string): number {
  if (!ruler) throw new Error('Text cannot be measured.');
  ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  const sign = ruler.measureText(SIGN.exec(text)?.[0] ?? '').width;
  return (ruler.measureText(text).width + (SIGN_SCALE - 1) * sign) / 100;
}
