import type { Puzzle } from '../../puzzle/puzzle';
import { sizeName } from '../../puzzle/words';
import { digitsCaptionOf } from '../rules';
import { WRITABLE_CELL, type Exercise } from '../worksheet';
import { cellsOf, drawFigures, figureOf, type GridFigure, type GridPage } from './figures';
import { paginate, type Spacing } from './flow';
import type { Box, Pen } from './pen';
import type { Press } from './press';
import { exampleBlock, rulesOf, type TextBlock } from './rulesText';
import { FAINT, LEADING, type TextStyle } from './typesetter';

/** 10 mm at the sides. */
const MARGIN = 28;
const BOTTOM_MARGIN = 36;
const TITLE_BASELINE = 48;
const NAME_BASELINE = TITLE_BASELINE + 24;
const RULES_TOP = NAME_BASELINE + 8;
const RULES: TextStyle = { size: 8.5 };
const GAP = 8;
/** Narrower paper has no room for the example's texts beside their grids. */
const WIDE_PAPER = 500;
const PUZZLES: Spacing = {
  smallestCell: WRITABLE_CELL,
  // A 3×3 that filled the page would look absurd.
  largestCell: 90,
  narrowest: 76,
  isRegular: false,
  fullness: 0.93,
  columnGap: 14,
  rowGap: 10,
};
const KEY: Spacing = {
  smallestCell: 22,
  largestCell: 30,
  fullness: 0.96,
  narrowest: 76,
  isRegular: true,
  columnGap: 18,
  rowGap: 12,
};

interface Numbered extends Exercise {
  readonly number: number;
}

interface Handout {
  readonly exercises: readonly Numbered[];
  /** Its place among its pupil's sheets, from 0. */
  readonly place: number;
  /** Tells the sheets of a class or a course apart. */
  readonly label: string;
}

export function drawSheets(press: Press): void {
  const { pupils, example, answers, perPage } = press.manuscript;
  const handouts = handoutsOf(press);
  // Every pupil gets the same words, and so the same room for grids.
  const rules = pupils[0].map((_, place) =>
    rulesBlock(press, puzzlesIn(pupils.flatMap((sheets) => sheets[place]))),
  );
  const worked = example ? [workedBlock(press, puzzlesIn(pupils.flatMap(([first]) => first)))] : [];
  const pages = handouts.flatMap(({ exercises, place, label }) => {
    const blocks = [[rules[place], ...(place === 0 ? worked : [])], [rules[place]]];
    const [first, later] = blocks.map((above) =>
      boxBelow(
        press,
        above.reduce((top, { height }) => top + height + GAP, RULES_TOP),
      ),
    );
    const figures = exercises.map((exercise) => puzzleFigure(press, exercise));
    return paginate(figures, [first, later], PUZZLES, perPage).map((figures, page) => ({
      figures,
      box: page === 0 ? first : later,
      blocks: blocks[Math.min(1, page)],
      label,
    }));
  });
  const cells = cellsOf(pages, PUZZLES);
  for (const [index, page] of pages.entries()) {
    const pen = startPage(press, press.manuscript.title, page.label);
    drawNameLine(press, pen);
    let top = RULES_TOP;
    for (const block of page.blocks) {
      block.draw(pen, MARGIN, top);
      top += block.height + GAP;
    }
    drawFigures(pen, page, cells[index], PUZZLES, 0.25);
  }
  if (answers) drawKey(press, handouts);
}

function handoutsOf({ manuscript: { pupils }, words }: Press): Handout[] {
  const labelOf = (pupil: number, place: number, count: number): string => {
    const isClass = pupils.length > 1;
    if (count === 1) return isClass ? words.sheet(pupil + 1) : '';
    return `${isClass ? `${words.set(pupil + 1)} · ` : ''}${words.sheetOf(place + 1, count)}`;
  };
  let number = 0;
  return pupils.flatMap((sheets, pupil) =>
    sheets.map((sheet, place) => ({
      exercises: sheet.map((exercise) => ({ ...exercise, number: ++number })),
      place,
      label: labelOf(pupil, place, sheets.length),
    })),
  );
}

function puzzlesIn(exercises: readonly Exercise[]): Puzzle[] {
  return exercises.map(({ puzzle }) => puzzle);
}

function rulesBlock(press: Press, puzzles: readonly Puzzle[]): TextBlock {
  const text = rulesOf(press, puzzles).join(press.manuscript.rules === undefined ? ' ' : '\n');
  const lines = text ? press.typesetter.wrap(text, press.width - 2 * MARGIN, RULES) : [];
  return {
    height: lines.length * LEADING * RULES.size,
    draw: (pen, x, y) => pen.writeLines(lines, x, y, RULES),
  };
}

function workedBlock(press: Press, puzzles: readonly Puzzle[]): TextBlock {
  const width = press.width - 2 * MARGIN;
  const style = { width, isAcross: true, isTextBelow: width < WIDE_PAPER, cell: 22, fontSize: 8 };
  const steps = exampleBlock(press, puzzles, style);
  const heading = 16;
  return {
    height: heading + steps.height + GAP,
    draw(pen, x, y) {
      pen.write(press.words.example, x, y + 9, { size: 9.5, bold: true });
      steps.draw(pen, x, y + heading);
      pen.rule(x, x + width, y + heading + steps.height + GAP);
    },
  };
}

function puzzleFigure(press: Press, { puzzle, level, number }: Numbered): GridFigure {
  const { words } = press;
  return figureOf(press, puzzle, {
    name: words.puzzle(number),
    aside: level ? `${sizeName(puzzle.size)} · ${words.levels[level]}` : sizeName(puzzle.size),
    note: digitsCaptionOf(puzzle, words),
    fontSize: 10,
  });
}

/** The clues are drawn too, so that a key from other puzzles is seen not to match. */
function drawKey(press: Press, handouts: readonly Handout[]): void {
  const { words, manuscript } = press;
  const figures = handouts.flatMap(({ exercises, label }) =>
    exercises.map(({ puzzle, solution, flaw, number }) => {
      const note = flaw && words.flaws[flaw];
      const captions = { name: words.puzzle(number), aside: label, note, fontSize: 8.5 };
      return figureOf(press, puzzle, captions, { digits: solution });
    }),
  );
  const box = boxBelow(press, TITLE_BASELINE + 20);
  const pages = paginate(figures, [box, box], KEY).map((figures): GridPage => ({ figures, box }));
  const cells = cellsOf(pages, KEY);
  const title = [words.answers, manuscript.title].filter(Boolean).join(' · ');
  for (const [index, page] of pages.entries())
    drawFigures(startPage(press, title, ''), page, cells[index], KEY, 0);
}

function boxBelow({ width, height }: Press, top: number): Box {
  return { x: MARGIN, y: top, width: width - 2 * MARGIN, height: height - BOTTOM_MARGIN - top };
}

function startPage(press: Press, title: string, label: string): Pen {
  const { typesetter, width, height, imprint, manuscript } = press;
  const pen = press.addPage();
  const labelStyle: TextStyle = { size: 10, grey: FAINT, align: 'right' };
  const room = width - 2 * MARGIN;
  const titleRoom = room - (label ? typesetter.widthOf(label, labelStyle) + 16 : 0);
  const titleStyle = typesetter.shrunk(title, titleRoom, { size: 18, bold: true });
  pen.write(title, MARGIN, TITLE_BASELINE, titleStyle);
  pen.write(label, width - MARGIN, TITLE_BASELINE, labelStyle);
  const foot = manuscript.course ? imprint.join(' · ') : '';
  const footStyle = typesetter.shrunk(foot, room, { size: 7, grey: FAINT });
  pen.write(foot, MARGIN, height - BOTTOM_MARGIN + 14, footStyle);
  return pen;
}

function drawNameLine({ typesetter, words, width }: Press, pen: Pen): void {
  const style: TextStyle = { size: 9.5 };
  const right = width - MARGIN;
  const dateLeft = right - 0.16 * width - typesetter.widthOf(words.date, style);
  for (const [word, from, to] of [
    [words.name, MARGIN, dateLeft - 14],
    [words.date, dateLeft, right],
  ] as const) {
    pen.write(word, from, NAME_BASELINE, style);
    pen.rule(from + typesetter.widthOf(word, style) + 5, to, NAME_BASELINE + 1.5);
  }
}
