import * as vscode from 'vscode';
import { readText, tooLong } from '../../core/formats/readText';
import { titleOf } from '../../core/print/title';
import { inGroupsOf, MAX_PUZZLES, TOO_MANY } from '../../core/print/worksheet';
import { describeFault } from '../commands/choosePuzzle';
import { Cancelled } from '../engine/engine';
import { fileNameOf, messageOf } from '../files';
import { READ_AT_ONCE, textAt } from '../language/textAt';
import { withProgress } from '../progress';
import { documentAt } from '../tabs';
import type { FilePuzzle } from './order';

/** Every puzzle in these files, and in the puzzle files of these folders. */
export function readFilePuzzles(uris: readonly vscode.Uri[]): Promise<FilePuzzle[]> {
  return withProgress('Reading puzzles', async (signal, report) => {
    const files = (await Promise.all(uris.map((uri) => filesAt(uri, signal)))).flat();
    if (files.length === 0) throw new Error(`${fileNameOf(uris[0])} has no .mathdoku files.`);
    if (files.length > MAX_PUZZLES) throw new Error(TOO_MANY);
    const puzzles: FilePuzzle[] = [];
    for (const [index, some] of inGroupsOf(READ_AT_ONCE, files).entries()) {
      if (signal.aborted) throw new Cancelled();
      const done = index * READ_AT_ONCE;
      report(`${done} of ${files.length}`, done / files.length);
      puzzles.push(...(await Promise.all(some.map(puzzlesAt))).flat());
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

async function puzzlesAt(uri: vscode.Uri): Promise<FilePuzzle[]> {
  const file = fileNameOf(uri);
  let text: string | undefined;
  try {
    text = documentAt(uri)?.getText() ?? (await textAt(uri));
  } catch (error) {
    return [{ problem: `${file} cannot be read: ${messageOf(error)}` }];
  }
  const { puzzles } = text === undefined ? tooLong() : readText(text);
  if (puzzles.length > MAX_PUZZLES) throw new Error(TOO_MANY);
  return puzzles.map(({ draft }, index) => {
    const { puzzle } = draft;
    if (!puzzle) return { problem: describeFault(file, draft) };
    return puzzles.length === 1
      ? { puzzle, name: file, title: titleOf(draft, file) }
      : { puzzle, name: `${file} (puzzle ${index + 1})`, title: titleOf(draft) };
  });
}
