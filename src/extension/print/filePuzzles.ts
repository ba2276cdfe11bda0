import * as vscode from 'vscode';
import type { Contents } from '../../core/formats/contents';
import { readText, tooLong } from '../../core/formats/readText';
import { titleOf } from '../../core/print/title';
import { inGroupsOf, MAX_PUZZLES, TOO_MANY } from '../../core/print/worksheet';
import { counted } from '../../core/puzzle/words';
import { readBytes } from '../../platform/readBytes';
import { describeFault } from '../commands/choosePuzzle';
import { bytesAt, isNamedAsPicture } from '../commands/loadFile';
import { Cancelled } from '../engine/engine';
import { fileNameOf, messageOf } from '../files';
import { READ_AT_ONCE, textAt } from '../language/textAt';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { documentAt } from '../tabs';
import type { FilePuzzle } from './order';
import { agrees } from './prepare';

/** Every puzzle in these files, and in the puzzle files of these folders. */
export async function readFilePuzzles(
  services: Services,
  uris: readonly vscode.Uri[],
): Promise<FilePuzzle[]> {
  const files = await readAll(services, uris);
  const unchecked = files.flatMap((file) =>
    file.puzzle && file.doubts ? `${file.name}: ${counted(file.doubts, 'thing')} to check` : [],
  );
  const question = 'A puzzle may differ from the picture that it was read from.';
  if (!(await agrees(question, unchecked, 'Use It Anyway'))) throw new Cancelled();
  return files;
}

function readAll(services: Services, uris: readonly vscode.Uri[]): Promise<FilePuzzle[]> {
  return withProgress('Reading puzzles', async (signal, report) => {
    const files = (await Promise.all(uris.map((uri) => filesAt(uri, signal)))).flat();
    if (files.length === 0) throw new Error(`${fileNameOf(uris[0])} has no .mathdoku files.`);
    if (files.length > MAX_PUZZLES) throw new Error(TOO_MANY);
    const puzzles: FilePuzzle[] = [];
    for (const [index, some] of inGroupsOf(READ_AT_ONCE, files).entries()) {
      if (signal.aborted) throw new Cancelled();
      const done = index * READ_AT_ONCE;
      report(`${done} of ${files.length}`, done / files.length);
      const found = await Promise.all(some.map((uri) => puzzlesAt(services, uri, signal)));
      puzzles.push(...found.flat());
      if (puzzles.length > MAX_PUZZLES) throw new Error(TOO_MANY);
    }
    return puzzles;
  });
}

async function filesAt(uri: vscode.Uri, signal: AbortSignal): Promise<vscode.Uri[]> {
  const isFolder =
    !documentAt(uri) && (await vscode.workspace.fs.stat(uri)).type & vscode.FileType.Directory;
  return isFolder ? filesUnder(uri, signal) : [uri];
}

/** A link to a folder is not followed, since it may lead in a circle. */
async function filesUnder(folder: vscode.Uri, signal: AbortSignal): Promise<vscode.Uri[]> {
  if (signal.aborted) throw new Cancelled();
  const entries = await vscode.workspace.fs.readDirectory(folder);
  const files: vscode.Uri[] = [];
  for (const [name, type] of entries.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const uri = vscode.Uri.joinPath(folder, name);
    if (type === vscode.FileType.Directory) {
      if (name !== 'node_modules' && name !== '.git')
        files.push(...(await filesUnder(uri, signal)));
    } else if (/\.mathdoku$/i.test(name)) files.push(uri);
  }
  return files;
}

async function puzzlesAt(
  services: Services,
  uri: vscode.Uri,
  signal: AbortSignal,
): Promise<FilePuzzle[]> {
  const file = fileNameOf(uri);
  let contents: Contents;
  try {
    contents = await contentsAt(services, uri, signal);
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    return [{ problem: `${file} cannot be read: ${messageOf(error)}` }];
  }
  const { puzzles } = contents;
  if (puzzles.length > MAX_PUZZLES) throw new Error(TOO_MANY);
  return puzzles.map(({ draft, doubts }, index) => {
    const { puzzle } = draft;
    if (!puzzle) return { problem: describeFault(file, draft) };
    return puzzles.length === 1
      ? { puzzle, name: file, title: titleOf(draft, file), doubts: doubts.length }
      : { puzzle, name: `${file} (puzzle ${index + 1})`, title: titleOf(draft) };
  });
}

async function contentsAt(
  { pictureReader }: Services,
  uri: vscode.Uri,
  signal: AbortSignal,
): Promise<Contents> {
  if (isNamedAsPicture(uri))
    return readBytes(await bytesAt(uri), undefined, (bytes) =>
      pictureReader.run((jobs) => jobs.readPicture(bytes), signal),
    );
  const text = documentAt(uri)?.getText() ?? (await textAt(uri));
  return text === undefined ? tooLong() : readText(text);
}
