import * as vscode from 'vscode';
import type { Span } from '../../core/language/diagnostic';
import type { Draft } from '../../core/language/draft';
import { parse } from '../../core/language/parse';

export const LANGUAGE = 'mathdoku';
/** Stored drafts have a language of their own, whose settings keep a save from rewriting them. */
export const DRAFT_LANGUAGE = 'mathdoku-draft';
export const LANGUAGES = [LANGUAGE, DRAFT_LANGUAGE];

const parsed = new WeakMap<vscode.TextDocument, { version: number; draft: Draft }>();

/** Each version of a document is parsed once, for every feature. */
export function draftOf(document: vscode.TextDocument): Draft {
  const known = parsed.get(document);
  if (known?.version === document.version) return known.draft;
  const draft = parse(document.getText());
  parsed.set(document, { version: document.version, draft });
  return draft;
}

export function rangeOf({ line, start, end }: Span): vscode.Range {
  return new vscode.Range(line, start, line, end);
}
