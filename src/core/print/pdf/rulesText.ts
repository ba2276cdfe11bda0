// The rules and the worked example, which sheets and books share.
import type { Puzzle } from '../../puzzle/puzzle';
import { exampleFor } from '../example';
import { pictureOf } from '../picture';
import { rulesFor } from '../rules';
import type { Pen } from './pen';
import type { Press } from './press';
import { LEADING, type TextStyle } from './typesetter';

/** Something whose height is known before it is drawn. */
export interface TextBlock {
  readonly height: number;
  draw(pen: Pen, x: number, y: number): void;
}

export interface ExampleStyle {
  readonly width: number;
  /** Whether the steps stand side by side, or one below another. */
  readonly isAcross: boolean;
  /** Whether each text stands under its grid, or beside it. */
  readonly isTextBelow?: boolean;
  readonly cell: number;
  readonly fontSize: number;
}

/** Our sentences, or the paragraphs of the teacher's own text. */
export function rulesOf({ manuscript, words }: Press, puzzles: readonly Puzzle[]): string[] {
  const { rules, notation } = manuscript;
  return rules === undefined ? rulesFor(puzzles, words, notation) : paragraphsOf(rules);
}

export function paragraphsOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Keeps a short last word from standing on a line alone. */
export function withoutWidow(text: string): string {
  return text.replace(/ (?=\S{1,5}$)/, '\u00a0');
}

export function exampleBlock(
  { manuscript: { notation }, words, typesetter }: Press,
  puzzles: readonly Puzzle[],
  { width, isAcross, isTextBelow, cell, fontSize }: ExampleStyle,
): TextBlock {
  const { puzzle, steps } = exampleFor(puzzles, words, notation);
  const style: TextStyle = { size: fontSize };
  const [side, gap] = [cell * puzzle.size, 1.2 * fontSize];
  const indent = isTextBelow ? 0 : side + (isAcross ? 0.8 : 1.6) * fontSize;
  const textTop = isTextBelow ? side + 0.6 * fontSize : 0;
  const pitch = isAcross ? (width + gap) / steps.length : width + gap;
  const texts = steps.map(({ text }, index) =>
    typesetter.wrap(withoutWidow(`${index + 1}.\u00a0${text}`), pitch - gap - indent, style),
  );
  const heights = texts.map(({ length }) => textTop + length * LEADING * fontSize);
  const depth = Math.max(side, ...heights) + gap;
  return {
    height: depth * (isAcross ? 1 : steps.length) - gap,
    draw(pen, left, top) {
      steps.forEach(({ digits, shaded }, index) => {
        const [x, y] = isAcross ? [left + index * pitch, top] : [left, top + index * depth];
        pen.picture(pictureOf(puzzle, { cellPoints: cell, notation, digits, shaded }), x, y, cell);
        const drop = isAcross ? textTop - 2 : Math.max(0, side - heights[index]) / 2;
        pen.writeLines(texts[index], x + indent, y + drop, style);
      });
    },
  };
}
