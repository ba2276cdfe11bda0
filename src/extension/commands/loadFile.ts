import * as vscode from 'vscode';
import { isOneOwnPuzzle, type Contents } from '../../core/formats/contents';
import { MAX_TEXT_BYTES, tooLong } from '../../core/formats/readText';
import { readBytes } from '../../platform/readBytes';
import { fileNameOf, nameOf, unlinked } from '../files';
import { pick } from '../pick';
import type { Services } from '../services';
import { choosePuzzle, describeFault } from './choosePuzzle';
import type { Command } from './target';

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

export const loadFile: Command = async (services) => {
  const chosen = await vscode.window.showOpenDialog({ title: 'Load a Puzzle', openLabel: 'Load' });
  if (chosen) await load(services, chosen[0]);
};

async function readFile(uri: vscode.Uri, encoding?: string): Promise<Contents> {
  const { fs } = vscode.workspace;
  if ((await fs.stat(uri)).size > MAX_TEXT_BYTES) return tooLong();
  return readBytes(await fs.readFile(uri), encoding);
}

async function load(services: Services, uri: vscode.Uri, encoding?: string): Promise<void> {
  const contents = await readFile(uri, encoding);
  const [{ draft }, ...others] = contents.puzzles;
  const file = fileNameOf(uri);
  if (draft.diagnostics.some(({ code }) => code === 'wrong-encoding')) {
    const placeholder = `${file} is not in ${encoding ?? 'UTF-8'}. Which encoding is it in?`;
    const chosen = await pick(ENCODINGS, { title: 'Load a Puzzle', placeholder });
    if (chosen) await load(services, uri, chosen);
  } else if (draft.puzzle || others.length > 0) {
    // The grid follows the file itself when the editor will read it as we just did.
    const isFollowed = isOneOwnPuzzle(contents) && encoding === undefined;
    await services.grids.open(
      isFollowed ? uri : (await choosePuzzle(contents, file, nameOf(uri))).uri,
    );
  } else {
    void vscode.window
      .showErrorMessage(unlinked(describeFault(file, draft)), 'Open as Text')
      .then(async (open) => {
        if (open) await vscode.window.showTextDocument(uri);
      });
  }
}
