import * as vscode from 'vscode';
import { isOneOwnPuzzle, type Contents } from '../../core/formats/contents';
import { MAX_PICTURE_BYTES } from '../../core/formats/picture';
import { readBytes } from '../../platform/readBytes';
import { Cancelled } from '../engine/engine';
import { fileNameOf, unlinked, withoutEnding } from '../files';
import { pick } from '../pick';
import { withProgress } from '../progress';
import type { Services } from '../services';
import { choosePuzzle, describeFault } from './choosePuzzle';
import { openPicture } from './openPicture';
import type { Command } from './target';

export const PICTURE_ENDINGS = ['png', 'jpg', 'jpeg'];

const ENCODINGS = [
  {
    label: 'Windows-1252',
    description: 'Notepad\'s "ANSI", and older Windows programs',
    value: 'windows-1252',
  },
  { label: 'UTF-16 LE', description: 'Notepad\'s "Unicode"', value: 'utf-16le' },
  { label: 'UTF-16 BE', value: 'utf-16be' },
  { label: 'Mac Roman', description: 'older Mac programs', value: 'macintosh' },
];

/** A text that holds no sound puzzle, and that its owner may want to look at. */
class FaultyText extends Error {}

export const loadFile: Command = async (services) => {
  const chosen = await vscode.window.showOpenDialog({ title: 'Load a Puzzle', openLabel: 'Load' });
  if (!chosen) return;
  await loadUri(services, chosen[0]).catch((error: unknown) => {
    if (!(error instanceof FaultyText)) throw error;
    void vscode.window
      .showErrorMessage(unlinked(error.message), 'Open as Text')
      .then(async (open) => {
        if (open) await vscode.window.showTextDocument(chosen[0]);
      });
  });
};

export async function loadUri(
  services: Services,
  uri: vscode.Uri,
  options?: vscode.TextDocumentShowOptions,
): Promise<void> {
  await loadBytes(services, fileNameOf(uri), await bytesAt(uri), options, uri);
}

export async function bytesAt(uri: vscode.Uri): Promise<Uint8Array> {
  const { fs } = vscode.workspace;
  if ((await fs.stat(uri)).size > MAX_PICTURE_BYTES)
    throw new Error(
      `${fileNameOf(uri)} is over ${MAX_PICTURE_BYTES / 2 ** 20} MiB, too large to load.`,
    );
  return fs.readFile(uri);
}

export function isNamedAsPicture({ path }: vscode.Uri): boolean {
  return PICTURE_ENDINGS.some((ending) => path.toLowerCase().endsWith(`.${ending}`));
}

/** Opens a puzzle from a file of any format. Without `uri`, the file was pasted or dropped. */
export async function loadBytes(
  services: Services,
  file: string,
  bytes: Uint8Array,
  options?: vscode.TextDocumentShowOptions,
  uri?: vscode.Uri,
): Promise<void> {
  const { contents, encoding } = await read(services, file, bytes);
  const name = withoutEnding(file);
  if (contents.picture) return openPicture(services, name, contents.picture, options);
  const [{ draft }, ...others] = contents.puzzles;
  if (!draft.puzzle && others.length === 0)
    throw new (draft.diagnostics[0].code === 'bad-picture' ? Error : FaultyText)(
      describeFault(file, draft),
    );
  // The grid follows the file itself when the editor will read it as we just did.
  const followed = isOneOwnPuzzle(contents) && encoding === undefined ? uri : undefined;
  await services.grids.open(followed ?? (await choosePuzzle(contents, file, name)).uri, options);
}

async function read(
  services: Services,
  file: string,
  bytes: Uint8Array,
  encoding?: string,
): Promise<{ contents: Contents; encoding?: string }> {
  const contents = await readBytes(bytes, encoding, () =>
    withProgress('Reading the picture', (signal) =>
      services.pictureReader.run((jobs) => jobs.readPicture(bytes), signal),
    ),
  );
  if (!contents.puzzles[0].draft.diagnostics.some(({ code }) => code === 'wrong-encoding'))
    return { contents, encoding };
  const placeholder = `${file} is not in ${encoding ?? 'UTF-8'}. Which encoding is it in?`;
  const chosen = await pick(ENCODINGS, { title: 'Load a Puzzle', placeholder });
  if (!chosen) throw new Cancelled();
  return read(services, file, bytes, chosen);
}
