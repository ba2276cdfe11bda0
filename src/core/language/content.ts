import type { Span } from './diagnostic';

/** A line without its comment and the white space around it. */
export interface Content {
  readonly text: string;
  readonly span: Span;
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** The lines that hold anything. `firstLine` is the number that the first has in its text. */
export function contentsOf(lines: readonly string[], firstLine = 0): Content[] {
  return lines
    .map((line, index) => contentOf(line, firstLine + index))
    .filter((content) => content.text !== '');
}

/** Each replacement keeps the length, so columns still match the editor's. */
export function plainOf(text: string): string {
  return text
    .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/[\u200B-\u200F\u2060]/g, ' ');
}

function contentOf(line: string, index: number): Content {
  const plain = plainOf(line).split('#', 1)[0];
  const text = plain.trim();
  const start = plain.length - plain.trimStart().length;
  return { text, span: { line: index, start, end: start + text.length } };
}
