import type { Span } from './diagnostic';
import type { Draft } from './draft';

export interface Replacement {
  readonly span: Span;
  /** May hold line breaks. */
  readonly text: string;
}

export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface TextEdit {
  readonly from: Position;
  readonly to: Position;
  readonly text: string;
}

/** The draft's text with some spans replaced. A line that this leaves blank is dropped. */
export function rewrite(draft: Draft, replacements: readonly Replacement[]): string {
  const lines = draft.lines.flatMap((original, line) => {
    const here = replacements.filter(({ span }) => span.line === line);
    if (here.length === 0) return [original];
    const changed = here
      .toSorted((a, b) => a.span.start - b.span.start)
      .reduceRight(
        (text, { span, text: put }) => text.slice(0, span.start) + put + text.slice(span.end),
        original,
      );
    return changed.split('\n').filter((part) => part.trim() !== '' || original.trim() === '');
  });
  return lines.join('\n');
}

/** New lines below a line, after any comment on it. */
export function below(draft: Draft, line: number, added: readonly string[]): Replacement {
  const end = draft.lines[line].length;
  return { span: { line, start: end, end }, text: added.map((text) => `\n${text}`).join('') };
}

export function above(line: number, added: string): Replacement {
  return { span: { line, start: 0, end: 0 }, text: `${added}\n` };
}

/** The one smallest edit that turns the draft's text into `text`, so that cursors stay put. */
export function editTo(draft: Draft, text: string): TextEdit {
  const old = draft.lines.join('\n');
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const positionAt = (offset: number): Position => {
    const lines = old.slice(0, offset).split('\n');
    return { line: lines.length - 1, column: lines[lines.length - 1].length };
  };
  return {
    from: positionAt(head),
    to: positionAt(old.length - tail),
    text: text.slice(head, text.length - tail),
  };
}
