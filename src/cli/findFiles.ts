import fs from 'node:fs';
import path from 'node:path';
import type { Entry, FileSystemAdapter, Options } from 'fast-glob';
import { ignoresCase } from '../platform/fileNames';
import { causeOf, complain, WRONG_CALL } from './output';
import { readWildcard } from './wildcards';

/** The files that an argument stands for: itself, a folder's puzzles, or a wildcard's matches. */
export async function findFiles(name: string): Promise<string[]> {
  const wildcard = fs.existsSync(name) ? undefined : readWildcard(name, process.platform);
  if (!wildcard) return filesAt(name);
  const { folder, pattern } = wildcard;
  const matches = await walk(folder, pattern, {
    caseSensitiveMatch: !ignoresCase(process.platform),
  });
  if (matches.length === 0) complain(`${name}: no such file, and none matches`, WRONG_CALL);
  const files = [];
  for (const match of matches) files.push(await filesAt(folder + path.normalize(match.path)));
  return [...new Set(files.flat().map((file) => (file === '-' ? './-' : path.normalize(file))))];
}

export function cannotRead(file: string, error: unknown): undefined {
  complain(`${file}: cannot be read: ${causeOf(error)}`, WRONG_CALL);
}

async function filesAt(name: string): Promise<string[]> {
  try {
    if (name === '-' || !fs.statSync(name).isDirectory()) return [name];
  } catch (error) {
    return cannotRead(name, error) ?? [];
  }
  const found = await walk(name, '**/*.mathdoku', { dot: true, caseSensitiveMatch: false });
  // What is still a link leads nowhere, and is reported when it is read.
  const puzzles = found.filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink());
  if (puzzles.length === 0) complain(`${name}: found no .mathdoku files here`, WRONG_CALL);
  return puzzles.map((entry) => path.join(name, entry.path));
}

async function walk(folder: string, pattern: string, options: Options): Promise<Entry[]> {
  const { default: glob } = await import('fast-glob');
  // The library's type also covers a call without `withFileTypes`, which it does not make.
  const readdirSync = folderReader(folder) as unknown as FileSystemAdapter['readdirSync'];
  const all = { ...options, cwd: path.resolve(folder), onlyFiles: false, suppressErrors: true };
  return glob
    .sync(pattern, { ...all, objectMode: true, fs: { readdirSync } })
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Lists each folder once, however many links lead to it, and reports one that it cannot list. */
function folderReader(root: string): (folder: string) => fs.Dirent[] {
  const seen = new Set<string>();
  return (folder) => {
    try {
      const real = path.join(fs.realpathSync(folder), path.sep);
      const [first] = seen;
      const isAboveRoot = first?.startsWith(real);
      if (seen.has(real) || isAboveRoot) return [];
      seen.add(real);
      return fs.readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      return cannotRead(path.join(root, path.relative(root, folder)), error) ?? [];
    }
  };
}
