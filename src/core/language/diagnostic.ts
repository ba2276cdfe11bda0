import type { Cell } from '../puzzle/puzzle';

/** A stretch of one line. Lines and columns count from 0, and `end` is just past the last. */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

const SEVERITIES = {
  'bad-target': 'error',
  'missing-operator': 'error',
  'unknown-operator': 'error',
  'no-cells': 'error',
  'bad-cell': 'error',
  'cell-out-of-range': 'error',
  'duplicate-cell': 'error',
  'disconnected-cage': 'error',
  'missing-cells': 'error',
  'bad-digits': 'error',
  'empty-puzzle': 'error',
  'too-large': 'error',
  'wrong-encoding': 'error',
  'bad-keen-id': 'error',
  'bad-import': 'error',
  'unknown-format': 'error',
  'bad-picture': 'error',
  'foreign-format': 'warning',
  'operator-on-single': 'warning',
  'title-line': 'warning',
  'impossible-cage': 'warning',
  'no-solution': 'warning',
  ambiguous: 'warning',
  undecided: 'warning',
} as const;

export type Code = keyof typeof SEVERITIES;

export interface Diagnostic {
  readonly code: Code;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly span: Span;
  /** Other places in the text that share the fault. */
  readonly related?: readonly { readonly span: Span; readonly message: string }[];
  /** The cells to mark on the grid. */
  readonly cells?: readonly Cell[];
  /** The clue was left open on purpose. It bars play, but is not shown as a mistake. */
  readonly isOpenClue?: boolean;
}

export const START: Span = { line: 0, start: 0, end: 0 };

export function diagnose(
  code: Code,
  span: Span,
  message: string,
  details: Pick<Diagnostic, 'related' | 'cells' | 'isOpenClue'> = {},
): Diagnostic {
  return { code, severity: SEVERITIES[code], message, span, ...details };
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error';
}

/** An error that is not an open clue. */
export function isMistyped(diagnostic: Diagnostic): boolean {
  return isError(diagnostic) && !diagnostic.isOpenClue;
}

/** The user's own text, cut short enough to stand in a message. */
export function excerpt(text: string): string {
  const printable = text.replace(/\p{Cc}/gu, ' ');
  return printable.length > 24 ? `${printable.slice(0, 23)}…` : printable;
}
