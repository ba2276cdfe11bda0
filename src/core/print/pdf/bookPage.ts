// What the pages of a book share: margins, running heads, page numbers and headings.
import { LEVELS, type Level } from '../../puzzle/level';
import { capitalised } from '../../puzzle/words';
import type { Box, Pen } from './pen';
import type { Press } from './press';
import { FAINT, type TextStyle } from './typesetter';

/** 0.75 and 0.5 inches. The binding swallows some of the inner one. */
const INNER_MARGIN = 54;
const OUTER_MARGIN = 36;
const TOP_MARGIN = 58;
const BOTTOM_MARGIN = 54;
export const HEADING_HEIGHT = 52;

/** A page that is planned, and is drawn once every page has its number. */
export interface BookPage {
  /** The running head of a right-hand page. Without one, a page has no head. */
  readonly head?: string;
  readonly isUnnumbered?: boolean;
  draw(pen: Pen, box: Box): void;
}

export const BLANK_PAGE: BookPage = { isUnnumbered: true, draw: () => undefined };

/** Page 1 and every odd page are right-hand pages, bound at their left. */
export function textBox({ width, height }: Press, number = 1): Box {
  return {
    x: number % 2 === 1 ? INNER_MARGIN : OUTER_MARGIN,
    y: TOP_MARGIN,
    width: width - INNER_MARGIN - OUTER_MARGIN,
    height: height - TOP_MARGIN - BOTTOM_MARGIN,
  };
}

export function below(depth: number, box: Box): Box {
  return { ...box, y: box.y + depth, height: box.height - depth };
}

export function drawBookPage(press: Press, page: BookPage, number: number): void {
  const pen = press.addPage();
  const box = textBox(press, number);
  const isRightHand = number % 2 === 1;
  const [edge, align] = isRightHand ? [box.x + box.width, 'right' as const] : [box.x, undefined];
  if (page.head) {
    const head = isRightHand ? page.head : press.manuscript.title;
    const style = press.typesetter.shrunk(head, box.width, { size: 8, grey: FAINT, align });
    pen.write(head, edge, box.y - 20, style);
    pen.rule(box.x, box.x + box.width, box.y - 14, 0.4);
  }
  page.draw(pen, box);
  if (!page.isUnnumbered)
    pen.write(String(number), edge, box.y + box.height + 24, { size: 9, bold: true, align });
}

export function drawHeading({ typesetter }: Press, pen: Pen, box: Box, text: string): void {
  const style: TextStyle = typesetter.shrunk(text, 0.75 * box.width, { size: 24, bold: true });
  pen.write(text, box.x, box.y + 18, style);
  pen.rule(box.x, box.x + box.width, box.y + 31, 2, 0);
}

export function levelName({ words }: Press, level: Level): string {
  return capitalised(words.levels[level]);
}

/** A square for each level, black up to this one. They stand on `baseline` and end at `right`. */
export function drawLevelMarks(
  pen: Pen,
  level: Level,
  right: number,
  baseline: number,
  side: number,
): void {
  const pitch = 1.4 * side;
  for (const index of LEVELS.keys()) {
    const x = right - side - (LEVELS.length - 1 - index) * pitch;
    const square = { x, y: baseline - side, width: side, height: side };
    pen.fill(square, index <= LEVELS.indexOf(level) ? 0 : 0.82);
  }
}
