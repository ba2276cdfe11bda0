// The files that `--out` names. Nothing is overwritten without `--force` or a yes.
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline/promises';
import { writeWhole } from '../node/writeWhole';
import { printable } from './escaping';
import { causeOf } from './output';
import { hideProgress } from './progress';

export type Write = (content: Uint8Array | string) => Promise<void>;

/** Refuses a bad name before the work is done, and returns the function that writes the file. */
export async function prepareFile(file: string, force = false): Promise<Write> {
  checkPlace(file);
  const mayOverwrite = force || (exists(file) && (await confirmOverwrite(file)));
  return async (content) => {
    // The work takes long enough for a file to appear.
    if (!mayOverwrite && exists(file)) await confirmOverwrite(file);
    await writeWhole(file, Buffer.from(content)).catch((error: unknown) => {
      throw cannotWrite(file, error);
    });
  };
}

export function makeFolder(folder: string): void {
  if (exists(folder) && !isFolder(folder))
    throw new Error(`${folder} is a file. Give --out a folder, or a name that ends in .mathdoku.`);
  try {
    fs.mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}

export function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map(
    (name) => fs.existsSync(name) && fs.realpathSync.native(name),
  );
  return first !== false && first === second;
}

function checkPlace(file: string): void {
  if (isFolder(file) || file.endsWith('/') || file.endsWith(path.sep))
    throw new Error(`${file} is a folder. Give --out the name of a file.`);
  const folder = path.dirname(file);
  if (!isFolder(folder))
    throw new Error(`${file} could not be written: there is no folder ${folder}.`);
}

function isFolder(name: string): boolean {
  return fs.existsSync(name) && fs.statSync(name).isDirectory();
}

/** A link that leads nowhere counts too. */
function exists(name: string): boolean {
  try {
    return fs.lstatSync(name, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw cannotWrite(name, error);
  }
}

async function confirmOverwrite(file: string): Promise<true> {
  if (process.stdin.isTTY && process.stderr.isTTY) {
    hideProgress();
    const terminal = readline.createInterface({ input: process.stdin, output: process.stderr });
    // Ctrl+C and Ctrl+D close it without a reply.
    const reply = await new Promise<string>((resolve) => {
      terminal.once('close', () => resolve(''));
      terminal.question(`${printable(file)} exists. Overwrite it? [y/N] `).then(resolve, () => {});
    });
    terminal.close();
    if (/^y/i.test(reply)) return true;
  }
  throw new Error(`${file} exists and is left as it is. Pass --force to overwrite it.`);
}

function cannotWrite(name: string, error: unknown): Error {
  return new Error(`${name} could not be written: ${causeOf(error)}`);
}
