import * as v from 'valibot';
import { LANGUAGE_CODES, NOTATIONS, STANDARD_NOTATION, type Language } from './languages';
import { PAPER_IDS, type PrintLayout } from './worksheet';

/** Version 1 has only the title, the paper and the answers. */
const StoredLayout = v.object({
  version: v.picklist([1, 2]),
  title: v.string(),
  paper: v.picklist(PAPER_IDS),
  answers: v.boolean(),
  language: v.optional(v.picklist(LANGUAGE_CODES)),
  notation: v.optional(v.picklist(NOTATIONS)),
  example: v.optional(v.boolean()),
  rules: v.optional(v.string()),
  author: v.optional(v.string()),
});

/** The layout that was last used, or the first one. `language` is for a person who chose none yet. */
export function readLayout(stored: unknown, isBook: boolean, language: Language): PrintLayout {
  const read = v.safeParse(StoredLayout, stored);
  const last = read.success ? read.output : undefined;
  return {
    title: last?.title ?? 'MathDoku',
    author: last?.author,
    paper: last?.paper ?? (isBook ? 'a5' : 'a4'),
    language: last?.language ?? language,
    notation: last?.notation ?? STANDARD_NOTATION,
    answers: last?.answers ?? true,
    example: last?.example ?? false,
    rules: last?.rules,
  };
}

/** The number to a page suits only the puzzles that it was chosen for, so it is not kept. */
export function storedLayout(layout: PrintLayout): object {
  return { ...layout, perPage: undefined, version: 2 };
}
