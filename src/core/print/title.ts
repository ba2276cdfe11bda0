import type { Draft } from '../language/draft';
import { capitalised } from '../puzzle/words';

export const MAX_TITLE_LENGTH = 80;
const STATES_SIZE = /^(size\s*[:=]?\s*)?\d+(\s*[x×]\s*\d+)?$/i;
/** As `generate` and Save As name them. Such a name says only the size, the level and the seed. */
const GENERATED_NAME = /^\d+[x×]\d+[- ](easy|medium|hard|expert|extreme)\b/;

/**
 * The file's title line, or else a comment above its cages that is short and no sentence, or else
 * its name. Absent if the name tells a reader nothing.
 */
export function titleOf(draft: Draft, fileName = ''): string | undefined {
  const { lines, diagnostics } = draft;
  const titleLines = diagnostics
    .filter(({ code }) => code === 'title-line')
    .map(({ span }) => lines[span.line].slice(span.start, span.end));
  const comment = linesAbove(draft)
    .map((line) => /^\s*#+(.*)/.exec(line)?.[1].trim())
    .find((text) => text && !STATES_SIZE.test(text));
  const heading = comment && !/[^.]\.$|:\/\//.test(comment) ? [comment] : [];
  return [...titleLines, ...heading, nameAsTitle(fileName)]
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .find((text) => /\p{L}/u.test(text) && text.length <= MAX_TITLE_LENGTH);
}

/** Back to the start of the file, or to the gap after the puzzle before it. */
function linesAbove({ lines, cageLines }: Draft): string[] {
  const above = lines.slice(0, cageLines[0]?.span.line);
  const end = above.findLastIndex((line) => !/^\s*(#|digits|$)/i.test(line));
  const own = above.slice(end + 1);
  return end < 0 ? own : own.slice(own.findIndex((line) => line.trim() === '') + 1);
}

/** "02-coffee-break.mathdoku" gives "Coffee break". */
function nameAsTitle(fileName: string): string {
  if (GENERATED_NAME.test(fileName)) return '';
  const name = fileName.replace(/\.[a-z]+$/i, '').replace(/^\d+[-_.]\s*/, '');
  return capitalised(name.replace(name.includes(' ') ? /_/g : /[-_]/g, ' '));
}
