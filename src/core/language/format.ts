import type { Cell } from '../puzzle/puzzle';
import { hasClassicDigits } from '../puzzle/rules';
import type { Draft, PlacedCageLine } from './draft';
import { isSizeComment } from './parse';
import { printCage, printDigits, printOpenCage } from './print';

/** A cage's line with the comments just above it. Only one that was read has a `firstCell`. */
interface Block {
  readonly lines: readonly string[];
  readonly firstCell?: Cell;
}

/** The standard form, with each comment kept by its line. A line with an error stays put. */
export function format(draft: Draft): string {
  const { cageLines } = draft;
  if (cageLines.length === 0) return draft.lines.join('\n');
  const lines = withStandardDigits(draft);
  const commentsBetween = (from: number, to?: number): string[] =>
    lines
      .slice(from, to)
      .map((line) => line.trim())
      .filter((line) => line !== '');
  const headLength = lengthOfHead(draft);
  const blocks = cageLines.map((line, index): Block => {
    const from = index === 0 ? headLength : cageLines[index - 1].span.line + 1;
    const [text, standard] = [lines[line.span.line], standardFormOf(line)];
    const own = standard ? `${standard} ${text.slice(line.span.end).trim()}`.trimEnd() : text;
    const firstCell = standard ? line.cells[0] : undefined;
    return { firstCell, lines: [...commentsBetween(from, line.span.line), own] };
  });
  const sorted = blocks
    .filter(({ firstCell }) => firstCell !== undefined)
    .sort((a, b) => (a.firstCell ?? 0) - (b.firstCell ?? 0));
  const body = blocks.flatMap(
    (block) => (block.firstCell === undefined ? block : (sorted.shift() ?? block)).lines,
  );

  const head = commentsBetween(0, headLength);
  // A comment that moves up under the head must not become part of it.
  const hasMovedUp = body[0].startsWith('#') && body[0] !== blocks[0].lines[0];
  const gap =
    head.length > 0 && (draft.lines[headLength - 1].trim() === '' || hasMovedUp) ? [''] : [];
  const foot = commentsBetween(cageLines[cageLines.length - 1].span.line + 1);
  return [...head, ...gap, ...body, ...foot, ''].join('\n');
}

/** A finished puzzle of the digits 1 to N needs no line to say so. */
function withStandardDigits({ lines, rules, digitsSpan, puzzle }: Draft): readonly string[] {
  if (!rules || !digitsSpan) return lines;
  const comment = lines[digitsSpan.line].slice(digitsSpan.end).trim();
  const digits = puzzle && hasClassicDigits(rules) ? '' : printDigits(rules);
  return lines.with(digitsSpan.line, `${digits} ${comment}`.trim());
}

/** Absent for a line with a mistake. */
function standardFormOf({ cage, cells, faults }: PlacedCageLine): string | undefined {
  if (cage) return printCage(cage);
  return faults.length === 1 && faults[0].isOpenClue ? printOpenCage(cells) : undefined;
}

/** How many lines at the top speak of the whole puzzle, and not of its first cage. */
function lengthOfHead({ lines, cageLines }: Draft): number {
  const first = cageLines[0].span.line;
  const isNote = (line = ''): boolean => line.trimStart().startsWith('#') && !isSizeComment(line);
  let start = first;
  while (isNote(lines[start - 1])) start--;
  if (start > 0 && lines[start - 1].trim() === '') return start;
  // With nothing to set it apart, a comment is the first cage's only if other cages have theirs.
  const othersHaveNotes = cageLines.slice(1).some(({ span }) => isNote(lines[span.line - 1]));
  return othersHaveNotes && start < first ? first - 1 : first;
}
