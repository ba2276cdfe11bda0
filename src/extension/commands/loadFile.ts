import * as vscode from 'vscode';
import { MAX_FILE_BYTES, oversized } from '../../core/language/parse';
import { readAny } from '../../core/language/readAny';
import { decode } from '../../platform/decode';
import { fileNameOf, nameOf, unlinked } from '../files';
import { unsavedUri } from '../grid/unsaved';
import { pick } from '../pick';
import type { Services } from '../services';
import { describeFault, type Command } from './target';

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

async function readPuzzleFile(
  uri: vscode.Uri,
  encoding?: string,
): Promise<ReturnType<typeof readAny>> {
  const { fs } = vscode.workspace;
  if ((await fs.stat(uri)).size > MAX_FILE_BYTES) return { ...oversized(), fromKeen: false };
  return readAny(decode(await fs.readFile(uri), encoding));
}

async function load(services: Services, uri: vscode.Uri, encoding?: string): Promise<void> {
  const draft = await readPuzzleFile(uri, encoding);
  if (draft.puzzle) {
    // The grid follows the file itself when the editor will read it as we just did.
    const converted = draft.fromKeen || encoding !== undefined;
    await services.grids.open(converted ? unsavedUri(nameOf(uri), draft.puzzle) : uri);
  } else if (draft.diagnostics.some(({ code }) => code === 'wrong-encoding')) {
    const placeholder = `${fileNameOf(uri)} is not in ${encoding ?? 'UTF-8'}. Which encoding is it in?`;
    const chosen = await pick(ENCODINGS, { title: 'Load a Puzzle', placeholder });
    if (chosen) await load(services, uri, chosen);
  } else {
    void vscode.window
      .showErrorMessage(unlinked(describeFault(uri, draft)), 'Open as Text')
      .then(async (open) => {
        if (open) await vscode.window.showTextDocument(uri);
      });
  }
}
