import { readText } from '../formats/readText';
import { isError } from '../language/diagnostic';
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
    const drafts = readText(content).puzzles.map(({ draft }) => draft);
    const grids = drafts.flatMap(({ puzzle }) =>
      puzzle ? [svgOf(puzzle, { ink: 'currentColor', paper: 'none' })] : [],
    );
    if (grids.length === drafts.length) return `<p class="mathdoku">${grids.join(' ')}</p>`;
    const diagnostics = drafts.flatMap((draft) => draft.diagnostics);
    const errors = diagnostics.filter(isError).map(({ span, message }) => {
      return `<p><strong>Line ${span.line + 1}:</strong> ${markdown.utils.escapeHtml(message)}</p>`;
    });
    return `${asCode(tokens, index, ...rest)}<blockquote class="mathdoku-errors">${errors.join('')}</blockquote>`;
  };
  return markdown;
}
