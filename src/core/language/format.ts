import type { Cage } from '../puzzle/puzzle';
import { hasClassicDigits } from '../puzzle/rules';
import type { Draft, PlacedCageLine } from './draft';
import { isSizeComment } from './parse';
import { printCage, printDigits } from './print';

/** A cage's line with the comments just above it. Only one that was read has a `cage`. */
interface Block {
  readonly lines: readonly string[];
  readonly cage?: Cage;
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
    const own = formatLine(line, lines[line.span.line]);
    return { cage: line.cage, lines: [...commentsBetween(from, line.span.line), own] };
  });
  const sorted = blocks
    .filter(({ cage }) => cage)
    .sort((a, b) => (a.cage?.cells[0] ?? 0) - (b.cage?.cells[0] ?? 0));
  const body = blocks.flatMap((block) => (block.cage ? (sorted.shift() ?? block) : block).lines);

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

function formatLine({ cage, span }: PlacedCageLine, text: string): string {
  return cage ? `${printCage(cage)} ${text.slice(span.end).trim()}`.trimEnd() : text;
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
