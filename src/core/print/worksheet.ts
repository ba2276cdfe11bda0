import type { Grade } from '../deduce/step';
import type { Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';
import type { Course } from './course';
import type { Language, Notation } from './languages';

/** In points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: 'Letter', width: 612, height: 792 },
  a5: { name: 'A5', width: 419.53, height: 595.28 },
  '6x9': { name: '6×9 inches', width: 432, height: 648 },
} as const;
export type Paper = keyof typeof PAPERS;
export const PAPER_IDS = Object.keys(PAPERS) as Paper[];
/** 12 mm, in points. */
export const WRITABLE_CELL = (12 / 25.4) * 72;
export const MOST_PER_PAGE = 12;
export const MAX_PUZZLES = 1000;
/** How many new puzzles a sheet and a book get, unless more or fewer are asked for. */
export const SHEET_PUZZLES = 4;
export const BOOK_PUZZLES = 60;
export const TOO_MANY = 'A PDF holds at most 1,000 puzzles.';

export interface PrintLayout {
  readonly title: string;
  /** For a book's title page. */
  readonly author?: string;
  readonly paper: Paper;
  readonly language: Language;
  readonly notation: Notation;
  /** By default, as many as keep their cells large enough to write in. */
  readonly perPage?: number;
  /** Adds an answer key, on pages of its own. A book always has one. */
  readonly answers: boolean;
  /** Adds a worked example to the first sheet. A book always has one. */
  readonly example: boolean;
  /** Stands in place of our rules. */
  readonly rules?: string;
}

export interface Exercise extends Partial<Grade> {
  readonly puzzle: Puzzle;
  readonly solution?: Digits;
  /** Why a teacher should think again before handing it out. */
  readonly flaw?: 'none' | 'multiple' | 'unknown';
  /** A book prints it above the grid. */
  readonly title?: string;
}

/** What is handed out at one time. It starts on a page of its own. */
export type Sheet = readonly Exercise[];

/** All that a PDF is made from. */
export interface Manuscript extends PrintLayout {
  readonly isBook: boolean;
  /** The sheets of each pupil. A book takes their puzzles in an order of its own. */
  readonly pupils: readonly (readonly Sheet[])[];
  /** What new puzzles were made from. It is printed, so that they can be made again. */
  readonly course?: Course;
  /** MathDoku's. Another version may make other puzzles from one seed. */
  readonly version: string;
}

/** Noto Sans, as TrueType. The build puts each in `dist/fonts`, under its key. */
export type FontFiles = Readonly<Record<'regular' | 'bold', Uint8Array>>;

/** How many puzzles of this size suit a course, whose sheets should each be one page. */
export function suitedPerSheet(size: number, paper: Paper): number {
  const { width, height } = PAPERS[paper];
  const side = size * WRITABLE_CELL;
  // About what the margins, the heading and the captions take.
  const [across, down] = [(width - 42) / (side + 14), (height - 170) / (side + 24)].map(Math.floor);
  return Math.max(1, Math.min(SHEET_PUZZLES, across * down));
}

export function inGroupsOf<T>(count: number, items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / count) }, (_, group) =>
    items.slice(group * count, (group + 1) * count),
  );
}
