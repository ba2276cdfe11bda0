import fs from 'node:fs';
import type { Contents, FoundPuzzle } from '../core/formats/contents';
import { isError, type Diagnostic } from '../core/language/diagnostic';
import type { Draft } from '../core/language/draft';
import { placeOf } from '../core/puzzle/grid';
import type { Puzzle } from '../core/puzzle/puzzle';
import { limitFor, readBytes } from '../platform/readBytes';
import { diagnosticJson, diagnosticLine } from './diagnostics';
import { cannotRead, findFiles } from './findFiles';
import { awaitReader, complain, failWith, FAULT, sayJson } from './output';
import { hideProgress, showProgress } from './progress';

const SMALL_FILE_BYTES = 65_536;

export interface Reading {
  readonly encoding?: string;
  readonly json?: boolean;
  /** The command gives a picture's doubts in its own output. */
  readonly reportsDoubts?: boolean;
}

export interface Input extends FoundPuzzle {
  readonly file: string;
  /** For a person: the file, with "(puzzle 2)" if it holds several. */
  readonly name: string;
}

/**
 * Each puzzle of each file. `-` is standard input, and a folder is its puzzle files. One that cannot
 * be read is reported and passed.
 */
export async function* readDrafts(
  names: readonly string[],
  options: Reading,
): AsyncGenerator<Input> {
  showProgress('Looking for files');
  const found = [];
  for (const name of names) found.push(await findFiles(name));
  const files = found.flat();
  for (const [index, file] of files.entries()) {
    await awaitReader();
    if (file === '-') hideProgress();
    const contents = await readFile(file, options).catch((error: unknown) =>
      cannotRead(file, error),
    );
    const puzzles = contents?.puzzles ?? [];
    for (const [place, { draft, doubts }] of puzzles.entries()) {
      if (place > 0) await awaitReader();
      if (files.length > 1) showProgress('Working on puzzle', index, files.length);
      else showProgress('Working on puzzle', place, puzzles.length);
      const name = puzzles.length > 1 ? `${file} (puzzle ${place + 1})` : file;
      if (!options.reportsDoubts) warnOfDoubts(name, doubts, draft);
      yield { file, name, draft, doubts };
    }
  }
}

/** The same, but puzzles with errors are reported and passed too. */
export async function* readPuzzles(
  names: readonly string[],
  options: Reading,
): AsyncGenerator<Input & { readonly puzzle: Puzzle }> {
  for await (const input of readDrafts(names, options)) {
    const { file } = input;
    const { puzzle, diagnostics } = input.draft;
    if (puzzle) yield { ...input, puzzle };
    else reportErrors(file, diagnostics, options);
  }
}

/** For a puzzle that its errors keep from being used. */
export function reportErrors(
  file: string,
  diagnostics: readonly Diagnostic[],
  { json }: Reading,
): void {
  if (json) sayJson({ file, diagnostics: diagnostics.map(diagnosticJson) });
  else for (const error of diagnostics.filter(isError)) complain(diagnosticLine(file, error));
  failWith(FAULT);
}

function warnOfDoubts(name: string, doubts: FoundPuzzle['doubts'], { size = 0 }: Draft): void {
  for (const { cells, message } of doubts) {
    const place = cells.length > 0 ? ` at ${placeOf(cells[0], size)}` : '';
    complain(`${name}: warning: check the picture${place}: ${message}`);
  }
}

async function readFile(file: string, { encoding }: Reading): Promise<Contents> {
  const chunks = [];
  let length = 0;
  for await (const chunk of chunksOf(file)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limitFor(chunks[0])) break;
  }
  return readBytes(Buffer.concat(chunks), encoding, async (bytes) => {
    showProgress('Reading the picture');
    const { readPicture } = await import('../core/picture/readPicture');
    return readPicture(bytes);
  });
}

/** A stream can stop at the limit, but for a small file it costs more than the puzzle does. */
function chunksOf(file: string): AsyncIterable<Buffer> | Buffer[] {
  if (file === '-') return process.stdin;
  const stats = fs.statSync(file);
  return stats.isFile() && stats.size <= SMALL_FILE_BYTES
    ? [fs.readFileSync(file)]
    : fs.createReadStream(file);
}
