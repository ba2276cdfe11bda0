import { LEVELS, type Level } from '../../puzzle/level';
import { hasHiddenSigns } from '../../puzzle/puzzle';
import { sizeName } from '../../puzzle/words';
import { byScore } from '../makeCourse';
import { digitsCaptionOf } from '../rules';
import { WRITABLE_CELL, type Exercise } from '../worksheet';
import {
  below,
  BLANK_PAGE,
  drawBookPage,
  drawHeading,
  drawLevelMarks,
  HEADING_HEIGHT,
  levelName,
  textBox,
  type BookPage,
} from './bookPage';
import { cellsOf, drawFigures, figureOf, type GridFigure } from './figures';
import { paginate, type Spacing } from './flow';
import {
  contentsPage,
  imprintPage,
  rulesPages,
  summaryOf,
  titlePage,
  type ContentsEntry,
} from './frontMatter';
import type { Press } from './press';

const ANSWERS: Spacing = {
  smallestCell: 11,
  largestCell: 18,
  narrowest: 52,
  isRegular: true,
  fullness: 1,
  columnGap: 12,
  rowGap: 9,
};

interface Chapter {
  readonly name: string;
  readonly level?: Level;
  readonly figures: readonly GridFigure[];
  readonly spacing: Spacing;
  readonly perPage?: number;
}

export function drawBook(press: Press): void {
  const { manuscript, words } = press;
  const ordered = byScore(manuscript.pupils.flat(2));
  if (ordered.some(({ flaw }) => flaw))
    throw new Error('Each puzzle of a book needs exactly one solution.');
  const sections = LEVELS.map((level) => ({
    level,
    name: levelName(press, level),
    exercises: ordered.filter((exercise) => exercise.level === level),
  })).filter(({ exercises }) => exercises.length > 0);
  const all = sections.flatMap(({ exercises }) => exercises);
  const numberOf = (exercise: Exercise): string => String(all.indexOf(exercise) + 1);

  const entries: ContentsEntry[] = [];
  const names = sections.map(({ name }) => name);
  const pages = [titlePage(press, all, names), imprintPage(press), contentsPage(press, entries)];
  entries.push({ name: words.howToPlay, page: pages.length + 1 });
  const puzzles = all.map(({ puzzle }) => puzzle);
  pages.push(...rulesPages(press, puzzles));

  const spacing = puzzleSpacing(press);
  for (const { level, name, exercises } of sections) {
    const figures = exercises.map((exercise) => puzzleFigure(press, exercise, numberOf(exercise)));
    const planned = pagesOf(press, { name, level, figures, spacing, perPage: manuscript.perPage });
    const page = pages.length + 1;
    const titles = exercises.flatMap((exercise, index) => {
      const offset = planned.findIndex((each) => each.figures.includes(figures[index]));
      const name = `${numberOf(exercise)}  ${exercise.title}`;
      return exercise.title ? [{ name, page: page + offset }] : [];
    });
    entries.push({ name, page, level, summary: summaryOf(press, exercises), titles });
    pages.push(...planned);
  }

  // The answers start on a right-hand page.
  if (pages.length % 2 === 1) pages.push(BLANK_PAGE);
  entries.push({ name: words.answers, page: pages.length + 1 });
  const figures = all.map((exercise) => {
    const look = { digits: exercise.solution, withoutClues: true };
    return figureOf(press, exercise.puzzle, { name: numberOf(exercise), fontSize: 7.5 }, look);
  });
  pages.push(...pagesOf(press, { name: words.answers, figures, spacing: ANSWERS }));
  if (pages.length % 2 === 1) pages.push(BLANK_PAGE);
  pages.forEach((page, index) => drawBookPage(press, page, index + 1));
}

/** By default a page has at most two columns and three rows, however small its grids are. */
function puzzleSpacing(press: Press): Spacing {
  const { perPage = 0 } = press.manuscript;
  const narrowest = textBox(press).width / (perPage > 6 ? 4 : 3);
  return {
    smallestCell: WRITABLE_CELL,
    largestCell: 60,
    narrowest,
    isRegular: true,
    fullness: 0.96,
    mostOnPage: 6,
    columnGap: 22,
    rowGap: 18,
  };
}

function puzzleFigure(press: Press, { puzzle, title }: Exercise, name: string): GridFigure {
  const { words } = press;
  const notes = [hasHiddenSigns(puzzle) && words.hiddenSigns, digitsCaptionOf(puzzle, words)];
  const note = notes.filter(Boolean).join(' · ');
  const aside = title ? '' : sizeName(puzzle.size);
  return figureOf(press, puzzle, { name, hasBadge: true, title, aside, note, fontSize: 10 });
}

function pagesOf(
  press: Press,
  { name, level, figures, spacing, perPage }: Chapter,
): (BookPage & { readonly figures: readonly GridFigure[] })[] {
  const later = textBox(press);
  const first = below(HEADING_HEIGHT, later);
  const pages = paginate(figures, [first, later], spacing, perPage).map((figures, index) => ({
    figures,
    box: index === 0 ? first : later,
  }));
  const cells = cellsOf(pages, spacing);
  return pages.map(({ figures, box }, index) => ({
    figures,
    head: index === 0 ? undefined : name,
    draw(pen, whole) {
      if (index === 0) drawHeading(press, pen, whole, name);
      if (index === 0 && level) drawLevelMarks(pen, level, whole.x + whole.width, whole.y + 18, 9);
      const page = { figures, box: { ...box, x: whole.x } };
      drawFigures(pen, page, cells[index], spacing, level ? 0.4 : 0);
    },
  }));
}
