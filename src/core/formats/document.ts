import { linesOf } from '../language/content';
import { diagnose, isError, type Diagnostic } from '../language/diagnostic';
import type { Draft } from '../language/draft';
import type { Fix } from '../language/fixes';
import { printPuzzle } from '../language/print';
import { counted } from '../puzzle/words';
import { isOneOwnPuzzle, type Contents, type FoundPuzzle } from './contents';

/** So many are read at each key. The others are read when they are played or printed. */
const MOST_FOLLOWED = 50;

/**
 * What the editor shows for a text. Unless that is one puzzle of our own, it has no grid: only the
 * faults of its puzzles, or else the warning that it is in another format.
 */
export function draftOfDocument(text: string, contents: Contents): Draft {
  if (isOneOwnPuzzle(contents)) return contents.puzzles[0].draft;
  const drafts = followedOf(contents).map(({ draft }) => draft);
  const found = drafts.flatMap(({ diagnostics }) => diagnostics);
  const blank = { lines: linesOf(text), sizeIsStated: false, cageLines: [] };
  if (!contents.format) return { ...blank, diagnostics: found };
  if (found.some(isError)) return { ...blank, diagnostics: found.filter(isError) };
  const message = `${describeContents(contents)} Convert it to edit it here.`;
  const { span } = drafts[0].cageLines[0];
  return { ...blank, diagnostics: [diagnose('foreign-format', span, message)] };
}

/** Several puzzles, another format, or no known format. */
export interface Gridless {
  readonly description?: string;
  readonly playable: number;
  readonly faults: readonly Diagnostic[];
}

/** Absent where the grid can read the text for itself. */
export function gridlessOf(contents: Contents, { diagnostics }: Draft): Gridless | undefined {
  const faults = diagnostics.filter(isError);
  const { length } = contents.puzzles;
  if (isOneOwnPuzzle(contents) && faults.at(0)?.code !== 'unknown-format') return undefined;
  if (length === 1 && faults.length > 0) return { playable: 0, faults };
  return { description: describeContents(contents), playable: length, faults };
}

export function followedOf({ puzzles }: Contents): readonly FoundPuzzle[] {
  return puzzles.slice(0, MOST_FOLLOWED);
}

/** "This is a Keen puzzle, not MathDoku's own format." */
function describeContents({ puzzles, format }: Contents): string {
  const count = counted(puzzles.length, 'puzzle');
  if (!format) return `This file holds ${count}.`;
  return puzzles.length === 1
    ? `This is ${format}, not MathDoku's own format.`
    : `These ${count} are not in MathDoku's own format: each is ${format}.`;
}

/** Absent if a puzzle cannot be read, since it would be lost. */
export function conversionOf({ puzzles }: Contents): Fix | undefined {
  const texts = puzzles.flatMap(({ draft }) => (draft.puzzle ? [printPuzzle(draft.puzzle)] : []));
  if (texts.length < puzzles.length) return undefined;
  return { title: "Convert to MathDoku's format", text: texts.join('\n') };
}
