import { contentsOf, linesOf } from '../language/content';
import { diagnose, START } from '../language/diagnostic';
import type { Draft } from '../language/draft';
import { findGarbled, MAX_BYTES, parse, parseLines, refused } from '../language/parse';
import { printPuzzle } from '../language/print';
import { rangesOfPuzzles } from '../language/several';
import { A1 } from './a1';
import { convertedDraft, foundAlone, foundLater, refusal, type Contents } from './contents';
import { Unreadable, type ForeignFormat, type ForeignPuzzle, type Source } from './foreign';
import { GAUGUIN } from './gauguin';
import { JANKO } from './janko';
import { KEEN } from './keen/findIds';
import { KENKENPUZZLE } from './kenkenpuzzle';
import { LETTER_GRID } from './letterGrid';
import { REGION_CSV } from './regionCsv';
import { diagnoseUnknown, unknownFormat } from './unknown';

/** Room for the most puzzles that `generate` makes at once, at the largest size and in UTF-16. */
export const MAX_TEXT_BYTES = 2 * 1024 * 1024;

/** A thousand 12×12 puzzles have half as many. */
const MOST_LINES = 150_000;
/** If so many puzzles in a row cannot be read, the first one's message says it all. */
const MOST_FAILURES = 50;
/** Longer than a cage of a whole 12×12 grid. Only JSON and base64 have such lines. */
const LONGEST_LINE = 2000;

/** The formats with the plainest marks come first. */
const FORMATS = [GAUGUIN, KENKENPUZZLE, KEEN, REGION_CSV, JANKO, A1, LETTER_GRID];
/** Text has hardly any of these. UTF-16 that is read as UTF-8 has NULs, and its own diagnostic. */
const CONTROL = /[^\P{Cc}\s\0]/gu;

/** Reads a text in any format that we know, by its content. It never throws. */
export function readText(text: string): Contents {
  if (text.length > MAX_TEXT_BYTES) return tooLong();
  const draft = parse(text);
  if (draft.puzzle) return { puzzles: [foundAlone(draft)] };
  const lines = linesOf(text);
  if (isBinary(text))
    return refusal(
      unknownFormat(
        'This file is not text. If it is a picture or a PDF, take a screenshot of the puzzle.',
      ),
      lines,
    );
  if (lines.length > MOST_LINES) return { puzzles: [{ draft, doubts: [] }] };
  // What is copied from a chat or a page may be in a Markdown fence.
  const unfenced = text.replace(/^ *```\w* *$/gm, '');
  const contents = contentsOf(linesOf(unfenced)).filter((line) => line.text.length <= LONGEST_LINE);
  const source = { text: unfenced, contents };
  const [garbled] = findGarbled(text.includes('\0') ? contentsOf(lines) : [], '\0');
  if (garbled) return refusal(garbled, lines);

  const ranges = rangesOfPuzzles(lines, source.contents);
  const several = ranges.map((range) =>
    foundLater(() => (ranges.length > 1 ? parseLines(lines, range) : draft)),
  );
  if (several.length > 1 && several.some((each) => each.draft.puzzle)) return { puzzles: several };
  for (const format of FORMATS) {
    const puzzles = format
      .find(source)
      .map((found) => foundLater(() => draftOfForeign(found, format, source, lines)));
    const isReadable = puzzles.slice(0, MOST_FAILURES).some((each) => each.draft.puzzle);
    if (puzzles.length > 0)
      return { puzzles: isReadable ? puzzles : puzzles.slice(0, 1), format: format.name };
  }
  const { draft: first } = several[0];
  if (several.length === 1 && text.length > MAX_BYTES) return { puzzles: several };
  const unknown = diagnoseUnknown(first, contentsOf(lines.slice(0, ranges[0].to)));
  return unknown ? refusal(unknown, lines) : { puzzles: several };
}

/** The contents of a text past the limit, for callers that can tell without reading it. */
export function tooLong(): Contents {
  const message = `This text is over ${MAX_TEXT_BYTES / 2 ** 20} MiB, far too long for a file of puzzles.`;
  return refusal(diagnose('too-large', START, message));
}

function isBinary(text: string): boolean {
  const head = text.slice(0, 2000);
  return head.startsWith('%PDF') || (head.match(CONTROL)?.length ?? 0) > 4 + head.length / 30;
}

function draftOfForeign(
  found: ForeignPuzzle,
  format: ForeignFormat,
  { contents }: Source,
  lines: readonly string[],
): Draft {
  const start = { line: found.line, start: 0, end: lines[found.line].length };
  try {
    return convertedDraft(printPuzzle(found.read()), lines, start);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { message, at } = error;
    const garbled = findGarbled(at ? [at] : contents, '\uFFFD').at(0);
    const fault =
      format === KEEN
        ? diagnose('bad-keen-id', start, message)
        : diagnose('bad-import', at?.span ?? start, `This looks like ${format.name}. ${message}`);
    return refused(lines, garbled ?? fault);
  }
}
