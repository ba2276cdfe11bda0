import type { Verdict } from '../setter/verdict';

/** What an exported page holds. No part of it is an answer. */
export interface PageContents {
  /** A fingerprint of the rest. The page's progress is stored under it. */
  readonly id: string;
  readonly title?: string;
  readonly puzzles: readonly PagePuzzle[];
}

export interface PagePuzzle {
  /** In its standard form. */
  readonly text: string;
  readonly title?: string;
  readonly verdict: Verdict;
}

/** The ids of the elements that hold the contents, and the source of the worker that gives help. */
export const CONTENTS_ELEMENT = 'contents';
export const HELPER_ELEMENT = 'helper';
