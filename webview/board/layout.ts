import { freeCells, type Draft, type PlacedCageLine } from '../../src/core/language/draft';
import { fitLabel, type FittedLabel } from '../../src/core/print/label';
import { labelOf, type Cell } from '../../src/core/puzzle/puzzle';
import { classicRules, type Rules } from '../../src/core/puzzle/rules';
import type { FontSize } from '../../src/protocol/settings';

/** In cell widths. A label ends at 0.35, above the digit and the marks at every size. */
export const FONTS: Record<FontSize, { digit: number; label: number; mark: number }> = {
  small: { digit: 0.4, label: 0.19, mark: 0.19 },
  medium: { digit: 0.5, label: 0.235, mark: 0.22 },
  large: { digit: 0.6, label: 0.28, mark: 0.25 },
};
/** In pixels. A label that is still too wide is narrowed, and then cut short. */
const SMALLEST_LABEL = 10;
const SMALLEST_LABEL_SHARE = 0.15;
const NARROWEST_LABEL = 0.74;
const LABEL_MARGIN = 0.085;
export const SIGN = /[+−×÷]$/;
/** In ems, as board.css draws it. */
const SIGN_WIDTH = 0.8;

export interface Label {
  readonly text: string;
  /** In cell widths. */
  readonly fontSize: number;
  /** The share of its natural width at which it is drawn. */
  readonly stretch: number;
}

export interface DrawnCage {
  readonly cells: readonly Cell[];
  readonly clue: string;
  readonly hidesSign: boolean;
  readonly isOpen: boolean;
  /** The clue as it fits, cut short if it must be. */
  readonly label: Label;
}

/** What can be drawn of a text, finished or not. */
export interface Layout extends Rules {
  readonly fontSize: FontSize;
  readonly cages: readonly DrawnCage[];
  readonly free: readonly Cell[];
}

export function layoutOf(draft: Draft, fontSize: FontSize, cellPixels: number): Layout {
  const { size, values } = draft.rules ?? classicRules(0);
  const cages = draft.cageLines
    .filter(({ cells }) => cells.length > 0)
    .map((line) => ({
      cells: line.cells,
      clue: clueOf(line),
      isOpen: line.isOpen,
      hidesSign: line.cage?.operator === 'hidden',
      label: fitted(clueOf(line), line.cells, size, fontSize, cellPixels),
    }));
  return { size, values, fontSize, cages, free: freeCells(draft) };
}

export function fitted(
  clue: string,
  cells: readonly Cell[],
  size: number,
  font: FontSize,
  cellPixels: number,
): Label {
  const smallest = Math.max(SMALLEST_LABEL_SHARE, SMALLEST_LABEL / cellPixels);
  const fontSize = Math.max(smallest, FONTS[font].label);
  const margin = LABEL_MARGIN;
  const fit = (text: string): FittedLabel =>
    fitLabel(text, cells, size, {
      fontSize,
      smallestFontSize: smallest * NARROWEST_LABEL,
      margin,
      widthOf,
    });
  let text = clue;
  for (
    let kept = Math.min(clue.length - 2, 4 * size);
    kept > 0 && fit(text).lines.length > 1;
    kept--
  )
    text = `${clue.slice(0, kept)}…${SIGN.exec(clue)?.[0] ?? ''}`;
  const fitting = fit(text).fontSize;
  return { text, fontSize: Math.max(smallest, fitting), stretch: Math.min(1, fitting / smallest) };
}

function clueOf({ cage, target, operator }: PlacedCageLine): string {
  return target === undefined ? '?' : labelOf(cage ?? { target, operator: operator ?? 'given' });
}

const ruler = document.createElement('canvas').getContext('2d');

function widthOf(text: string): number {
  if (!ruler) throw new Error('Text cannot be measured.');
  ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text.replace(SIGN, '')).width / 100 + (SIGN.test(text) ? SIGN_WIDTH : 0);
}
