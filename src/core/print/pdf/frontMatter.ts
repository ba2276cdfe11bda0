// The pages of a book before its puzzles.
import type { Level } from '../../puzzle/level';
import type { Puzzle } from '../../puzzle/puzzle';
import { sizeName } from '../../puzzle/words';
import { pictureOf } from '../picture';
import type { Exercise } from '../worksheet';
import { drawHeading, drawLevelMarks, HEADING_HEIGHT, textBox, type BookPage } from './bookPage';
import type { Box, Pen } from './pen';
import type { Press } from './press';
import { exampleBlock, rulesOf, withoutWidow } from './rulesText';
import { FAINT, LEADING, type TextStyle } from './typesetter';

export interface ContentsEntry {
  readonly name: string;
  readonly page: number;
  readonly level?: Level;
  /** Under the name: how many puzzles, and of what sizes. */
  readonly summary?: string;
  /** The section's puzzles that have titles. They are listed if the page has room for all. */
  readonly titles?: readonly { readonly name: string; readonly page: number }[];
}

/** "24 puzzles · 4×4 – 6×6" */
export function summaryOf({ words }: Press, exercises: readonly Exercise[]): string {
  const sizes = exercises.map(({ puzzle }) => puzzle.size);
  const ends = new Set([Math.min(...sizes), Math.max(...sizes)].map(sizeName));
  return `${words.puzzleCount(exercises.length)} · ${[...ends].join(' – ')}`;
}

export function titlePage(
  press: Press,
  exercises: readonly Exercise[],
  levels: readonly string[],
): BookPage {
  const { typesetter, manuscript } = press;
  const { title, author = '', notation } = manuscript;
  const draw = (pen: Pen, box: Box): void => {
    const centre = box.x + box.width / 2;
    const unit = box.width / 330;
    const centred = (size: number, more?: Partial<TextStyle>): TextStyle => ({
      size: size * unit,
      align: 'centre',
      ...more,
    });
    const write = (text: string, y: number, style: TextStyle): void =>
      pen.write(text, centre, y, typesetter.shrunk(text, box.width, style));
    const style = titleStyle(press, box.width, centred(40, { bold: true }));
    const lines = balanced(press, title, box.width, style);
    const rule = box.y + 0.29 * box.height;
    lines
      .toReversed()
      .forEach((line, index) =>
        pen.write(line, centre, rule - 24 * unit - 1.15 * index * style.size, style),
      );
    pen.rule(centre - 24 * unit, centre + 24 * unit, rule, 2.5, 0);
    write(summaryOf(press, exercises), rule + 30 * unit, centred(14));
    write(levels.join(' · '), rule + 49 * unit, centred(10.5, { grey: FAINT }));

    const { puzzle } = exercises.find(({ puzzle }) => puzzle.size >= 4) ?? exercises[0];
    const side = 0.46 * box.width;
    const cell = side / puzzle.size;
    const shaded = puzzle.cages.flatMap(({ cells }, index) => (index % 3 === 0 ? cells : []));
    const picture = pictureOf(puzzle, { cellPoints: cell, notation, shaded });
    pen.picture(picture, centre - side / 2, box.y + 0.51 * box.height, cell);
    write(author, box.y + 0.97 * box.height, centred(14, { bold: true }));
  };
  return { isUnnumbered: true, draw };
}

/** The largest type in which the title takes three lines at most, and no word is broken. */
function titleStyle(
  { typesetter, manuscript }: Press,
  width: number,
  largest: TextStyle,
): TextStyle {
  const { title } = manuscript;
  const sizes = title.split(/\s/).map((word) => typesetter.shrunk(word, width - 1, largest).size);
  let style = { ...largest, size: Math.min(...sizes) };
  const depthOf = (): number => typesetter.wrap(title, width, style).length * style.size;
  while (depthOf() > 2.2 * largest.size) style = { ...style, size: 0.95 * style.size };
  return style;
}

/** As many lines as the width asks for, but of much the same length. */
function balanced({ typesetter }: Press, text: string, width: number, style: TextStyle): string[] {
  const { length } = typesetter.wrap(text, width, style);
  const widest = Math.max(...text.split(/\s/).map((word) => typesetter.widthOf(word, style)));
  let room = width;
  while (
    length > 1 &&
    room - 4 > widest &&
    typesetter.wrap(text, room - 4, style).length === length
  )
    room -= 4;
  return typesetter.wrap(text, room, style);
}

/** The back of the title page. */
export function imprintPage({ typesetter, manuscript, imprint }: Press): BookPage {
  const draw = (pen: Pen, box: Box): void => {
    const style: TextStyle = { size: 8, grey: FAINT };
    const { title, author } = manuscript;
    const text = [title, ...(author ? [author] : []), '', ...imprint].join('\n');
    const lines = typesetter.wrap(text, box.width, style);
    pen.writeLines(lines, box.x, box.y + box.height - lines.length * LEADING * style.size, style);
  };
  return { isUnnumbered: true, draw };
}

export function contentsPage(press: Press, entries: readonly ContentsEntry[]): BookPage {
  const { typesetter, words } = press;
  const [entryHeight, summaryHeight, titleHeight] = [30, 14, 14];
  const draw = (pen: Pen, box: Box): void => {
    const right = box.x + box.width;
    const drawLine = (name: string, page: number, x: number, y: number, style: TextStyle): void => {
      const fitted = typesetter.shrunk(name, right - x - 40, style);
      const dots: TextStyle = { size: 8, grey: FAINT, align: 'right' };
      const room = right - 26 - x - typesetter.widthOf(name, fitted) - 4;
      pen.write(name, x, y, fitted);
      pen.write(
        ' .'.repeat(Math.floor(room / typesetter.widthOf(' .', dots))),
        right - 26,
        y,
        dots,
      );
      pen.write(String(page), right, y, { ...style, align: 'right' });
    };
    const fullHeight = entries.reduce(
      (height, { summary, titles = [] }) =>
        height + entryHeight + (summary ? summaryHeight : 0) + titles.length * titleHeight,
      HEADING_HEIGHT,
    );
    drawHeading(press, pen, box, words.contents);
    let y = box.y + HEADING_HEIGHT - 10;
    for (const { name, page, level, summary, titles = [] } of entries) {
      drawLine(name, page, box.x, (y += entryHeight), { size: 12, bold: true });
      if (level && summary) {
        drawLevelMarks(pen, level, box.x + 33, (y += summaryHeight) - 0.5, 5);
        pen.write(summary, box.x + 41, y, { size: 8.5, grey: FAINT });
      }
      for (const title of fullHeight <= box.height ? titles : [])
        drawLine(title.name, title.page, box.x + 41, (y += titleHeight), { size: 9 });
    }
  };
  return { draw };
}

/** The rules, and below them the example. It gets the next page if they leave it no room. */
export function rulesPages(press: Press, puzzles: readonly Puzzle[]): BookPage[] {
  const { typesetter, words, manuscript } = press;
  const { width, height } = textBox(press);
  const fontSize = width > 400 ? 11.5 : 9.5;
  const indent = manuscript.rules === undefined ? 1.3 * fontSize : 0;
  const paragraphs = rulesOf(press, puzzles).map((text) =>
    typesetter.wrap(withoutWidow(text), width - indent, { size: fontSize }),
  );
  const gap = 0.5 * fontSize;
  const rulesHeight = paragraphs.flat().length * LEADING * fontSize + paragraphs.length * gap;
  const subheading = 4 * fontSize;
  const exampleTop = HEADING_HEIGHT + rulesHeight + subheading;
  const examples = [3.2, 2.9, 2.6, 2.3].map((share) =>
    exampleBlock(press, puzzles, { width, isAcross: false, cell: share * fontSize, fontSize }),
  );
  const fitting = examples.find((example) => exampleTop + example.height <= height);
  const drawRules = (pen: Pen, box: Box): void => {
    drawHeading(press, pen, box, words.howToPlay);
    let y = box.y + HEADING_HEIGHT - 4;
    for (const lines of paragraphs) {
      const bullet = { x: box.x, y: y + 0.55 * fontSize, width: 3.5, height: 3.5 };
      if (indent > 0) pen.fill(bullet, 0);
      y = pen.writeLines(lines, box.x + indent, y, { size: fontSize }) + gap;
    }
    if (!fitting) return;
    const baseline = box.y + exampleTop - 1.4 * fontSize;
    pen.write(words.example, box.x, baseline, { size: 1.4 * fontSize, bold: true });
    fitting.draw(pen, box.x, box.y + exampleTop);
  };
  const drawExample = (pen: Pen, box: Box): void => {
    drawHeading(press, pen, box, words.example);
    examples[0].draw(pen, box.x, box.y + HEADING_HEIGHT);
  };
  return [{ draw: drawRules }, ...(fitting ? [] : [{ draw: drawExample }])];
}
