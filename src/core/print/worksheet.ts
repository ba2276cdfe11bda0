import type { Request } from '../generate/request';
import type { Level } from '../puzzle/level';
import type { Puzzle } from '../puzzle/puzzle';
import type { Digits } from '../puzzle/rules';

/** In points. */
export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
export type Paper = keyof typeof PAPERS;
export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];
export const MAX_PUZZLES = 1000;
export const MAX_TITLE_LENGTH = 80;
const LARGEST_SMALL_GRID = 9;

export interface SheetLayout {
  readonly title: string;
  readonly paper: Paper;
  readonly perPage: PerPage;
  /** Adds an answer key, on pages of its own. */
  readonly answers: boolean;
}

export interface Exercise {
  readonly puzzle: Puzzle;
  readonly level?: Level;
  readonly solution?: Digits;
  /** Why a teacher should think again before handing it out. */
  readonly flaw?: string;
}

export interface Worksheet extends SheetLayout {
  /** Each pupil's puzzles start on a page of their own. */
  readonly pupils: readonly (readonly Exercise[])[];
  /** What new puzzles were made from. Each page shows it, so that they can be made again. */
  readonly request?: Request;
}

/** The most to a page that a set of this many fills well, with its largest grid still legible. */
export function suitedPerPage(count: number, largestSize: number): PerPage {
  if (count <= 2) return count as PerPage;
  if (largestSize > LARGEST_SMALL_GRID) return 2;
  return count % 6 === 0 ? 6 : 4;
}

export function inGroupsOf<T>(count: number, items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / count) }, (_, group) =>
    items.slice(group * count, (group + 1) * count),
  );
}
