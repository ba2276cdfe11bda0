import type * as vscode from 'vscode';
import type { Contents } from '../../core/formats/contents';
import { followedOf } from '../../core/formats/document';
import { isError } from '../../core/language/diagnostic';
import type { Draft } from '../../core/language/draft';
import { describeVariant, labelOf, type Puzzle } from '../../core/puzzle/puzzle';
import { sizeName } from '../../core/puzzle/words';
import { Cancelled } from '../engine/engine';
import { unsavedUri } from '../grid/unsaved';
import { asText, pick } from '../pick';

/** Enough to tell a puzzle from its neighbours. */
const CLUES_SHOWN = 5;

/**
 * One of the puzzles, with no file of its own. Where there are several it asks which. `source` is
 * what an error calls the text, and `name` what the tab is called.
 */
export async function choosePuzzle(
  contents: Contents,
  source: string,
  name?: string,
): Promise<{ uri: vscode.Uri; puzzle: Puzzle }> {
  const { puzzles } = contents;
  const described = followedOf(contents).map(({ draft }) => asText(describe(draft)));
  const options = puzzles.map((_, index) => ({
    label: `Puzzle ${index + 1}`,
    description: described.at(index),
    value: index,
  }));
  const question = { title: `${source} has ${puzzles.length} puzzles`, placeholder: 'Which one?' };
  const index = puzzles.length === 1 ? 0 : await pick(options, question);
  if (index === undefined) throw new Cancelled();
  const { draft } = puzzles[index];
  const { puzzle } = draft;
  if (!puzzle) throw new Error(describeFault(source, draft));
  const number = puzzles.length > 1 ? ` ${index + 1}` : '';
  return { uri: unsavedUri((name ?? `${sizeName(puzzle.size)} puzzle`) + number, puzzle), puzzle };
}

/** The first error, with its place. */
export function describeFault(source: string, { diagnostics }: Draft): string {
  const [first, ...others] = diagnostics.filter(isError);
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  const place = first.span.end === 0 ? '' : `, line ${first.span.line + 1}`;
  return `${source}${place}: ${first.message}${more}`;
}

function describe({ puzzle, diagnostics }: Draft): string {
  if (!puzzle) return diagnostics.find(isError)?.message ?? '';
  const clues = puzzle.cages.slice(0, CLUES_SHOWN).map(labelOf).join('  ');
  return [sizeName(puzzle.size), describeVariant(puzzle), `${clues} …`].filter(Boolean).join(' · ');
}
