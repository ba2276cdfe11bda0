import * as vscode from 'vscode';
import type { Contents } from '../../core/formats/contents';
import { draftOfDocument } from '../../core/formats/document';
import { readText } from '../../core/formats/readText';
import type { Span } from '../../core/language/diagnostic';
import type { Draft } from '../../core/language/draft';

export const LANGUAGE = 'mathdoku';
/** Stored drafts have a language of their own, whose settings keep a save from rewriting them. */
export const DRAFT_LANGUAGE = 'mathdoku-draft';
export const LANGUAGES = [LANGUAGE, DRAFT_LANGUAGE];

interface Read {
  readonly version: number;
  readonly contents: Contents;
  readonly draft: Draft;
}

const reads = new WeakMap<vscode.TextDocument, Read>();

export function draftOf(document: vscode.TextDocument): Draft {
  return read(document).draft;
}

/** A document may also hold several puzzles, or be in another format. */
export function contentsOfDocument(document: vscode.TextDocument): Contents {
  return read(document).contents;
}

/** Each version of a document is read once, for every feature. */
function read(document: vscode.TextDocument): Read {
  const known = reads.get(document);
  if (known?.version === document.version) return known;
  const text = document.getText();
  const contents = readText(text);
  const latest = { version: document.version, contents, draft: draftOfDocument(text, contents) };
  reads.set(document, latest);
  return latest;
}

export function rangeOf({ line, start, end }: Span): vscode.Range {
  return new vscode.Range(line, start, line, end);
}
