import fs from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { isError } from '../core/language/diagnostic';
import type { Draft } from '../core/language/draft';
import { MAX_BYTES, oversized } from '../core/language/parse';
import { readAny } from '../core/language/readAny';
import type { Puzzle } from '../core/puzzle/puzzle';
import { diagnosticJson, diagnosticLine } from './diagnostics';
import { complain, failWith, FAULT, sayJson, WRONG_CALL } from './output';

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
  for (const file of names.flatMap(filesAt)) {
    const draft = await readDraft(file, encoding).catch((error: unknown) =>
      cannotRead(file, error),
    );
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
    if (bytes.length > MAX_BYTES) return oversized();
  }
  return readAny(new TextDecoder(encoding).decode(bytes));
}

function filesAt(name: string): string[] {
  try {
    if (name === '-' || !fs.statSync(name).isDirectory()) return [name];
    const inside = fs.readdirSync(name, { recursive: true, encoding: 'utf8' });
    const puzzles = inside.filter((file) => /\.mathdoku$/i.test(file)).sort();
    if (puzzles.length === 0) complain(`${name}: this folder has no .mathdoku files`, WRONG_CALL);
    return puzzles.map((file) => path.join(name, file));
  } catch (error) {
    return cannotRead(name, error) ?? [];
  }
}

function cannotRead(file: string, error: unknown): undefined {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  complain(
    `${file}: cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}`,
    WRONG_CALL,
  );
}
