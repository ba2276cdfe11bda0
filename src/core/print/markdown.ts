import { isError } from '../language/diagnostic';
import { readAny } from '../language/readAny';
import { svgOf } from './svg';

/** The little of markdown-it that this needs. */
export interface MarkdownIt {
  readonly renderer: { readonly rules: { fence: Rule } };
  readonly utils: { escapeHtml(text: string): string };
}
type Rule = (
  tokens: readonly { info: string; content: string }[],
  index: number,
  ...rest: unknown[]
) => string;

/** Draws each `mathdoku` code block as its grid, or shows it with its errors. */
export function drawPuzzleBlocks(markdown: MarkdownIt): MarkdownIt {
  const { rules } = markdown.renderer;
  const asCode = rules.fence;
  rules.fence = (tokens, index, ...rest) => {
    const { info, content } = tokens[index];
    if (!/^\s*mathdoku(\s|$)/i.test(info)) return asCode(tokens, index, ...rest);
    const { puzzle, diagnostics } = readAny(content);
    if (puzzle)
      return `<p class="mathdoku">${svgOf(puzzle, { ink: 'currentColor', paper: 'none' })}</p>`;
    const errors = diagnostics.filter(isError).map(({ span, message }) => {
      return `<p><strong>Line ${span.line + 1}:</strong> ${markdown.utils.escapeHtml(message)}</p>`;
    });
    return `${asCode(tokens, index, ...rest)}<blockquote class="mathdoku-errors">${errors.join('')}</blockquote>`;
  };
  return markdown;
}
