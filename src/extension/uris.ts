import type * as vscode from 'vscode';
import { PLATFORM } from '#system';
import { fileKey, pathBelow } from '../platform/fileIdentity';

type UriOrText = vscode.Uri | string;

/** For maps and comparisons. It is no URI to open or to store. */
export function keyOf(uri: UriOrText): string {
  return fileKey(uri.toString(), PLATFORM);
}

export function isSameFile(one: UriOrText | undefined, other: UriOrText): boolean {
  return one !== undefined && keyOf(one) === keyOf(other);
}

export function pathIn(folder: UriOrText, uri: UriOrText): string | undefined {
  return pathBelow(folder.toString(), uri.toString(), PLATFORM);
}

/** `fsPath` drops a network share's server unless the scheme is `file` (microsoft/vscode#191374). */
export function diskPathOf(uri: vscode.Uri): string {
  return uri.with({ scheme: 'file' }).fsPath;
}
