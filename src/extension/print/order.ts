import type { Course } from '../../core/print/course';
import type { Puzzle } from '../../core/puzzle/puzzle';

/** What to print, before any of the slow work is done. */
export type Order = {
  /** For the PDF's file. */
  readonly name: string;
  readonly isBook: boolean;
} & (
  | { readonly files: readonly FilePuzzle[]; readonly course?: undefined }
  | {
      readonly course: Course;
      /** Whether the list of options has rows for the course. If not, it was asked for before. */
      readonly isAdjustable: boolean;
    }
);

export type FilePuzzle =
  | {
      readonly name: string;
      readonly puzzle: Puzzle;
      readonly title?: string;
      /** How many things are still to check against its picture. */
      readonly doubts?: number;
    }
  | { readonly puzzle?: undefined; readonly problem: string };

export function questionTitle({ isBook }: Pick<Order, 'isBook'>): string {
  return isBook ? 'Print Book' : 'Print Worksheet';
}
