import type { Diagnostic, Span } from '../language/diagnostic';
import type { Draft } from '../language/draft';
import { parse, refused } from '../language/parse';
import { doubtsIn } from '../language/pictureDoubts';
import type { Cell } from '../puzzle/puzzle';

/** What a file or a text holds. */
export interface Contents {
  /** At least one. What cannot be read is one draft, with the diagnostic that says why. */
  readonly puzzles: readonly FoundPuzzle[];
  /** Present if it is not in our own format. It ends the sentence "This is …". */
  readonly format?: string;
  readonly picture?: ReadPicture;
}

/** What a person needs to check a reading. */
export interface ReadPicture {
  /** The puzzle in our format, with its doubts as comments. */
  readonly text: string;
  /** The grid alone, as a PNG. */
  readonly straightened: Uint8Array;
}

export interface FoundPuzzle {
  readonly draft: Draft;
  /** What a person should check against the picture that it was read from. */
  readonly doubts: readonly { readonly cells: readonly Cell[]; readonly message: string }[];
}

/** A reading that was saved before it was checked still has its doubts, as comments. */
export function foundAlone(draft: Draft): FoundPuzzle {
  return { draft, doubts: doubtsIn(draft) };
}

/** A file may hold a thousand puzzles, so each is read when it is first wanted. */
export function foundLater(read: () => Draft): FoundPuzzle {
  let known: Draft | undefined;
  return {
    get draft() {
      return (known ??= read());
    },
    doubts: [],
  };
}

export function refusal(diagnostic: Diagnostic, lines: readonly string[] = []): Contents {
  return { puzzles: [{ draft: refused(lines, diagnostic), doubts: [] }] };
}

/** Our own checks of a puzzle that came from elsewhere. All that they find lies at `span`. */
export function convertedDraft(standardForm: string, lines: readonly string[], span: Span): Draft {
  const draft = parse(standardForm);
  return {
    ...draft,
    lines,
    isConverted: true,
    cageLines: draft.cageLines.map((line) => ({ ...line, span })),
    diagnostics: draft.diagnostics.map((diagnostic) => ({ ...diagnostic, span })),
  };
}

/** Whether this is what the editor follows as it is typed: one puzzle, in our own format. */
export function isOneOwnPuzzle({ puzzles, format }: Contents): boolean {
  return puzzles.length === 1 && format === undefined;
}
