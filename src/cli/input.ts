import fs from 'node:fs';
import { isError } from '../core/language/diagnostic';
import type { Draft } from '../core/language/draft';
import { MAX_FILE_BYTES, oversized } from '../core/language/parse';
import { readAny } from '../core/language/readAny';
import type { Puzzle } from '../core/puzzle/puzzle';
import { decode } from '../platform/decode';
import { diagnosticJson, diagnosticLine } from './diagnostics';
import { cannotRead, findFiles } from './findFiles';
import { awaitReader, complain, failWith, FAULT, sayJson } from './output';
import { hideProgress, showProgress } from './progress';

export interface Reading {
  readonly encoding?: string;
  readonly json?: boolean;
}

export interface Input {
  readonly file: string;
  readonly draft: Draft;
}

/** `-` is standard input, and a folder is its puzzles. One that cannot be read is reported and passed. */
export async function* readDrafts(
  names: readonly string[],
  { encoding }: Reading,
): AsyncGenerator<Input> {
  showProgress('Looking for files');
  const found = [];
  for (const name of names) found.push(await findFiles(name));
  const files = found.flat();
  for (const [index, file] of files.entries()) {
    await awaitReader();
    if (file === '-') hideProgress();
    const draft = await readDraft(file, encoding).catch((error: unknown) =>
      cannotRead(file, error),
    );
    showProgress('Working on puzzle', index, files.length);
    if (draft) yield { file, draft };
  }
}

/** The same, but files with errors are reported and passed too. */
export async function* readPuzzles(
  names: readonly string[],
  options: Reading,
): AsyncGenerator<Input & { readonly puzzle: Puzzle }> {
  for await (const { file, draft } of readDrafts(names, options)) {
    const { puzzle, diagnostics } = draft;
    if (puzzle) yield { file, draft, puzzle };
    else if (options.json) sayJson({ file, diagnostics: diagnostics.map(diagnosticJson) });
    else for (const error of diagnostics.filter(isError)) complain(diagnosticLine(file, error));
    if (!puzzle) failWith(FAULT);
  }
}

async function readDraft(file: string, encoding?: string): Promise<Draft> {
  const stream: AsyncIterable<Buffer> = file === '-' ? process.stdin : fs.createReadStream(file);
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_FILE_BYTES) return oversized();
  }
  return readAny(decode(bytes, encoding));
}
